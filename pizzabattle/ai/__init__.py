"""Computer players, playouts, and the runner of long tasks."""
