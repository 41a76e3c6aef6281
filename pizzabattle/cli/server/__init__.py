"""Jupyter and Voila, as `serve` and `lab` set them up."""
