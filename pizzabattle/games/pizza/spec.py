"""All that PizzaBattle offers."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from pizzabattle.games.pizza.ai.strategy import PizzaStrategy
from pizzabattle.games.pizza.link_words import WORDS
from pizzabattle.games.pizza.render import fridge_rows
from pizzabattle.games.pizza.rules.game import PizzaBattle
from pizzabattle.games.pizza.rules.rulings import pending, under_rulings
from pizzabattle.spec.extras import Believing, Odds, Queue, Rulings, Timeline
from pizzabattle.spec.game_spec import GameSpec

if TYPE_CHECKING:
    from pizzabattle.cardsets.box import Box
    from pizzabattle.games.pizza.rules.moves import Move
    from pizzabattle.games.pizza.rules.state import State
    from pizzabattle.games.pizza.rules.views import View
    from pizzabattle.render.artist import Artist
    from pizzabattle.render.what_if import Sheet
    from pizzabattle.spec.editing import Editing
    from pizzabattle.spec.lab import Lab
    from pizzabattle.spec.puzzles import Puzzles
    from pizzabattle.spec.recording import Recording
    from pizzabattle.spec.rulebook import Contents, PadCalculator
    from pizzabattle.spec.syllabus import Syllabus

_FOLDER = Path(__file__).parent


def _artist() -> Artist[View, Move]:
    from pizzabattle.games.pizza.render.artist import PizzaArtist

    return PizzaArtist()


def _what_if() -> Callable[[View], Sheet[View]]:
    from pizzabattle.games.pizza.render.what_if import Sheet

    return Sheet


def _timeline() -> Timeline[View]:
    from pizzabattle.games.pizza.render.timeline import Timeline

    return Timeline()


def _syllabus() -> Syllabus[View]:
    from pizzabattle.games.pizza.teaching.syllabus import SYLLABUS

    return SYLLABUS


def _puzzles() -> Puzzles[State]:
    from pizzabattle.games.pizza.puzzles.themes import PUZZLES

    return PUZZLES


def _rulebook() -> Contents[State]:
    from pizzabattle.games.pizza.teaching.rulebook import RULEBOOK

    return RULEBOOK


def _odds() -> Odds[View]:
    from pizzabattle.games.pizza.ai.odds import COLUMNS, report

    return Odds(COLUMNS, report)


def _beliefs() -> Believing[View]:
    from pizzabattle.games.pizza.ai.beliefs.chances import beliefs

    return beliefs


def _lab() -> type[Lab]:
    from pizzabattle.games.pizza.ai.lab import Lab

    return Lab


def _score_pad() -> Callable[[State], PadCalculator]:
    from pizzabattle.games.pizza.teaching.score_pad import Calculator

    return Calculator


def _editing() -> Editing[State]:
    from pizzabattle.games.pizza.editor.check import Check
    from pizzabattle.games.pizza.editor.editor import Editor
    from pizzabattle.games.pizza.editor.keywords import state_from
    from pizzabattle.spec.editing import Editing

    return Editing(Editor, Check, state_from)


def _recording() -> Recording[State]:
    from pizzabattle.games.pizza.recording.opening import RECORDING

    return RECORDING


def _box() -> Box:
    from pizzabattle.games.pizza.cards.box import BOX

    return BOX


PIZZABATTLE = GameSpec(
    game=PizzaBattle(),
    folder=_FOLDER,
    load_artist=_artist,
    first_game={"seed": 7, "pizzas": ["margherita", "napoli", "prosciutto"]},
    demo_game={"seed": 7, "pizzas": 5},
    link_words=WORDS,
    make_strategy=PizzaStrategy,
    load_what_if=_what_if,
    load_odds=_odds,
    load_beliefs=_beliefs,
    load_lab=_lab,
    rulings=Rulings(under_rulings, pending),
    queue=Queue(fridge_rows.FridgeCard._fields, fridge_rows.fridges),
    load_timeline=_timeline,
    positions=_FOLDER / "teaching" / "positions",
    load_syllabus=_syllabus,
    load_puzzles=_puzzles,
    load_rulebook=_rulebook,
    load_score_pad=_score_pad,
    lesson_plans=_FOLDER / "teaching" / "lesson_plans",
    load_editing=_editing,
    load_recording=_recording,
    load_box=_box,
)
