"""What any game is: its protocol, its words, and the study that records it."""
