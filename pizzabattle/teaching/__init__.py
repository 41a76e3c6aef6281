"""Lessons, the rulebook and handouts, for any game."""
