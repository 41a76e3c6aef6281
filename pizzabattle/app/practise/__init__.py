"""The Practise page."""
