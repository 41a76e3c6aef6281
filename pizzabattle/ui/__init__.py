"""The explorer: its pages, and the widgets that show them."""
