"""What any game is: its rules, events, refusals and secrets, and the tree of its moves."""
