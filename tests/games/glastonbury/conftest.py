import pytest

from pizzabattle.study.files import from_json


@pytest.fixture
def heath():
    """Makes a small study. Red faces column c after a walk of 2, and blue column d."""

    def heath(*moves, red=(), blue=(), ending="all-cards", **keys):
        players = [{"colour": "red", "place": 0, **dict(red)}, {"colour": "blue", "place": 10, **dict(blue)}]
        field = {"c2": "bat3", "c4": "eye1", "d3": "bone2", "e5": "root4"}
        position = {"players": players, "field": field, "deck": ["acorn1", "snail2"], "turn": 0, **keys}
        study = {"game": "glastonbury", "rules": {"ending": ending}, "position": position, "moves": [*moves]}
        return from_json({"format": 1, **study})

    return heath
