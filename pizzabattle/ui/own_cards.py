"""The card sets that a visitor can choose from, and their own, which the browser keeps."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Annotated, Any, Literal, NamedTuple

import msgspec
from msgspec import Meta, Struct

from pizzabattle.core.box import Box, Checked, Draft, box_of
from pizzabattle.core.game import Json
from pizzabattle.core.registry import part
from pizzabattle.core.spreadsheets import tidy
from pizzabattle.core.study import Study
from pizzabattle.core.tables import MOST_LETTERS, MOST_ROWS
from pizzabattle.core.text import Phrase, phrase
from pizzabattle.ui.shell import Shell

_Row = dict[str, Annotated[str, Meta(max_length=MOST_LETTERS)]]


class _Stored(Struct):
    format: Literal[1]
    tables: dict[str, Annotated[list[_Row], Meta(max_length=MOST_ROWS)]]


class CardChoice(NamedTuple):
    title: Phrase
    cards: Any
    """What `new_game` takes as `cards`. Never a path."""


class OwnCards:
    def __init__(self, study: Study, shell: Shell, browser: Callable[[], Mapping[str, str]]) -> None:
        self.study, self.shell, self._browser = study, shell, browser
        self.served: dict[str, Json] = {}
        """The set that was published with `--cards`, by game."""
        self._kept: dict[str, tuple[Draft, Checked]] = {}

    @property
    def box(self) -> Box:
        return box_of(self.study.game)

    @property
    def kept(self) -> tuple[Draft, Checked] | None:
        """The visitor's tables, faults and all, once they have any."""
        id = self.study.game.id
        if id not in self._kept and (stored := self._browser().get(f"stored cards {id}")):
            try:
                tables = msgspec.json.decode(stored, type=_Stored).tables
            except (msgspec.DecodeError, UnicodeError, RecursionError):
                return None  # It stays in the browser, for the version that wrote it.
            draft = {
                layout.key: [
                    {column.key: tidy(row[column.key]) for column in layout.columns if column.key in row}
                    for row in tables.get(layout.key, ())
                ]
                for layout in self.box.layouts
            }
            self._kept[id] = draft, self.box.check(draft)
        return self._kept.get(id)

    def keep(self, draft: Draft) -> None:
        id = self.study.game.id
        self._kept[id] = draft, self.box.check(draft)
        self.shell.store(f"cards {id}", msgspec.json.encode(_Stored(1, draft)).decode())

    def choices(self) -> dict[str, CardChoice]:
        """By a key that a form can carry, the default first. Empty if the game takes no other cards."""
        game = self.study.game
        if part(game, "box:BOX") is None:
            return {}
        choices = {name: CardChoice(title, name) for name, title in self.box.shipped.items()}
        if game.id in self.served:
            choices = {"served": CardChoice(phrase("cards-set-served"), self.served[game.id])} | choices
        if self.kept and self.kept[1].cards:
            choices["own"] = CardChoice(phrase("cards-set-own"), self.kept[1].cards)
        on_table = game.write(self.study.state)["cards"]
        if self.box.draft(on_table) not in (self.box.draft(choice.cards) for choice in choices.values()):
            choices["study"] = CardChoice(phrase("cards-set-study"), on_table)
        return choices
