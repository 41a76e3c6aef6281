"""The study as users hold it, with its file, its links and championships."""
