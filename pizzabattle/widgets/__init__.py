"""The widgets: thin adapters between an `App` and Jupyter."""
