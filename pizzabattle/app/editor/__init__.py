"""The page of the position editor."""
