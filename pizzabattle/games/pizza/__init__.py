"""PizzaBattle."""
