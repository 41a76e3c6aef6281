"""From ids to names and back, for one card or a whole column."""

from __future__ import annotations

import reprlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache, lru_cache
from typing import Any

from msgspec.structs import replace

from pizzabattle.engine.errors import GameError, InvalidSetup, MalformedMove, unknown
from pizzabattle.engine.game import AnyGame, State
from pizzabattle.engine.naming import Box, Names, box_of, swapped
from pizzabattle.engine.reading import read_language, tidy, to_id
from pizzabattle.engine.secrets import UNKNOWN
from pizzabattle.i18n.text import LANGUAGES, catalogue, folded, phrase
from pizzabattle.registry import games
from pizzabattle.study.starting import new_game
from pizzabattle.study.study import Study

_ORDER_COLUMNS = ("order", "orders", "pizza", "recipes")


def names(ids: Any, /, study: Any = None, *, language: str = "en") -> Any:
    """The names of cards, pizzas or recipes: of one, of those in a move, or of a list or a column of either.

    For cards of your own, give a `study` or a view that has them.
    """
    return _translated(ids, study, read_language(language))


def ids(names: Any, /, study: Any = None) -> Any:
    """The ids for names in either language. It undoes `names`, and takes the same shapes."""
    return _translated(names, study, None)


def _translated(value: Any, study: Any, language: str | None) -> Any:
    box = box_of(study.state if isinstance(study, Study) else study)
    if box is None and study is not None:
        raise InvalidSetup(phrase("error-names-study", given=_short(study)))
    orders_first = getattr(value, "name", None) in _ORDER_COLUMNS if hasattr(value, "to_frame") else False
    return _each(value, cache(_words(box, id(box), orders_first, language).translate))


def _each(value: Any, translate: Callable[[str], str]) -> Any:
    if isinstance(value, str) or hasattr(value, "verb"):
        return translate(str(value))
    if isinstance(value, list | tuple | set | frozenset):
        return type(value)(_each(item, translate) for item in value)
    if value is None or (isinstance(value, float) and value != value):
        return value
    import numpy as np
    import pandas as pd

    if isinstance(value, pd.Series | pd.Index):
        return value.map(lambda item: _each(item, translate))
    if isinstance(value, np.ndarray | pd.api.extensions.ExtensionArray):
        return _each(value.tolist(), translate)
    if value is pd.NA:
        return value
    raise InvalidSetup(phrase("error-names-shape", given=_short(value)))


def _short(value: object) -> str:
    return " ".join(reprlib.repr(value).split())


def _loose(name: str) -> str:
    return folded(to_id(tidy(name))).replace("’", "'")


class _Words:
    """Gives names in one language, or with None ids. Without a box, it knows the shipped cards."""

    def __init__(self, box: Box | None, orders_first: bool, language: str | None) -> None:
        self._tables = [each for each in _shipped() if box is None or type(box_of(each[1])) is type(box)]
        if box:  # A move is read with these cards.
            self._tables = [(game, _with_cards(state, box)) for game, state in self._tables]
        boxes = [each for _, state in self._tables if (each := box_of(state))]
        cards = {str(id): name for each in boxes for id, name in each.card_names().items()}
        orders = {str(id): name for each in boxes for id, name in each.order_names().items()}
        self._kinds = [
            _Kind(each, language) for each in ((orders, cards) if orders_first else (cards, orders))
        ]
        self._cards, self._to_ids = self._kinds[orders_first].shown, language is None

    def translate(self, text: str) -> str:
        if text in (UNKNOWN, ""):
            return text
        for kind in self._kinds if not self._to_ids else ():
            if text in kind.shown:
                return kind.shown[text]
        for kind in self._kinds:
            meant = [text] if text in kind.shown else sorted(kind.meant.get(_loose(text), ()))
            if len(meant) > 1:
                raise InvalidSetup(phrase("error-names-which", name=text[:60], ids=meant))
            if meant:
                return kind.shown[meant[0]]
        for game, state in self._tables:
            for moves in (text.split(", "), [text]):  # A plan has several.
                with suppress(MalformedMove):
                    return ", ".join(str(swapped(game.parse(state, move), self._cards)) for move in moves)
        raise GameError(unknown("card", text, {name: None for kind in self._kinds for name in kind.meant}))


class _Kind:
    def __init__(self, called: Names, language: str | None) -> None:
        self.shown = {id: catalogue(language).word(name) if language else id for id, name in called.items()}
        self.meant: dict[str, set[str]] = {}
        for id, name in called.items():
            for written in (id, *(catalogue(each).word(name) for each in LANGUAGES)):
                self.meant.setdefault(_loose(written), set()).add(id)


@lru_cache(maxsize=32)
def _words(box: Box | None, which: int, orders_first: bool, language: str | None) -> _Words:
    """`which` is the box's `id`, since two boxes that differ only in their names are equal."""
    return _Words(box, orders_first, language)


@cache
def _shipped() -> list[tuple[AnyGame, State]]:
    """A table of four for each game, at which every move's text can be read."""
    studies = (new_game(id, seed=0) for id in games())
    dealt = (new_game(each.game.id, seed=0, players=4) for each in studies if box_of(each.state))
    return [(each.game, each.state) for each in dealt]


def _with_cards(state: Any, box: Box) -> Any:
    return replace(state, cards=box)
