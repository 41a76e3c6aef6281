"""The teacher's Class page: the way in, who has come, and how the lessons are going."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from markupsafe import Markup

from pizzabattle.app.router import Page, Router
from pizzabattle.app.sharing import qr_code
from pizzabattle.app.shell import Option, Shell
from pizzabattle.cardsets.spreadsheets import csv_bytes
from pizzabattle.classroom.games.tournament import Tournament
from pizzabattle.classroom.joining import join_addresses
from pizzabattle.classroom.kept_rooms import new_folder
from pizzabattle.classroom.pages.past_dialog import show_past_rooms
from pizzabattle.classroom.pages.tally import tally
from pizzabattle.classroom.results import Result, Results, Vote
from pizzabattle.classroom.room import TeachersRoom
from pizzabattle.i18n.text import Catalogue, phrase
from pizzabattle.render.canvas import Canvas, Values
from pizzabattle.render.fields import select
from pizzabattle.render.markup import el, glyph, join
from pizzabattle.study.links import is_local
from pizzabattle.teaching.course import Course

MOST_MISTAKES = 3
"""Shown for each lesson. The workbook has them all."""
_REMEDIES = ("network", "address", "firewall", "isolation", "https")


def invitation(t: Catalogue, address: str) -> Markup:
    place, _, code = address.removeprefix("http://").partition("/")
    typed = el("p.typed", el("span", f"{place}/"), el("b", code))
    return el(".invitation", qr_code(address, t("room-code")), el("p", t("room-scan")), typed)


class RoomPage(Page):
    def __init__(
        self, own_room: TeachersRoom, shell: Shell, router: Router, course: Callable[[], Course]
    ) -> None:
        self.own_room, self.room, self.shell, self.router, self.course = (
            own_room,
            own_room.room,
            shell,
            router,
            course,
        )
        self.results = Results(own_room)
        self._chosen = shell.storage.slot("class address", str)

    @property
    def address(self) -> str:
        addresses = join_addresses(self.room.door)
        chosen = self._chosen.get()
        return chosen if chosen and chosen in addresses else next(iter(addresses))

    def _choose(self, values: Values) -> None:
        self._chosen.put(values.get("address", ""))

    def draw(self, canvas: Canvas) -> Markup:
        t, door, address = canvas.t, self.room.door, self.address
        networks = {url: f"{url.split('/')[2]} · {name}" for url, name in join_addresses(door).items()}
        remedies = (el("li", t(f"room-try-{name}", port=str(door.port))) for name in _REMEDIES)
        joined = el(
            "section",
            el("h2", t("room-present", count=self.room.present), role="status"),
            el("p.soft", t("room-seats", seats=door.seats)),
            is_local(address) and el("p.comment", t("room-local")),
            el(
                "div",
                select(t("room-network"), "address", networks, address),
                canvas.on_change("network", self._choose),
            ),
            canvas.button(
                ".pill.main", "class teach", partial(self.router.go, "teach"), t("room-teach"), glyph("right")
            ),
            el(
                ".buttons",
                canvas.button(
                    ".pill", "class tournament", partial(self.router.go, "tournament"), t("room-tournament")
                ),
                canvas.button(
                    ".pill", "class together", partial(self.router.go, "together"), t("together-door")
                ),
            ),
            el("h3", t("room-try")),
            el("ul.remedies", remedies),
        )
        return el(".room", el("section", invitation(t, address)), joined, self._results(canvas))

    def _results(self, canvas: Canvas) -> Markup:
        t, button = canvas.t, canvas.button

        def vote(vote: Vote) -> Markup:
            # This page is often on the projector, so the tally waits for the reveal.
            given = t("room-open-vote", count=sum(count.pupils for count in vote.counts))
            answers = tally(t, vote.poll, vote.counts, marked=True) if vote.closed else given
            return el(
                "tr", el("th", vote.title, scope="row"), el("td", vote.poll.step.prompt(t)), el("td", answers)
            )

        def lesson(result: Result) -> Markup:
            slips = (
                el("li", el("span.soft", question), " ", t("room-slip", answer=answer, count=pupils))
                for question, answer, pupils in result.slips
            )
            cells = el("td", result.finished), el("td", el("ul", slips))
            return el("tr", el("th", result.lesson, scope="row"), cells)

        def table(title: str, columns: tuple[str, ...], rows: list[Markup]) -> Markup | None:
            heads = el("tr", (el("th", t(f"room-{name}"), scope="col") for name in columns))
            return (
                join(el("h3", t(title)), el("table", el("thead", heads), el("tbody", rows))) if rows else None
            )

        end = self._ask_to_end if self.own_room.pupils else None
        buttons = el(
            ".buttons",
            button(
                ".pill", "class workbook", partial(self._workbook, t), glyph("down"), t("marking-workbook")
            ),
            button(".pill.quiet", "class csv", partial(self._csv, t), t("room-csv")),
            button(".pill", "class new", end, t("room-new")),
            button(".pill", "class past", partial(show_past_rooms, self.shell, self.room), t("room-past")),
        )
        lessons = self.results.lessons(t, self.course(), MOST_MISTAKES)
        return el(
            "section.results",
            el("header", el("h2", t("room-results")), buttons),
            table("room-votes", ("lesson", "question", "answers"), [*map(vote, self.results.votes(t))]),
            table("room-lessons", ("lesson", "finished", "mistakes"), [*map(lesson, lessons)]),
        )

    def _workbook(self, t: Catalogue) -> None:
        sheets = {t("room-results"): self.results.rows(t, self.course()), **Tournament(self.room).sheets(t)}
        self.shell.download_workbook(t("room-file"), sheets)

    def _csv(self, t: Catalogue) -> None:
        self.shell.download(
            f"{t('room-file')}.csv", csv_bytes(self.results.rows(t, self.course())), "text/csv"
        )

    def _ask_to_end(self) -> None:
        def end() -> None:
            self.own_room.end_class(new_folder())
            show_past_rooms(self.shell, self.room)

        option = Option("end class", phrase("room-new"), end, ".pill.main")
        self.shell.confirm(phrase("room-new"), phrase("room-new-text"), option)
