"""Compiled playouts: a second copy of the rules and the policy, which a test steps beside the engine."""
