import json

import pytest

import pizzabattle as pb
from pizzabattle.core.study_file import MOST_BYTES, dumps, from_json, loads


def test_unknown_keys_survive(written):
    data = written("advance", me={"mood": "calm"}, venue=None, notes={"1": {"stars": 3}})
    data["variations"] = [{"id": 2, "parent": 0, "move": "add acciughe", "hint": ["x"]}]
    data["chapters"] = [{"position": data["position"], "level": 2}]
    saved = json.loads(dumps(from_json(data)))
    for key in ("venue", "position", "notes", "variations"):
        assert saved[key] == data[key]
    assert saved["chapters"][0]["level"] == 2


def test_a_saved_file_holds_its_cards_and_every_ruling(position):
    saved = json.loads(dumps(position()))
    assert (len(saved["cards"]["ingredients"]), len(saved["rules"])) == (14, 5)


def test_lines_of_ten_thousand_moves(written):
    # A game ends with its orders, so a long line needs a long order deck.
    pair = {"orders": ["diavola"] * 1300}
    study = from_json(written(pair=pair, me={"toppings": []}, rival={"toppings": []}))
    study.play("add pomodoro")
    study.back()
    for _ in range(5000):
        study.play("advance", "draw 0")
    branch = loads(dumps(study))
    assert (branch.node.depth, branch.state) == (10_000, study.state)
    study.promote()
    assert loads(dumps(study)).moves == study.moves


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_files_from_any_editor(encoding, written):
    assert loads(json.dumps(written(title="Caffè"), ensure_ascii=False).encode(encoding)).title == "Caffè"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "line 1"),
        ('{"format": 1,\n "position": {', "line 2"),
        ("[]", "not a study"),
        ('{"format": 2}', "newer version"),
        ('{"format": 1}', "“position” is missing"),
        ('{"format": 1, "title": "\\ud800"}', "not a study"),
        pytest.param("[" * 1_000_000, "too deeply", id="deep"),
        pytest.param(" " * (MOST_BYTES + 1), "larger than", id="large"),
    ],
)
def test_text_that_is_no_study(text, cause):
    with pytest.raises(pb.InvalidSetup, match=cause):
        loads(text)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"me": {"hand": "olive"}}, r"position.players\[0\].hand should be a list"),
        ({"me": {"hand": ["olives"]}}, "Did you mean “olive”"),
        ({"rules": {"abundanse": "per-kind"}}, "Did you mean “abundance”"),
        ({"at": {"node": 4}}, "move 4"),
        ({"notes": {"3": {}}}, "move 3"),
        ({"variations": [{"id": 1, "parent": 1, "move": "advance"}]}, "not in the file before it"),
        ({"variations": [{"id": 0, "parent": 0, "move": "advance"}]}, "id of its own"),
        ({"variations": [{"id": 1, "parent": 0, "move": "bake"}]}, "id 1 cannot be played"),
        ({"chapters": [{}]}, "Chapter 2"),
    ],
)
def test_a_fault_is_named(changes, cause, position):
    with pytest.raises(pb.InvalidSetup, match=cause):
        position(**changes)


def test_a_failed_save_leaves_the_old_file_whole(position, tmp_path):
    study, path = position("advance"), tmp_path / "game.json"
    study.save(path)
    study.extra["bad"] = object()
    with pytest.raises(TypeError):
        study.save(path)
    assert pb.load(path).moves == ["advance"]
    assert list(tmp_path.iterdir()) == [path]


def test_a_missing_folder_is_named(position, tmp_path):
    with pytest.raises(pb.GameError, match=r"game\.json cannot be saved"):
        position().save(tmp_path / "nowhere" / "game.json")
