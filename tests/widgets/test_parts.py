import gc
import re
import weakref
from base64 import b64decode
from xml.etree import ElementTree

import ipywidgets as w
import pytest
from ipywidgets.embed import dependency_state

import pizzabattle as pb
from pizzabattle.widgets import adapter

KINDS = [
    "Table",
    "Fridge",
    "MoveList",
    "Score",
    "Stepper",
    "FridgeTimeline",
    "WhatIf",
    "BestMoves",
    "Review",
    "Editor",
    "Lesson",
    "WinBar",
]


@pytest.fixture
def game():
    study = pb.new_game(seed=2, pizzas=2)
    study.play_out()
    return study


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(adapter, "STILL_PATIENCE", 0)


def picture(html):
    return b64decode(re.search('base64,([^"]*)', html)[1]).decode()


def test_move_and_seat_link_both_ways(game, drive):
    table, slider, menu = pb.Table(game), w.IntSlider(max=200), w.Dropdown(options=[None, 0, 1, "all"])
    w.link((table, "move"), (slider, "value"))
    w.link((table, "seat"), (menu, "value"))
    slider.value, menu.value = 9, "all"
    page = drive(pb.Stepper(game))
    assert len(game.moves) == 9 and page.keys("stop peeking")
    page.click("back", "stop peeking")
    assert (slider.value, menu.value) == (8, None)
    page.submit("slide", {"move": "3"})
    assert slider.value == 3 and "Move 3 of" in page.text


def test_traits_are_keywords_and_are_checked(game):
    fridge = pb.Fridge(game, move=10_000, seat=1, layout={"width": "300px"})
    assert (fridge.move, game.to_move, fridge.layout.width) == (len(game.moves), (), "300px")
    with pytest.raises(pb.GameError, match="seat"):
        fridge.seat = 7
    with pytest.raises(pb.GameError, match="language"):
        pb.Fridge(game, langauge="it")


@pytest.mark.parametrize("kind", KINDS)
def test_a_widget_asks_for_a_study(kind):
    with pytest.raises(pb.GameError, match="takes a study"):
        getattr(pb, kind)(None)


@pytest.mark.parametrize("kind", [*KINDS, "explore"])
@pytest.mark.slow
def test_a_closed_widget_is_freed_with_all_its_models(game, kind):
    pb.Score(game).close()
    before = len(w.widgets.widget._instances)
    widget = getattr(pb, kind)(game)
    widget.close()
    gone = weakref.ref(widget)
    del widget
    gc.collect()
    assert gone() is None and len(w.widgets.widget._instances) == before


def test_a_widget_that_has_left_the_page_stops_drawing_until_it_is_shown_again(game, drive):
    page = drive(table := pb.Table(game))
    page.send("bye")
    drawn = table.html
    game.go_to(3)
    assert (table.html, table.move) == (drawn, 3)
    page.send("hello")
    assert table.html != drawn


@pytest.mark.parametrize(
    ("kind", "game_id", "why"),
    [
        ("FridgeTimeline", "glastonbury", "no fridge"),
        ("Review", "pizzabattle", "finished"),
    ],
)
def test_a_widget_that_cannot_be_filled_says_why(drive, kind, game_id, why):
    widget = getattr(pb, kind)(pb.new_game(game_id))
    assert why in drive(widget).text
    assert widget.frame.empty and why in widget.frame.attrs["why"]


@pytest.mark.slow
def test_best_moves_reads_as_what_it_shows(drive):
    page = drive(best := pb.BestMoves(pb.new_game(seed=7)))
    page.wait(10**6)
    assert page.keys("candidate") == [f"candidate {move}" for move in best.frame.index[:5]]


def test_advice_is_for_the_searcher_while_the_first_pair_waits_for_the_fridge(drive):
    study = pb.new_game(seed=0, players=4)
    study.play_out()
    study.go_to(180)
    assert study.to_move == (0, 2) and not study.legal_moves(0)
    best = pb.what_if(study, seat=2)
    assert pb.what_if(study).equals(best)
    for all_cards in False, True:
        (page := drive(pb.BestMoves(study, all_cards=all_cards))).wait()
        assert "Take mozzarella" in page.text
    study.play_computer()
    assert study.node.seat == 2


def test_what_if_reads_as_the_choices_of_its_sheet(position):
    assert any(move.startswith("attack") for move in pb.WhatIf(position()).frame.index)


@pytest.mark.slow
def test_a_second_try_of_the_review_may_be_made_on_another_widget(drive):
    study = pb.new_game(seed=2, pizzas=2)
    study.play_out("beginner")
    page = drive(review := pb.Review(study))
    page.wait(10**6)
    page.click(key := page.keys("try ")[0])
    study.play(review.frame.best[int(key.split()[1])])
    page.wait(10**6)
    assert "finding verdict accepted" in review.html


def test_the_editor_puts_its_position_in_the_study(drive):
    study = pb.new_game(seed=7)
    page, table = drive(editor := pb.Editor(study)), pb.Table(study)
    assert editor.frame.hand[0] == list(study.view(0).me.hand) and set(editor.frame.hand[1]) == {None}
    drawn = table.html
    page.click("clear", "pick napoli", "pick olive", "analyse")
    assert study.view(0).me.order == "napoli" and table.html != drawn
    assert "now in the study" in page.text


def test_a_lesson_plays_on_a_copy_and_reports_its_tasks(drive):
    study = pb.new_game(seed=7)
    pb.annotate(study, task={"prompt": "How many?", "answers": [5]})
    study.play("advance")
    page = drive(lesson := pb.Lesson(study))
    page.submit("answer", {"answer 0": "4"})
    page.submit("answer", {"answer 0": "5"})
    assert lesson.frame.to_dict("records") == [{"prompt": "How many?", "solved": True, "first_try": False}]
    assert (lesson.study.moves, study.moves) == ([], ["advance"])
    assert len(pb.Lesson("attack").frame) > 0


@pytest.mark.parametrize("kind", [*KINDS, "explore"])
def test_a_still_holds_only_what_its_widget_showed(kind):
    study = pb.new_game(seed=7)
    twins = [study.sample(0, seed=seed) for seed in (1, 2)]
    assert twins[0].state != twins[1].state
    one, other = (picture(getattr(pb, kind)(twin)._repr_html_()) for twin in twins)
    serials = 'data-(follow|act|timer)="[^"]*"'
    assert re.sub(serials, "", one) == re.sub(serials, "", other)
    root = ElementTree.fromstring(one)
    used = {element.get("href") for element in root.iter()} - {None}
    assert used <= {f"#{element.get('id')}" for element in root.iter()}


def test_five_widgets_save_their_styles_once(game):
    widgets = [getattr(pb, kind)(game) for kind in KINDS[:5]]
    assert str(dependency_state(widgets)).count("--solid-purple: #74449a") == 1
