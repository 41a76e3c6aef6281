"""One table of a card set, with a field for each cell and each fault under its row."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from markupsafe import Markup

from pizzabattle.cardsets.box import Checked
from pizzabattle.cardsets.tables import MOST_LETTERS, MOST_ROWS, Cells, Column, yes_or_no
from pizzabattle.engine.errors import Fault
from pizzabattle.engine.reading import tidy, to_id
from pizzabattle.i18n.text import Phrase, phrase
from pizzabattle.render.canvas import REPEATS, Canvas, Values
from pizzabattle.render.markup import el, glyph


class CardTable(NamedTuple):
    canvas: Canvas
    key: str
    columns: Sequence[Column]
    rows: list[Cells]
    change: Callable[[list[Cells], str | None], object]
    """Takes the new rows, and the key of the cell if it was typed in."""

    @staticmethod
    def placed(fault: Fault) -> Phrase:
        """The fault with its table and row, as the page numbers them."""
        table = phrase(f"cards-table-{fault.table}")
        if fault.row is None:
            return phrase("table-in-file", file=table, cause=fault.cause)
        return phrase("table-at-row", file=table, row=str(fault.row + 1), cause=fault.cause)

    def draw(self, checked: Checked) -> Markup:
        t, title = self.canvas.t, self.canvas.t(f"cards-table-{self.key}")
        names = [t(f"cards-column-{to_id(column.key)}") for column in self.columns]
        heads = (
            el(f"th.is-{c.kind}", name, scope="col") for c, name in zip(self.columns, names, strict=True)
        )
        # A body for each row, so that a fault that appears moves no field from under the cursor.
        bodies = (el("tbody", self._row(at, names, title, checked)) for at in range(len(self.rows)))
        table = el("table", el("thead", el("tr", el("td"), heads, el("td"))), bodies, aria_label=title)
        add = partial(self.change, [*self.rows, {}], None) if len(self.rows) < MOST_ROWS else None
        return el(
            "section.card-table",
            el("h2", title),
            el("p.soft", t(f"cards-table-{self.key}-hint")),
            el("div", table),
            self.canvas.button(".pill.quiet", f"add {self.key}", add, glyph("add"), t("cards-add"), REPEATS),
        )

    def _row(self, at: int, names: list[str], title: str, checked: Checked) -> Iterator[Markup]:
        t, here = self.canvas.t, (self.key, at)
        faults = [fault for fault in checked.faults if (fault.table, fault.row) == here]
        wrong = {fault.column for fault in faults}
        cells = (
            el(
                "td",
                self._field(at, column, t("cards-cell", column=name, row=str(at + 1)), column.key in wrong),
            )
            for column, name in zip(self.columns, names, strict=True)
        )
        label = t("cards-delete", row=str(at + 1), table=title)
        delete = self.canvas.button(
            ".close", f"delete {self.key} {at}", partial(self._delete, at), glyph("close"), aria_label=label
        )
        yield el("tr", el("th", at + 1, scope="row"), cells, el("td", delete))
        for note in faults or [note for note in checked.warnings if (note.table, note.row) == here]:
            words = el("td", t.say(note.cause), colspan=len(self.columns) + 1)
            yield el("tr.cell-note", el("td"), words, cls={"faulty": bool(faults)})

    def _field(self, at: int, column: Column, label: str, wrong: bool) -> Markup:
        cell = self.rows[at].get(column.key, "")
        ticked = yes_or_no(cell) if column.kind == "flag" else None
        key = f"cell {self.key} {at} {column.key}"
        control = self.canvas.as_typed(
            key, partial(self._set, at, column, None if column.kind == "flag" else key)
        )
        about: dict[str, object] = {
            "name": key,
            "aria-label": label,
            "aria-invalid": wrong,
            "autocomplete": "off",
        }
        if ticked is not None:
            return el("input", control, about, type="checkbox", value="yes", checked=ticked)
        about |= {"maxlength": MOST_LETTERS, "spellcheck": "false"}
        if column.kind == "list":
            return el("textarea", control, about, cell, rows=1)
        keypad = "numeric" if column.kind == "number" else None
        return el("input", control, about, type="text", value=cell, inputmode=keypad)

    def _set(self, at: int, column: Column, key: str | None, values: Values) -> None:
        # A box that is not ticked sends no value.
        cell = tidy(next(iter(values.values()), "no"))[:MOST_LETTERS]
        if cell != self.rows[at].get(column.key, ""):
            self.change([*self.rows[:at], self.rows[at] | {column.key: cell}, *self.rows[at + 1 :]], key)

    def _delete(self, at: int) -> None:
        self.change([*self.rows[:at], *self.rows[at + 1 :]], None)
