"""Markup, controls and pictures, for any game."""
