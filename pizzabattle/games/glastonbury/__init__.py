"""Glastonbury."""
