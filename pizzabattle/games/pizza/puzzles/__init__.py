"""Puzzles, found in positions from play."""
