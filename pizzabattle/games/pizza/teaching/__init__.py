"""PizzaBattle's course and rulebook."""
