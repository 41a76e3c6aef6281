"""Your own cards: the template, your files, and the tables to type in."""

from __future__ import annotations

from base64 import b64decode
from collections.abc import Callable, Mapping
from functools import partial

from markupsafe import Markup

from pizzabattle.app.cards.card_table import CardTable, Rows, new_rows
from pizzabattle.app.cards.own_cards import OwnCards
from pizzabattle.app.router import Page
from pizzabattle.app.shell import Shell
from pizzabattle.cardsets.box import TEXT_FILES, Checked, Draft, located, to_csv, to_workbook, used_columns
from pizzabattle.cardsets.spreadsheets import MOST_BYTES, WORKBOOK_TYPE, read_sheets
from pizzabattle.cardsets.tables import Layout, Table, find_tables, missing
from pizzabattle.engine.errors import InvalidSetup
from pizzabattle.engine.reading import tidy
from pizzabattle.i18n.text import Phrase, phrase
from pizzabattle.render.canvas import Canvas, Values
from pizzabattle.render.fields import select
from pizzabattle.render.markup import el, glyph, state


class CardsPage(Page):
    def __init__(self, own: OwnCards, shell: Shell, new_game: Callable[[str], object]) -> None:
        self.own, self.shell, self.new_game = own, shell, new_game
        self._typing_in: str | None = None
        self._restarts = 0
        self._refused: dict[str, Phrase] = {}
        """Kept in sight, since of two files that are chosen together the second replaces the notice."""
        self._all_columns = shell.storage.slot("all columns", str, "tab")

    def _now(self) -> tuple[Draft, Checked]:
        """The visitor's tables, or until they have any, the default set's."""
        if self.own.kept:
            return self.own.kept
        draft = self.own.box.draft(next(iter(self.own.choices().values())).cards)
        return draft, self.own.box.check(draft)

    # Changing

    def _change(self, tables: Mapping[str, Rows], cell: str | None = None) -> None:
        """All that is typed into one `cell` in a row is one step to undo."""
        draft = self._now()[0]
        ids = self.own.ids(draft) | {key: list(rows) for key, rows in tables.items()}
        draft = draft | {key: list(rows.values()) for key, rows in tables.items()}
        self.own.keep(draft, ids, new_step=cell is None or cell != self._typing_in)
        self._typing_in = cell

    def _replace(self, tables: Draft) -> None:
        self._change({key: new_rows(rows) for key, rows in tables.items()})

    def _set_rows(self, table: str, rows: Rows, cell: str | None = None) -> None:
        self._refused.clear()
        self._change({table: rows}, cell)

    def _undo(self) -> None:
        self._typing_in = None
        self.own.slot.undo()

    def _start_from(self, values: Values) -> None:
        self._restarts += 1
        self._refused.clear()
        if values.get("from") == "empty":
            self._replace({layout.key: [{}] for layout in self.own.box.layouts})
        elif choice := self.own.choices().get(values.get("from", "")):
            self._replace(self.own.box.draft(choice.cards))

    def _open(self, values: Values) -> None:
        name = tidy(values.get("name", ""))[:80]
        self._refused.pop(name, None)
        try:
            tables = self._read(name, values)
        except InvalidSetup as error:
            self._refused[name] = error.causes[0]
            raise
        self._replace({key: list(table.rows.values()) for key, table in tables.items()})
        if faults := [located(fault, tables) for fault in self._now()[1].faults if fault.table in tables]:
            raise InvalidSetup(*faults)
        self.shell.tell(
            phrase("cards-opened", file=name, tables=[phrase(f"cards-table-{k}") for k in tables])
        )

    def _read(self, name: str, values: Values) -> dict[str, Table]:
        layouts = self.own.box.layouts
        if "base64" not in values:
            raise InvalidSetup(phrase("table-too-big", file=name, megabytes=MOST_BYTES // 1_000_000))
        try:
            content = b64decode(values["base64"])
        except ValueError:
            raise InvalidSetup(phrase("table-unreadable", file=name)) from None
        sheets = read_sheets(name, content)
        tables = find_tables(sheets, layouts)
        # A CSV file has one table. A workbook of several sheets should have them all.
        defects = [missing(each, name) for each in layouts if each.key not in tables]
        defects = defects if len(sheets) > 1 or not tables else []
        if defects := defects + [defect for table in tables.values() for defect in table.defects]:
            raise InvalidSetup(*defects)
        return tables

    def _play(self) -> None:
        self.new_game("own" if self.own.kept else "")

    # Drawing

    def draw(self, canvas: Canvas) -> Markup:
        if self.own.study.spec.load_box is None:
            return el("p.not-for-this-game", canvas.t("cards-none"))
        draft, checked = self._now()
        ids = self.own.ids(draft)

        def table(layout: Layout) -> Markup:
            columns = layout.columns if self._all_columns.get() else used_columns(layout, draft)
            change = partial(self._set_rows, layout.key)
            rows = dict(zip(ids[layout.key], draft[layout.key], strict=True))
            return CardTable(canvas, layout.key, columns, rows, change).draw(checked)

        side = el(".cards-side", self._files(canvas, draft), self._status(canvas, checked))
        return el(".cards-page", side, el(".cards-tables", map(table, self.own.box.layouts)))

    def _files(self, canvas: Canvas, draft: Draft) -> Markup:
        t, box = canvas.t, self.own.box

        def workbook() -> None:
            self.shell.download("cards.xlsx", to_workbook(box, draft), WORKBOOK_TYPE)

        def csv(name: str, layout: Layout) -> None:
            self.shell.download(name, to_csv(layout, draft), "text/csv")

        def csv_button(layout: Layout) -> Markup:
            name = f"{layout.key}.csv"
            return canvas.button(".pill.quiet", f"download {layout.key}", partial(csv, name, layout), name)

        downloads = (
            canvas.button(".pill", "download workbook", workbook, glyph("down"), t("cards-workbook")),
            el(".buttons", map(csv_button, box.layouts)),
        )
        picker = el(
            "input",
            canvas.on_file("open cards", self._open, MOST_BYTES),
            type="file",
            multiple=True,
            accept=",".join((".xlsx", *TEXT_FILES)),
        )
        starts = {key: t.say(choice.title) for key, choice in self.own.choices().items() if key != "own"}
        starts = {"": t("cards-start-choose"), "empty": t("cards-start-empty")} | starts
        more = partial(self._all_columns.put, "" if self._all_columns.get() else "yes")
        undo = self._undo if self.own.slot.can_undo else None
        tools = (
            canvas.button(".pill.quiet", "undo", undo, glyph("undo"), t("cards-undo")),
            canvas.button(
                ".pill.quiet",
                "columns",
                more,
                t("cards-more-columns"),
                aria_pressed=state(bool(self._all_columns.get())),
            ),
        )
        # A new key after each choice makes this a new form, which shows "Choose…" again.
        restart = canvas.on_submit(f"restart {self._restarts}", self._start_from)
        return el(
            "section.cards-files",
            el("h2", t("page-cards")),
            el("p.soft", t("cards-about")),
            el("h3", t("cards-download", own=bool(self.own.kept))),
            downloads,
            el("h3", t("cards-open-title")),
            el("label.pill.picker", t("cards-open"), picker),
            el("p.soft", t("cards-open-hint")),
            el(
                "form",
                restart,
                canvas.on_change("start", self._start_from),
                select(t("cards-start"), "from", starts, ""),
            ),
            el(".buttons", tools),
        )

    def _status(self, canvas: Canvas, checked: Checked) -> Markup:
        t = canvas.t
        if checked.cards:
            head = (
                el("h3", glyph("tick"), t("cards-ready")),
                el("p", t.say(self.own.box.summary(checked.cards))),
            )
        else:
            head = el("h3", glyph("no"), t("cards-faults", count=len(checked.faults))), Markup()
        notes = (el("li", t.say(CardTable.placed(fault))) for fault in checked.faults or checked.warnings)
        play = canvas.button(
            ".pill.main", "play own", self._play if checked.cards else None, glyph("play"), t("cards-play")
        )
        refused = (el("p.file-refused", t("cards-refused", cause=each)) for each in self._refused.values())
        lost = (cause := self.own.unreadable) and el("p.file-refused", t.say(cause))
        told = el("div", lost, refused, head, el("ul", notes), role="status", tabindex=0)
        return el("section.cards-status", told, play, cls={"faulty": not checked.cards})
