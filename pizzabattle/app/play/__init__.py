"""The Play page, and starting a game."""
