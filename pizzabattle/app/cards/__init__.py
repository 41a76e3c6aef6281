"""The page for one's own cards."""
