"""The Learn page: the course, and the lesson that is open."""
