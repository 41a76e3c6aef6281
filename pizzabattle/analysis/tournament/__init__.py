"""Players that users wrote, each against each."""
