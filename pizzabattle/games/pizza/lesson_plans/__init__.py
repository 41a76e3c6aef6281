"""Ready lessons for a class, which the Teach page offers."""

from pathlib import Path

FOLDER = Path(__file__).parent
