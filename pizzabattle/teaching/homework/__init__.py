"""Homework: setting it, handing it in, and marking it."""
