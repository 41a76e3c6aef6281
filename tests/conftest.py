import json

import pytest

from pizzabattle.core.study_file import from_json


@pytest.fixture
def written():
    """Makes the JSON of a small study. `me`, `rival` and `pair` change keys of its position."""

    def written(*moves, me=(), rival=(), pair=(), fridge=None, **keys):
        players = [
            {"hand": ["acciughe", "olive", "funghi", "pomodoro"], "order": "napoli", "station": 2}
            | {"toppings": ["pomodoro", "mozzarella"], **dict(me)},
            {"hand": ["cotto", "olive", "salamino"], "order": "margherita", "station": 2}
            | {"toppings": ["mozzarella"], **dict(rival)},
        ]
        fridge = ["funghi", "wurstel", "pomodoro", "zucchine", "peperoni"] if fridge is None else fridge
        pairs = [{"orders": ["diavola", "siciliana"], "turn": 0, **dict(pair)}]
        position = {"players": players, "fridge": fridge, "pairs": pairs}
        return {"format": 1, "game": "pizzabattle", "position": position, "moves": list(moves), **keys}

    return written


@pytest.fixture
def position(written):
    """Makes that study."""
    return lambda *moves, **changes: from_json(written(*moves, **changes))


@pytest.fixture
def file_of(tmp_path):
    """Writes JSON to a new file, and gives its path."""

    def file_of(data):
        path = tmp_path / f"{len(list(tmp_path.iterdir()))}.json"
        path.write_text(json.dumps(data), encoding="utf-8")
        return str(path)

    return file_of
