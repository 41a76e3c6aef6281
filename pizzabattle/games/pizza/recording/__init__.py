"""Typing in a real game of PizzaBattle."""
