"""The stand at a fair: a page that runs itself, and keeps nothing."""
