"""The position editor, and the keywords of `pb.position`."""
