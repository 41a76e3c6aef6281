"""The names, commands and flags that the manual of 0.2.0 adds. Of advice, only the shape is promised."""

import inspect
from functools import partial

import ipywidgets
import pytest

import pizzabattle as pb
from tests.release.test_commands import flags_of
from tests.release.test_names import SEATING, assert_has, assert_takes

PANELS = ["Stepper", "FridgeTimeline", "WhatIf", "BestMoves", "Review", "Editor"]
FUNCTIONS = {
    "load": "path, *, mend=False",
    "record": "game='pizzabattle', *, notes='', title=None, **deal",
    "Transcript": "study",
    "fridge_history": "study, seat=None",
    "solve": "study, *, all_cards=False",
    "export": "study, path, *, worksheet=False, key=True, language='en'",
    "puzzles": "theme, count=10, *, seed=0, cards=None, rules=None, progress=True",
    "homework": "path, *parts, title=''",
    "mark": "homework, hand_ins",
    **dict.fromkeys(PANELS, f"study, {SEATING}"),
}
OF_A_STUDY = {"observe": "callback", "unobserve": "callback", "copy": "", "sample": "seat=None, *, seed=None"}
OF_A_TRANSCRIPT = {
    "add": "*lines",
    "insert": "number, line",
    "replace": "number, line",
    "remove": "number",
}
FLAGS = {
    "serve": "--base-url --site",
    "solve": "--json --all-cards",
    "export": "--no-key",
    "puzzles": "--theme --output -o --count --seed --cards --rule",
    "mark": "--output --corrections --language",
}
DEAL = {
    "hand": "tomato mozzarella olive ham anchovy",
    "fridge_top": "mushroom",
    "order": "napoli",
    "rival_order": "diavola",
    "next_order": "margherita",
    "pizzas": 4,
    "first": "me",
}


@pytest.fixture
def study():
    study = pb.new_game(seed=7)
    study.play("add mozzarella", "search bottom cotto")
    return study


def test_every_name_is_exported():
    assert {*FUNCTIONS, "Lesson", "Practise"} <= set(pb.__all__)


@pytest.mark.parametrize("name", FUNCTIONS)
def test_a_function_takes_what_it_took(name):
    function = getattr(pb, name)
    assert_takes(partial(function.__init__, None) if inspect.isclass(function) else function, FUNCTIONS[name])


def test_methods_take_what_they_took(study):
    for owner, methods in ((study, OF_A_STUDY), (pb.Transcript(pb.record(**DEAL)), OF_A_TRANSCRIPT)):
        for name, parameters in methods.items():
            assert_takes(getattr(owner, name), parameters)


@pytest.mark.parametrize("command", FLAGS)
@pytest.mark.slow
def test_a_command_has_its_flags(command):
    assert set(FLAGS[command].split()) <= flags_of(command)


def test_a_study_is_observed_copied_and_sampled(study):
    seen, copy = [], study.copy()
    assert study.sample(0, seed=1).view(0).me.hand == study.view(0).me.hand
    study.observe(seen.append)
    study.go_to(1)
    study.unobserve(seen.append)
    study.go_to(0)
    assert (seen, len(copy.moves)) == ([study], 2)


def test_a_game_is_typed_in_and_corrected():
    notes = pb.Transcript(pb.record(**DEAL, notes="me: add tomato mozzarella; advance # A comment"))
    notes.add("draw 2 = olive ham", "rival: add salami", "advance", "draw 1")
    notes.replace(4, "add chilli")
    notes.remove(5)
    assert (notes.played[3:], notes.waiting, notes.dropped) == (["add peperoncino"], ["draw 1"], 0)
    assert notes.fault
    notes.insert(5, "advance")
    notes.rewrite(str(notes))
    assert (len(notes.played), notes.waiting, notes.fault) == (6, [], None)


def test_a_glastonbury_position_takes_its_keywords():
    red = {"colour": "red", "place": 2, "cauldron": "3 bat1 toad2", "spells": "peek"}
    study = pb.position(
        "glastonbury",
        players=[red, {"cauldron": "4 eye3"}],
        field="bat3 toad4 powder summon 28",
        cast="vanish",
        under="eye1",
        deck_size=20,
        turn=1,
        step="move",
        rules={"ending": "all-cards"},
    )
    view = study.view(0)
    assert (view.players[0].cauldron[-2:], len(view.deck), study.to_move) == (("bat1", "toad2"), 20, (1,))


def test_the_solver_gives_its_fields():
    mine = {"hand": "tomato ham", "order": "napoli", "station": 1, "toppings": "mozzarella"}
    study = pb.position(
        **mine, rival_order=None, rival_score=4, rival_hand=0, fridge_top="olive salami anchovy"
    )
    solution = pb.solve(study)
    assert (solution.exact, solution.margin, solution.win) == (True, 2, 1)
    assert hasattr(solution, "assumed")
    study.play(*solution.line)


@pytest.mark.slow
def test_the_new_columns(study):
    assert_has(pb.fridge_history(study), None, "move stay place card known_to draws")
    advice = pb.what_if(study, deals=8)
    assert_has(advice, "move", "plan")
    assert "exact" in advice.attrs
    typed = pb.record(**DEAL, notes="add tomato")
    assert_has(pb.review(typed, deals=8), "number", "verdict why")


@pytest.mark.parametrize("game", ["pizzabattle", "glastonbury"])
def test_the_expert_keeps_its_name(game):
    assert callable(pb.computer("expert", game))


def test_widgets_share_their_move_and_seat(study):
    stepper, table = pb.Stepper(study, layout={"width": "400px"}), pb.Table(study)
    stepper.move, stepper.seat = 1, "all"
    assert (len(study.moves), table.move, table.seat) == (1, 1, "all")
    stepper.close()


def test_widgets_have_their_frames(study):
    keywords = {"players": None, "all_cards": False, "language": "it"}
    widgets = {name: getattr(pb, name)(study) for name in PANELS}
    lesson, practise = pb.Lesson("attack", **keywords), pb.Practise("glastonbury", **keywords)
    assert isinstance(lesson.study, pb.Study)
    assert {"solved", "first_try"} <= set(lesson.frame.columns)
    assert (len(practise.frame), len(widgets["Editor"].frame)) == (0, 2)
    assert_has(widgets["FridgeTimeline"].frame, None, "move stay card")
    assert all(hasattr(getattr(pb, name), "frame") for name in ("WhatIf", "BestMoves", "Review"))
    for widget in (*widgets.values(), lesson, practise):
        assert isinstance(widget, ipywidgets.DOMWidget)
        widget.close()
