"""Many games of one setting: playing them, summing them up, and the tables and charts that tell of them."""
