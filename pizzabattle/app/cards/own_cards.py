"""The card sets that a visitor can choose from, and their own, which the browser keeps."""

from __future__ import annotations

from collections.abc import Sized
from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Meta, Struct

from pizzabattle.app.shell import Shell
from pizzabattle.app.storage import Slot
from pizzabattle.cardsets.box import Box, Checked, Draft
from pizzabattle.cardsets.tables import MOST_LETTERS, MOST_ROWS
from pizzabattle.engine.reading import tidy
from pizzabattle.i18n.text import Phrase, phrase
from pizzabattle.registry import FRONT_DOOR
from pizzabattle.render.canvas import Values
from pizzabattle.study.study import Study

_Row = dict[str, Annotated[str, Meta(max_length=MOST_LETTERS)]]
RowIds = dict[str, list[Annotated[str, Meta(pattern="^[0-9a-z]{1,12}$")]]]
"""By table. What is typed in one tab finds its row by these, whatever another tab has deleted."""


class _Stored(Struct):
    format: Literal[1]
    tables: dict[str, Annotated[list[_Row], Meta(max_length=MOST_ROWS)]]
    ids: RowIds = {}


class CardChoice(NamedTuple):
    title: Phrase
    cards: Any
    """What `new_game` takes as `cards`. Never a path."""


class OwnCards:
    def __init__(self, study: Study, shell: Shell) -> None:
        self.study, self.shell = study, shell
        self._last: tuple[str, tuple[Draft, Checked] | None] = "", None

    @property
    def box(self) -> Box:
        return self.study.spec.box

    @property
    def slot(self) -> Slot[_Stored]:
        return self.shell.storage.slot(f"cards {self.study.game.id}", _Stored)

    @property
    def kept(self) -> tuple[Draft, Checked] | None:
        """The visitor's tables, faults and all, once they have any."""
        if self._last[0] != self.slot.text:
            self._last = self.slot.text, self._read()
        return self._last[1]

    def ids(self, draft: Draft) -> RowIds:
        """Of the rows that are shown. Those that have none yet go by their places."""
        ids = stored.ids if (stored := self.slot.get()) else {}
        return {
            key: ids[key] if _fit(ids.get(key), rows) else [*map(str, range(len(rows)))]
            for key, rows in draft.items()
        }

    @property
    def unreadable(self) -> Phrase | None:
        if self.slot.newer:
            return phrase("stored-newer")
        return phrase("cards-unreadable") if self.slot.unreadable else None

    def _read(self) -> tuple[Draft, Checked] | None:
        if (stored := self.slot.get()) is None:
            return None
        # Tables and columns that we do not know are carried along, since a newer version may have added them.
        tables: Draft = {layout.key: [] for layout in self.box.layouts} | stored.tables
        draft = {
            key: [{column: tidy(cell) for column, cell in row.items()} for row in rows]
            for key, rows in tables.items()
        }
        return draft, self.box.check(draft)

    def keep(self, draft: Draft, ids: RowIds, new_step: bool) -> None:
        """`new_step` is for undoing."""
        (self.slot.change if new_step else self.slot.put)(_Stored(1, draft, ids))
        self._last = self.slot.text, (draft, self.box.check(draft))

    def choices(self) -> dict[str, CardChoice]:
        """By a key that a form can carry, the default first. Empty if the game takes no other cards."""
        game = self.study.game
        if self.study.spec.load_box is None:
            return {}
        choices = {name: CardChoice(title, name) for name, title in self.box.shipped.items()}
        if (served := self.shell.host.cards) and game.id == FRONT_DOOR:
            choices = {"served": CardChoice(phrase("cards-set-served"), served)} | choices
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


def _fit(ids: list[str] | None, rows: Sized) -> bool:
    return ids is not None and len(ids) == len(set(ids)) == len(rows)
