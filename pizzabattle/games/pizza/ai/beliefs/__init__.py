"""What the unseen cards probably are, given how the others have played."""
