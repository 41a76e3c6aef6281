"""What-if, best moves and review, for any game."""
