"""An unofficial rules explorer for the card game PizzaBattle. `docs/api.md` describes every name here."""

from importlib import import_module
from typing import TYPE_CHECKING

from pizzabattle.engine.arguments import checked
from pizzabattle.engine.errors import GameError, IllegalMove, InvalidSetup, MalformedMove, MoveError
from pizzabattle.engine.rules import Refusal
from pizzabattle.study.card_names import ids, names
from pizzabattle.study.championship import new_championship, next_game, standings
from pizzabattle.study.files import load
from pizzabattle.study.starting import computer, new_game, position, taking_paths
from pizzabattle.study.study import Study
from pizzabattle.study.transcript import Transcript, record

__all__ = [
    "BestMoves",
    "Editor",
    "Fridge",
    "FridgeTimeline",
    "GameError",
    "Heading",
    "IllegalMove",
    "InvalidSetup",
    "Lesson",
    "MalformedMove",
    "MoveError",
    "MoveList",
    "Practise",
    "Refusal",
    "Review",
    "Score",
    "Stepper",
    "Study",
    "Table",
    "Transcript",
    "WhatIf",
    "WinBar",
    "annotate",
    "beliefs",
    "computer",
    "dashboard",
    "events",
    "explore",
    "export",
    "fridge",
    "fridge_history",
    "hard_positions",
    "homework",
    "ids",
    "load",
    "mark",
    "names",
    "new_championship",
    "new_game",
    "next_game",
    "odds",
    "position",
    "puzzles",
    "record",
    "review",
    "simulate",
    "solve",
    "standings",
    "tournament",
    "what_if",
]

# Only here may `cards` be a path: no study file or widget message gets to name a file.
new_game = taking_paths(new_game)
new_championship = taking_paths(new_championship)
position = taking_paths(position)
record = taking_paths(record)

# These load pandas or the widgets, so each waits for its first use.
_LAZY = {
    "annotate": "teaching.writing",
    "export": "teaching.presenting.handouts",
    "homework": "teaching.homework.homework",
    "mark": "teaching.homework.files",
    "puzzles": "teaching.puzzles.mining",
    "Practise": "widgets.pages",
    "beliefs": "analysis.frames.beliefs",
    "WinBar": "widgets.win_bar",
    "events": "analysis.frames.study",
    "fridge": "analysis.frames.study",
    "hard_positions": "analysis.positions",
    "odds": "analysis.frames.odds",
    "review": "analysis.frames.advice",
    "simulate": "analysis.simulation.results",
    "solve": "analysis.solving",
    "tournament": "analysis.tournament.results",
    "what_if": "analysis.frames.advice",
    "explore": "widgets.explorer",
    "dashboard": "widgets.explorer",
    "Heading": "widgets.parts",
    "Table": "widgets.parts",
    "Fridge": "widgets.parts",
    "MoveList": "widgets.parts",
    "Score": "widgets.parts",
    "BestMoves": "widgets.advice",
    "Review": "widgets.advice",
    "WhatIf": "widgets.advice",
    "Editor": "widgets.pages",
    "Lesson": "widgets.pages",
    "Stepper": "widgets.parts",
    "FridgeTimeline": "widgets.parts",
    "fridge_history": "analysis.frames.study",
}

if TYPE_CHECKING:
    from pizzabattle.analysis.frames.advice import review, what_if
    from pizzabattle.analysis.frames.beliefs import beliefs
    from pizzabattle.analysis.frames.odds import odds
    from pizzabattle.analysis.frames.study import events, fridge, fridge_history
    from pizzabattle.analysis.positions import hard_positions
    from pizzabattle.analysis.simulation.results import simulate
    from pizzabattle.analysis.solving import solve
    from pizzabattle.analysis.tournament.results import tournament
    from pizzabattle.teaching.homework.files import mark
    from pizzabattle.teaching.homework.homework import homework
    from pizzabattle.teaching.presenting.handouts import export
    from pizzabattle.teaching.puzzles.mining import puzzles
    from pizzabattle.teaching.writing import annotate
    from pizzabattle.widgets.advice import BestMoves, Review, WhatIf
    from pizzabattle.widgets.explorer import dashboard, explore
    from pizzabattle.widgets.pages import Editor, Lesson, Practise
    from pizzabattle.widgets.parts import Fridge, FridgeTimeline, Heading, MoveList, Score, Stepper, Table
    from pizzabattle.widgets.win_bar import WinBar
else:

    def _publish(name: str, found: object) -> None:
        """Our own code calls the bare functions. A class checks the arguments of its own methods."""
        if not isinstance(found, type):
            found = checked(found)
            found.__module__ = __name__  # Where pickle looks for it.
        globals()[name] = found

    for _name in set(__all__) - set(_LAZY):
        _publish(_name, globals()[_name])

    def __getattr__(name: str) -> object:
        if name not in _LAZY:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        _publish(name, getattr(import_module(f"{__name__}.{_LAZY[name]}"), name))
        return globals()[name]

    def __dir__() -> list[str]:
        return __all__
