"""What 0.1.0 saved must open whole, and its seeds must deal the same cards."""

import json
from pathlib import Path

import pytest

import pizzabattle as pb

FOLDER = Path(__file__).parent


def read(path):
    return json.loads(path.read_text(encoding="utf-8"))


EXPECTED = read(FOLDER / "expected.json")


def file_of(name):
    return FOLDER / "studies" / f"{name}.json"


@pytest.fixture
def saved(tmp_path):
    def saved(study):
        study.save(tmp_path / "saved.json")
        return read(tmp_path / "saved.json")

    return saved


@pytest.mark.parametrize("name", EXPECTED)
def test_a_file_saves_back_the_same(name, saved):
    assert saved(pb.load(file_of(name))) == read(file_of(name))


@pytest.mark.parametrize("name", EXPECTED)
def test_a_file_opens_at_its_place(name, saved):
    study, expected = pb.load(file_of(name)), EXPECTED[name]
    assert (len(study.chapters), len(study.moves)) == (expected["chapters"], expected["moves"])
    assert (list(study.to_move), list(study.scores)) == (expected["to_move"], expected["scores"])
    study.add_chapter()
    assert saved(study)["chapters"][-1]["position"] == expected["table"]


@pytest.mark.parametrize("name", ["lesson", "glastonbury-lesson"])
def test_annotate_replaces_its_own_keys_and_keeps_the_rest(name, saved):
    study, written = pb.load(file_of(name)), read(file_of(name))
    note = written["notes"]["0"]
    keys = {key: note[key] for key in ("lit", "task", "untaught", "aids", "seat") if key in note}
    pb.annotate(study, **dict.fromkeys(keys))
    assert saved(study)["notes"]["0"] == {key: note[key] for key in note.keys() - keys}
    pb.annotate(study, **keys, pause=True)
    note["pause"] = True
    assert saved(study) == written


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("lesson", ["Bake for six.", "A perfect Napoli.", "What would you do?", "Who starts?"]),
        ("glastonbury-lesson", ["How many corners", "One for each wizard.", "What would you do?"]),
    ],
)
def test_a_lessons_tasks_and_pauses_are_understood(name, words, tmp_path):
    pb.export(pb.load(file_of(name)), sheet := tmp_path / "sheet.html", worksheet=True)
    text = sheet.read_text(encoding="utf-8")
    assert not [each for each in words if each not in text]


def test_a_championship_goes_on(saved):
    study = pb.load(file_of("championship"))
    table = pb.standings(study)
    assert (table.games, table.play_offs) == (((14, 12, 10, 4),), ())
    assert (table.totals, table.leaders, table.winner) == ((14, 12, 10, 4), (0,), None)
    study.play_out()
    pb.next_game(study)
    assert saved(study)["championship"]["chapters"] == [0, 1, 2]
    assert len(study.scores) == 4


@pytest.mark.parametrize("deal", read(FOLDER / "deals.json"), ids=lambda deal: deal["call"])
def test_a_seed_deals_the_same(deal, saved):
    assert saved(getattr(pb, deal["call"])(**deal["with"]))["position"] == deal["position"]
