"""The card sets that come with the game, and the tables for an owner's own."""
