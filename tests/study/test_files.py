import json

import pytest

import pizzabattle as pb
from pizzabattle.registry import find_game, games
from pizzabattle.study.file_format import MOST_BYTES
from pizzabattle.study.files import dumps, from_json, loads
from pizzabattle.teaching.course import load_course
from pizzabattle.teaching.lesson import Lesson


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
        ({"notes": {"first": {}}}, "Each key of notes should be a whole number"),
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
    study.document.as_read["bad"] = object()
    with pytest.raises(pb.InvalidSetup):
        study.save(path)
    assert pb.load(path).moves == ["advance"]
    assert list(tmp_path.iterdir()) == [path]


def test_a_missing_folder_is_named(position, tmp_path):
    with pytest.raises(pb.GameError, match=r"game\.json cannot be saved"):
        position().save(tmp_path / "nowhere" / "game.json")


def shouted(data, keep=("en", "it", "field", "tips")):
    if isinstance(data, list):
        return [shouted(item) for item in data]
    if not isinstance(data, dict):
        return data
    return {
        key if key in keep or key.isdigit() else f" {key.upper()}": value if key in keep else shouted(value)
        for key, value in data.items()
    }


def test_keys_in_any_letter_case(written):
    data = written("attack olive", me={"score": 3}, pair={"searched": True}, rules={"draw": "full"})
    data |= {"notes": {"1": {"comment": "Bold"}}, "variations": [{"id": 2, "parent": 0, "move": "advance"}]}
    data["chapters"] = [{"position": data["position"], "moves": ["advance"]}]
    clean, loud = (from_json(each) for each in (data, shouted(data)))
    for study in (loud, loads(dumps(loud))):
        assert (study.state, study.node.comment) == (clean.state, "Bold")
        assert [len(list(each.start.walk())) for each in study.chapters] == [3, 2]


@pytest.mark.parametrize("game", games())
def test_a_lesson_with_keys_in_capitals(game):
    for lesson in load_course(find_game(game)):
        loud = Lesson(lesson.id, from_json(shouted(json.loads(dumps(lesson.study)))))
        assert (loud.about, [s.note for s in loud.steps]) == (lesson.about, [s.note for s in lesson.steps])


def test_a_key_given_twice_is_refused(position):
    with pytest.raises(pb.InvalidSetup, match="“moves” is given twice"):
        position(Moves=["advance"])
