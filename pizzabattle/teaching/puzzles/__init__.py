"""Puzzles: mining them, making them from mistakes, and serving them to a learner."""
