"""The teacher's Class page: the way in, who has come, and how the lessons are going."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from markupsafe import Markup

from pizzabattle.app.router import Page, Router
from pizzabattle.app.sharing import qr_code
from pizzabattle.app.shell import Shell
from pizzabattle.cardsets.spreadsheets import csv_bytes
from pizzabattle.classroom.joining import join_addresses
from pizzabattle.classroom.polls import Poll
from pizzabattle.classroom.room import TeachersRoom
from pizzabattle.i18n.text import Catalogue
from pizzabattle.render.canvas import Canvas, Values
from pizzabattle.render.fields import select
from pizzabattle.render.markup import el, glyph
from pizzabattle.study.links import is_local
from pizzabattle.teaching.course import Course

MOST_MISTAKES = 3
"""Shown for each lesson. The CSV has them all."""
_REMEDIES = ("network", "address", "firewall", "isolation", "https")


class Slip(NamedTuple):
    question: str
    answer: str
    pupils: int


class Result(NamedTuple):
    lesson: str
    finished: int
    slips: list[Slip]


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

    @property
    def address(self) -> str:
        addresses = join_addresses(self.room.door)
        chosen = self.shell.stored.get("class address")
        return chosen if chosen and chosen in addresses else next(iter(addresses))

    def _choose(self, values: Values) -> None:
        self.shell.store("class address", values.get("address", ""))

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
            el("h3", t("room-try")),
            el("ul.remedies", remedies),
        )
        return el(".room", el("section", invitation(t, address)), joined, self._lessons(canvas))

    def _results(self, t: Catalogue, most: int | None = None) -> Iterator[Result]:
        course = self.course()
        finished, mistakes = self.own_room.finished(course.id), self.own_room.mistakes(course.id)
        for lesson in course:
            slips = []
            for mistake in [each for each in mistakes if each.lesson == lesson.id][:most]:
                poll = Poll(lesson.study, lesson.steps[mistake.step].node, live=False)
                question = t.own(poll.task.prompt if poll.task else None)
                slips.append(Slip(question, poll.words(mistake.answer, t), mistake.pupils))
            yield Result(t.own(lesson.title), finished.get(lesson.id, 0), slips)

    def _lessons(self, canvas: Canvas) -> Markup:
        t = canvas.t

        def row(result: Result) -> Markup:
            slips = (
                el(
                    "li",
                    el("span.soft", slip.question),
                    " ",
                    t("room-slip", answer=slip.answer, count=slip.pupils),
                )
                for slip in result.slips
            )
            return el(
                "tr",
                el("th", result.lesson, scope="row"),
                el("td", result.finished),
                el("td", el("ul", slips)),
            )

        heads = (el("th", t(f"room-{name}"), scope="col") for name in ("lesson", "finished", "mistakes"))
        save = canvas.button(".pill", "class csv", partial(self._download, t), glyph("down"), t("room-csv"))
        table = el(
            "table", el("thead", el("tr", heads)), el("tbody", map(row, self._results(t, MOST_MISTAKES)))
        )
        return el("section.results", el("header", el("h2", t("room-lessons")), save), table)

    def _download(self, t: Catalogue) -> None:
        head = [t(f"room-{name}") for name in ("lesson", "finished", "question", "mistake", "pupils")]
        rows = [
            [result.lesson, result.finished, *slip]
            for result in self._results(t)
            for slip in [tuple(each) for each in result.slips] or [("", "", "")]
        ]
        self.shell.download(f"{t('room-file')}.csv", csv_bytes([head, *rows]), "text/csv")
