"""Voila with a door: the room's code, a cap on visitors, and each page for its own visitor only."""
