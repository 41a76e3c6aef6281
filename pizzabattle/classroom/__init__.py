"""The live classroom: the room, its pages, and the guards of its server."""
