"""`GameSpec`, and the type of each part that a game may offer."""
