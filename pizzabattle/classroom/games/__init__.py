"""Games between devices, and the tournament of a class."""
