"""The exact solver. A test compares its short cuts with a plain search of every move on the engine."""
