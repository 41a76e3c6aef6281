"""The learned evaluation of any game: its network, the search on top of it, and the answer they give."""
