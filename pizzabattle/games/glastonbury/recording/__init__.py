"""Typing in a real game of Glastonbury."""
