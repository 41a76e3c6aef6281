"""What format 1 stored must open in every later version. The files in this folder never change."""

import json
from pathlib import Path

import pytest

import pizzabattle as pb
from pizzabattle.core.study_file import to_json
from pizzabattle.teaching.links import read_link

FOLDER = Path(__file__).parent
EXPECTED = json.loads((FOLDER / "expected.json").read_text(encoding="utf-8"))
STUDIES = ("branches", "championship", "glastonbury", "own-cards")


def shown(study):
    return study.game.report(study.view("all"))


@pytest.mark.parametrize("name", STUDIES)
def test_a_file_opens_whole_at_its_place(name):
    study, written = pb.load(FOLDER / f"{name}.json"), (FOLDER / f"{name}.json").read_text(encoding="utf-8")
    assert [len([*chapter.start.walk()]) for chapter in study.chapters] == EXPECTED[name]["nodes"]
    assert shown(study) == EXPECTED[name]["position"]
    assert to_json(study) == json.loads(written)


@pytest.mark.parametrize("name", STUDIES)
def test_a_link_opens_its_position(name):
    assert shown(read_link(EXPECTED[name]["link"])) == EXPECTED[name]["position"]


def test_a_browsers_autosave_opens():
    explorer = pb.dashboard()
    explorer._handle_custom_msg({"key": "hello", "values": {"kept": EXPECTED["kept"]}}, [])
    assert shown(explorer.study) == EXPECTED["own-cards"]["position"]
