"""What 0.2.0 saved must open whole, and its hand-ins must get the same marks."""

import json
from hashlib import sha256
from pathlib import Path

import pytest

import pizzabattle as pb
from tests.release.test_commands import run
from tests.release.test_files import read

FOLDER = Path(__file__).parent / "0.2.0"
EXPECTED = read(FOLDER / "expected.json")


def file_of(name):
    return FOLDER / "studies" / f"{name}.json"


def saved(study, folder):
    study.save(folder / "saved.json")
    return read(folder / "saved.json")


@pytest.mark.parametrize("name", EXPECTED)
def test_a_file_opens_at_its_place_and_saves_back_the_same(name, tmp_path):
    study, expected = pb.load(file_of(name)), EXPECTED[name]
    assert study.moves == expected["moves"]
    assert (list(study.to_move), list(study.scores)) == (expected["to_move"], expected["scores"])
    assert saved(study, tmp_path) == read(file_of(name))


def test_replay_prints_the_same_json():
    lines = run("replay", *map(file_of, EXPECTED), "--json").splitlines()
    assert [json.loads(line) for line in lines] == [each["replay"] for each in EXPECTED.values()]


def test_a_waiting_move_comes_back_when_the_game_is_mended():
    study = pb.load(file_of("waiting"))
    notes = pb.Transcript(study)
    assert notes.waiting == ["draw 1"]
    notes.insert(5, "advance")
    assert notes.played == pb.Transcript(pb.load(file_of("typed-in"))).played
    study.go_to(6)
    assert study.view("all").players[1].hand == ("?",) * 5


def test_a_puzzle_is_served_and_set(tmp_path):
    puzzle = pb.load(file_of("puzzle"))
    pb.Practise([puzzle]).close()
    pb.homework(tmp_path / "new.json", "attack", ["attack-1-10", "defence-1-10"], puzzle, title="Week 2")
    assert read(tmp_path / "new.json")["title"] == "Week 2"


def test_a_file_and_a_code_get_the_same_marks():
    marks = pb.mark(FOLDER / "homework.json", FOLDER / "hand-ins")
    rows = marks[[1, 2, 3, "total"]].to_csv().splitlines()
    assert rows == ["name,1,2,3,total", "Pupil A,0,,0,0", "Pupil B,,,1,1"]
    assert [task["commonest_wrong"] for task in marks.attrs["tasks"]] == ["Attack with courgette", None, "40"]


def test_the_command_writes_the_same_marks(tmp_path):
    run("mark", FOLDER / "homework.json", FOLDER / "hand-ins", "--output", tmp_path / "marks.csv")
    new, old = ((folder / "marks.csv").read_text(encoding="utf-8") for folder in (tmp_path, FOLDER))
    assert new == old


def test_a_hard_position_keeps_its_name_and_its_cards(tmp_path):
    for game, digests in read(FOLDER / "hard-positions.json").items():
        studies = pb.hard_positions(game)
        for name, digest in digests.items():
            studies[name].add_chapter()
            position = saved(studies[name], tmp_path)["chapters"][-1]["position"]
            assert sha256(json.dumps(position, sort_keys=True).encode()).hexdigest()[:16] == digest, name
