"""One table of a card set, with a field for each cell and each fault under its row."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from secrets import token_hex
from typing import NamedTuple

from markupsafe import Markup

from pizzabattle.cardsets.box import Checked
from pizzabattle.cardsets.tables import MOST_LETTERS, MOST_ROWS, Cells, Column, yes_or_no
from pizzabattle.engine.errors import Fault
from pizzabattle.engine.reading import tidy, to_id
from pizzabattle.i18n.text import Phrase, phrase
from pizzabattle.render.canvas import REPEATS, Canvas, Values
from pizzabattle.render.fields import TICKED
from pizzabattle.render.markup import el, glyph

Rows = dict[str, Cells]
"""By their ids."""


def new_rows(rows: Iterable[Cells]) -> Rows:
    return {token_hex(4): row for row in rows}


class CardTable(NamedTuple):
    canvas: Canvas
    key: str
    columns: Sequence[Column]
    rows: Rows
    change: Callable[[Rows, str | None], object]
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
        bodies = (
            el("tbody", self._row(at, id, names, title, checked), data_row=id)
            for at, id in enumerate(self.rows)
        )
        table = el("table", el("thead", el("tr", el("td"), heads, el("td"))), bodies, aria_label=title)
        add = partial(self.change, self.rows | new_rows([{}]), None) if len(self.rows) < MOST_ROWS else None
        return el(
            "section.card-table",
            el("h2", title),
            el("p.soft", t(f"cards-table-{self.key}-hint")),
            el("div", table),
            self.canvas.button(".pill.quiet", f"add {self.key}", add, glyph("add"), t("cards-add"), REPEATS),
        )

    def _row(self, at: int, id: str, names: list[str], title: str, checked: Checked) -> Iterator[Markup]:
        t, here = self.canvas.t, (self.key, at)
        faults = [fault for fault in checked.faults if (fault.table, fault.row) == here]
        wrong = {fault.column for fault in faults}
        cells = (
            el(
                "td",
                self._field(id, column, t("cards-cell", column=name, row=str(at + 1)), column.key in wrong),
            )
            for column, name in zip(self.columns, names, strict=True)
        )
        label = t("cards-delete", row=str(at + 1), table=title)
        delete = self.canvas.button(
            ".close", f"delete {self.key} {id}", partial(self._delete, id), glyph("close"), aria_label=label
        )
        yield el("tr", el("th", at + 1, scope="row"), cells, el("td", delete))
        for note in faults or [note for note in checked.warnings if (note.table, note.row) == here]:
            words = el("td", t.say(note.cause), colspan=len(self.columns) + 1)
            yield el("tr.cell-note", el("td"), words, cls={"faulty": bool(faults)})

    def _field(self, id: str, column: Column, label: str, wrong: bool) -> Markup:
        cell = self.rows[id].get(column.key, "")
        ticked = yes_or_no(cell) if column.kind == "flag" else None
        key = f"cell {self.key} {id} {column.key}"
        control = self.canvas.as_typed(
            key, partial(self._set, id, column, None if column.kind == "flag" else key)
        )
        about: dict[str, object] = {
            "name": key,
            "aria-label": label,
            "aria-invalid": wrong,
            "autocomplete": "off",
        }
        if ticked is not None:
            return el("input", control, about, type="checkbox", value=TICKED, checked=ticked)
        about |= {"maxlength": MOST_LETTERS, "spellcheck": "false"}
        if column.kind == "list":
            return el("textarea", control, about, cell, rows=1)
        keypad = "numeric" if column.kind == "number" else None
        return el("input", control, about, type="text", value=cell, inputmode=keypad)

    def _set(self, id: str, column: Column, key: str | None, values: Values) -> None:
        typed = tidy(next(iter(values.values()), ""))[:MOST_LETTERS]
        cell = "no" if column.kind == "flag" and not typed else typed
        if cell != self.rows[id].get(column.key, ""):
            self.change(self.rows | {id: self.rows[id] | {column.key: cell}}, key)

    def _delete(self, id: str) -> None:
        self.change({other: row for other, row in self.rows.items() if other != id}, None)
