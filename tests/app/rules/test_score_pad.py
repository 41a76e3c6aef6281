import json

import pytest

import pizzabattle as pb


def entries(*points):
    return [{"seat": seat, "words": {"en": "Napoli"}, "points": each} for seat, each in enumerate(points)]


@pytest.fixture
def pad(drive):
    def pad(now=(), names=("Ada", "<i>Bea"), **more):
        stored = {"format": 1, "names": names, "entries": entries(*now), **more}
        page = drive(pb.dashboard(), **{"browser score-pad": json.dumps(stored)})
        page.click("go score-pad")
        return page

    return pad


def play(page, *points):
    """A perfect Margherita is 4 points."""
    for seat, each in enumerate(points):
        page.click(*["calculator complete", f"credit {seat}"] * (each // 4))
    page.click("pad finish")


def test_three_games_a_tie_and_two_play_offs(pad):
    page = pad()
    assert not page.keys("pad finish")
    play(page, 8, 4)
    assert "Ada 8 – – 8" in page.text and "2 games to go" in page.text and "<i>Bea starts" in page.text
    play(page, 4, 4)
    play(page, 0, 4)
    assert "Tied for first: Ada and <i>Bea" in page.text and "Finish play-off 1" in page.text
    play(page, 4, 4)
    play(page, 4, 8)
    assert "<i>Bea 4 4 4 12 4 8 Ada 8 4 0 12 4 4 <i>Bea wins the championship" in page.text
    assert not page.keys("credit") and "<i>Bea" not in page.widget.html


def test_only_the_tied_leaders_count_in_a_play_off_of_four(pad):
    games = [entries(5, 5, 1, -2)] * 3
    page = pad((2, 3, 20, 0), names=("A", "B", "C", "D"), games=games)
    assert "Tied for first: A and B" in page.text and "B and D start" in page.text
    page.click("pad finish")
    assert "B wins the championship" in page.text and "D −2 −2 −2 −6 0" in page.text


def test_a_sheet_without_games_is_the_first_game_and_every_step_can_be_undone(pad):
    page = pad((7, 3))
    before = page.text
    page.click("pad finish", "pad clear", "pad undo")
    assert "Ada 7 – – 7" in page.text
    page.click("pad undo")
    assert page.text == before


def test_a_finished_game_reopens_to_be_mended(pad):
    page = pad(games=[entries(1, 1), entries(1, 1), entries(9, 2)])
    assert "Ada wins" in page.text
    page.click(page.keys("pad correct ")[-1], "strike 0", "pad corrected")
    assert "Bea wins" in page.text
    stored = json.loads(page.explorer.shell.storage.texts["browser"]["score-pad"])
    assert pad(games=stored["games"]).text.count("Bea wins") == 1


def test_the_games_of_seats_that_leave_come_back_with_them(pad):
    page = pad(names=("A", "B", "C", "D"), games=[entries(1, 2, 9, 0)] * 3)
    page.click("pad players 2")
    assert "B wins" in page.text
    page.click("pad players 4")
    assert "C wins" in page.text


def test_endless_play_offs_are_refused(pad):
    page = pad((1, 1), games=[entries(1, 1)] * 20)
    page.click("pad finish")
    assert "at most 20 games" in page.text and page.keys("strike")
