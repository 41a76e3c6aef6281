"""Makes the weights of each game's evaluation, by self-play. It is no part of the installed package."""
