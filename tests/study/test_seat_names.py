"""A seat's name, wherever a seat is spoken of."""

import re
from html import unescape

import pytest

import pizzabattle as pb
from pizzabattle.i18n.text import catalogue
from pizzabattle.study.files import dumps, from_json, loads, to_json
from pizzabattle.study.links import position_of, read_link, study_link

NAMES = ("<b>Ada</b> & {$x}", "Elena")
GAMES = ["pizzabattle", "glastonbury"]


def named(game="pizzabattle", names=NAMES):
    study = pb.new_game(game, seed=3, players=len(names))
    study.seat_names = names
    return study


@pytest.mark.parametrize("blank", ["\u3164", "\u2800 \u2800", "\u200d", "\ufe0f", "\U000e0041"])
def test_a_name_of_which_nothing_can_be_seen_is_no_name(blank):
    assert named(names=(blank, "\U0001fae9")).seat_names == (None, "\U0001fae9")  # A recent emoji.
    with pytest.raises(pb.InvalidSetup, match="needs a name"):
        pb.tournament({blank: "beginner", "Ada": "beginner"})


@pytest.mark.parametrize("language", ["en", "it"])
@pytest.mark.parametrize("players", [None, ["person", "rule-of-thumb"]])
@pytest.mark.parametrize("game", GAMES)
def test_the_widgets_use_the_names_as_text(game, players, language):
    study = named(game)
    study.play_out()
    for kind in pb.Table, pb.MoveList, pb.Score:
        widget = kind(study, players=players, language=language)
        text = unescape(re.sub("<[^>]*>", " ", widget.html))
        assert all(name in text for name in NAMES) and "<b>Ada" not in widget.html
        assert not re.search(r"\b(Green|Red|Blue|Rival|Verde|Rosso|Blu|Rivale)\b", text)
        widget.close()
    assert "Elena" in study._repr_svg_()
    assert pb.events(study, language=language).sentence.str.startswith("Elena ").any()


@pytest.mark.parametrize("game", GAMES)
def test_files_links_and_copies_keep_them(game):
    study = named(game, ("Ada", None, "Zoë", None))
    linked = (read_link(study_link(each), loads) for each in (study, position_of(study)))
    for other in (*linked, loads(dumps(study)), study.copy(), study.sample(), study.for_seat(1)):
        assert other.seat_names == ("Ada", None, "Zoë", None)
    study.seat_names = None
    assert study.seat_names == (None,) * 4 and "seat_names" not in to_json(study)


def test_a_change_reaches_the_widgets():
    table = pb.Table(study := pb.new_game(seed=1))
    study.seat_names = ["  Ada \u202e\n L. ", " "]
    assert study.seat_names == ("Ada L.", None) and "Ada L." in table.html and "Red" in table.html
    table.close()


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        (["Ada"], "has 2 seats"),
        (["Ada", "ADA"], "Two players are called"),
        (["A" * 21, None], "up to 20"),
        ("Al", "takes a list"),
        ([1, 2], "takes a list"),
    ],
)
def test_bad_names_are_refused_and_the_old_ones_stay(names, cause):
    study = named()
    with pytest.raises(pb.InvalidSetup, match=cause):
        study.seat_names = names
    assert study.seat_names == NAMES


def test_a_chapter_with_other_seats_loses_no_name():
    study = named(names=("A", "B", "C", "D"))
    study.add_chapter(start=pb.new_game(seed=1))
    study.seat_names = ["E", "F"]
    study.go_to(study.chapters[0])
    assert study.seat_names == ("E", "F", "C", "D")


@pytest.mark.parametrize("value", [{"0": "Ada"}, "Ada", [1, 2], ["A" * 99, "B"]])
def test_another_use_of_the_key_still_opens_and_is_kept(written, value):
    study = from_json(written(seat_names=value))
    assert study.seat_names == (None, None) and to_json(study)["seat_names"] == value


def test_italian_puts_a_d_before_the_same_vowel():
    t, (anna, elena) = catalogue("it"), named(names=("Anna", "Èlena")).cast.names
    assert t("curtain-title", who=anna) == "Passa lo schermo ad Anna"
    assert t("curtain-title", who=elena) == "Passa lo schermo a Èlena"
    assert (t.word([anna, elena]), t.word([elena, anna])) == ("Anna ed Èlena", "Èlena e Anna")


def test_names_are_typed_under_players(drive):
    page = drive(pb.explore(study := pb.new_game(seed=7)))
    page.click("players")
    page.submit("seat", {"name 0": "Ada", "name 1": "", "alone": "yes"})
    assert [*study.seat_names] == ["Ada", None] and "Ada decides" in page.text
