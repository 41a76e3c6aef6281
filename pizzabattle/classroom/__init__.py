"""The live classroom: the room, its pages, and its server."""
