"""The Analyse page and its panels. None of them asks which game it is."""
