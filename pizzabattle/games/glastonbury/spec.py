"""All that Glastonbury offers."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from pizzabattle.games.glastonbury.ai.strategy import GlastonburyStrategy
from pizzabattle.games.glastonbury.render.aids import AIDS, withholds
from pizzabattle.games.glastonbury.rules.game import Glastonbury
from pizzabattle.games.glastonbury.rules.guises import forget
from pizzabattle.games.glastonbury.rules.rulings import under_rulings
from pizzabattle.spec.extras import Aids, Rulings
from pizzabattle.spec.game_spec import GameSpec

if TYPE_CHECKING:
    from pizzabattle.games.glastonbury.rules.moves import Move
    from pizzabattle.games.glastonbury.rules.state import State
    from pizzabattle.games.glastonbury.rules.views import View
    from pizzabattle.render.artist import Artist
    from pizzabattle.render.what_if import Sheet
    from pizzabattle.spec.editing import Editing
    from pizzabattle.spec.lab import Lab
    from pizzabattle.spec.puzzles import Puzzles
    from pizzabattle.spec.recording import Recording
    from pizzabattle.spec.rulebook import Contents
    from pizzabattle.spec.syllabus import Syllabus

_FOLDER = Path(__file__).parent


def _artist() -> Artist[View, Move]:
    from pizzabattle.games.glastonbury.render.artist import GlastonburyArtist

    return GlastonburyArtist()


def _what_if() -> Callable[[View], Sheet[View]]:
    from pizzabattle.games.glastonbury.render.what_if import Sheet

    return Sheet


def _recording() -> Recording[State]:
    from pizzabattle.games.glastonbury.recording.opening import RECORDING

    return RECORDING


def _editing() -> Editing[State]:
    from pizzabattle.games.glastonbury.editor.editor import Editor
    from pizzabattle.games.glastonbury.editor.keywords import state_from
    from pizzabattle.spec.editing import Editing

    return Editing(Editor, lambda state: None, state_from)


def _lab() -> type[Lab]:
    from pizzabattle.games.glastonbury.ai.lab import Lab

    return Lab


def _syllabus() -> Syllabus[View]:
    from pizzabattle.games.glastonbury.teaching.syllabus import SYLLABUS

    return SYLLABUS


def _puzzles() -> Puzzles[State]:
    from pizzabattle.games.glastonbury.puzzles.themes import PUZZLES

    return PUZZLES


def _rulebook() -> Contents[State]:
    from pizzabattle.games.glastonbury.teaching.rulebook import RULEBOOK

    return RULEBOOK


GLASTONBURY = GameSpec(
    game=Glastonbury(),
    folder=_FOLDER,
    load_artist=_artist,
    first_game={"seed": 3, "rules": {"ending": "empty-line"}},
    demo_game={"seed": 3, "players": 3, "recipes": True},
    make_strategy=GlastonburyStrategy,
    load_what_if=_what_if,
    positions=_FOLDER / "teaching" / "positions",
    load_lab=_lab,
    rulings=Rulings(under_rulings),
    load_syllabus=_syllabus,
    load_puzzles=_puzzles,
    load_rulebook=_rulebook,
    aids=Aids(AIDS, withholds, forget),
    load_recording=_recording,
    load_editing=_editing,
)
