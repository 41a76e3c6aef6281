"""Glastonbury's course and rulebook."""
