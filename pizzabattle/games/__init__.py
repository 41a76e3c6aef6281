"""One folder a game. `registry.py` lists them."""
