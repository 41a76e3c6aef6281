"""What every page with a table shares: who plays, whose cards are shown, and stepping."""
