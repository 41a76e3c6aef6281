"""The page on which a real game is typed in, and a faulty move is mended."""
