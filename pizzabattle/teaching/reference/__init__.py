"""What a player looks up: the rulebook, its search, and the sheet for the box."""
