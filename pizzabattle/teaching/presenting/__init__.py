"""A study for an audience: on the projector, in an exported page or on paper."""
