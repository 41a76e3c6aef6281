"""Glastonbury in pictures. Everything here is drawn from a view."""
