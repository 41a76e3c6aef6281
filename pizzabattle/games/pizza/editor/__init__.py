"""Building a position that somebody remembers, and checking an attack."""
