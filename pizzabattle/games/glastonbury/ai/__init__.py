"""Glastonbury's computer player, and what its advice rests on."""
