"""The card sets that a visitor can choose from, and their own, which the browser keeps."""

from __future__ import annotations

from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Meta, Struct

from pizzabattle.app.shell import Shell
from pizzabattle.app.storage import decoded, encoded
from pizzabattle.cardsets.box import Box, Checked, Draft
from pizzabattle.cardsets.tables import MOST_LETTERS, MOST_ROWS
from pizzabattle.engine.game import Json
from pizzabattle.engine.reading import tidy
from pizzabattle.i18n.text import Phrase, phrase
from pizzabattle.render.canvas import Values
from pizzabattle.study.study import Study

_Row = dict[str, Annotated[str, Meta(max_length=MOST_LETTERS)]]


class _Stored(Struct):
    format: Literal[1]
    tables: dict[str, Annotated[list[_Row], Meta(max_length=MOST_ROWS)]]


class CardChoice(NamedTuple):
    title: Phrase
    cards: Any
    """What `new_game` takes as `cards`. Never a path."""


class OwnCards:
    def __init__(self, study: Study, shell: Shell) -> None:
        self.study, self.shell = study, shell
        self.served: dict[str, Json] = {}
        """The set that was published with `--cards`, by game."""
        self._last: tuple[str, tuple[Draft, Checked] | None] = "", None

    @property
    def box(self) -> Box:
        return self.study.spec.box

    @property
    def name(self) -> str:
        """In the browser's storage."""
        return f"cards {self.study.game.id}"

    @property
    def _stored(self) -> str:
        return self.shell.stored.get(self.name)

    @property
    def kept(self) -> tuple[Draft, Checked] | None:
        """The visitor's tables, faults and all, once they have any."""
        if self._last[0] != self._stored:
            self._last = self._stored, self._read(self._stored)
        return self._last[1]

    @property
    def unreadable(self) -> Phrase | None:
        if self.shell.stored.is_newer(self.name):
            return phrase("stored-newer")
        return phrase("cards-unreadable") if self._stored and self.kept is None else None

    def _read(self, text: str) -> tuple[Draft, Checked] | None:
        if (stored := decoded(text, _Stored)) is None:
            return None
        # Tables and columns that we do not know are carried along, since a newer version may have added them.
        tables: Draft = {layout.key: [] for layout in self.box.layouts} | stored.tables
        draft = {
            key: [{column: tidy(cell) for column, cell in row.items()} for row in rows]
            for key, rows in tables.items()
        }
        return draft, self.box.check(draft)

    def keep(self, draft: Draft, new_step: bool) -> None:
        """`new_step` is for undoing."""
        stored = self.shell.stored
        (stored.change if new_step else stored.put)(self.name, encoded(_Stored(1, draft)))
        self._last = self._stored, (draft, self.box.check(draft))

    def choices(self) -> dict[str, CardChoice]:
        """By a key that a form can carry, the default first. Empty if the game takes no other cards."""
        game = self.study.game
        if self.study.spec.load_box is None:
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

    def filled_in(self, values: Values) -> dict[str, Any]:
        """A form's values, with the set itself in place of its key."""
        sets = self.choices()
        chosen = sets.get(values.get("cards", "")) or next(iter(sets.values()), None)
        return {**values, "cards": chosen and chosen.cards}
