"""Changing the players, stepping back and comparing give no hand away. Two tables can share a study."""

import gc
import re

import pytest

import pizzabattle as pb
from pizzabattle.ai.tasks import Slices, Threads
from pizzabattle.engine.secrets import ONLOOKER


def hand(page):
    return re.findall(r'data-card="(\w+)"', page.widget.html)


def reseat(page, *players, **more):
    page.click("players")
    page.submit("seat", {f"seat {seat}": player for seat, player in enumerate(players)} | more)


@pytest.fixture
def two_people(drive):
    def two_people(**options):
        page = drive(pb.dashboard(), kept="")
        study = pb.new_game(seed=42, **options)
        study.seat(["person", "person"])
        page.explorer.files.replace(study)
        page.widget._refresh()
        page.wait()
        page.click("lift 0")
        return page

    return two_people


def test_a_seats_table_gives_the_editor_no_cards_to_uncover(drive):
    table = pb.new_game(seed=7).for_seat(0)
    explorer, editor = drive(pb.explore(table)), drive(pb.Editor(table))
    explorer.click("go analyse", "edit")
    editor.click("copy")
    for page in (explorer, editor):
        assert "keeps to one seat" in page.text and not page.keys("uncover")
