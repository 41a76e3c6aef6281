"""Playing on several devices: opening or joining a table, waiting at it, the game, and its review."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from markupsafe import Markup

from pizzabattle.app.files import Files
from pizzabattle.app.router import Page, Router
from pizzabattle.app.sharing import qr_code
from pizzabattle.classroom.games.names import Names
from pizzabattle.classroom.games.shared import GameCopy, Seat, SharedGame
from pizzabattle.classroom.games.tables import TOURNAMENT, Tables, topic
from pizzabattle.classroom.pages.deals import deal, deal_fields
from pizzabattle.classroom.pages.seat import SeatScreen
from pizzabattle.classroom.room import Room, visitors_topic
from pizzabattle.i18n.text import Catalogue, catalogue, phrase
from pizzabattle.render.canvas import Canvas, Values
from pizzabattle.render.fields import entry
from pizzabattle.render.markup import el, glyph, join
from pizzabattle.study.seat_names import LONGEST
from pizzabattle.study.study import Study

PAGE = "together"
MOST_LISTED = 10
_ADVISING = ("play", "analyse", "editor", "record", "lab")
"""The pages on which one could ask the computer about a position."""


def as_study(shared: SharedGame, names: Names, t: Catalogue) -> Study:
    """A finished game, at its end."""
    study = GameCopy(shared).study
    study.seat_names = names.at(shared, t)
    return study


class TogetherPage(Page):
    """The game stays in here until it is over. It is never the explorer's, which is saved and analysed."""

    has_own_games = True

    def __init__(
        self, room: Room, visitor: str, files: Files, router: Router, address: Callable[[], str]
    ) -> None:
        self.visitor, self.files, self.shell, self.router = visitor, files, files.shell, router
        self.tables, self.names, self.address = Tables(room), Names(room), address
        self.shared: SharedGame | None = None
        self.seated: SeatScreen | None = None
        self._drafts = self.shell.drafts

    @property
    def topics(self) -> set[str]:
        """The news that this page depends on."""
        topics = {TOURNAMENT, visitors_topic(self.visitor)}
        if shared := self.shared:
            topics |= {topic(shared.code), *(visitors_topic(seat.visitor) for seat in shared.seats)}
        return topics

    @property
    def is_playing(self) -> bool:
        return bool(self.shared and not (self.shared.is_waiting or self.shared.scores))

    def enter(self, place: str) -> None:
        """A place is a table's code, as its QR code gives it."""
        if place:
            self.router.at = PAGE  # A refusal is shown here too.
            self._join({"code": place})

    def catch_up(self) -> None:
        """It runs on every page, since a game that begins calls its players."""
        was_playing = self.is_playing and self.shared and self.shared.code
        was_in_a_round = self.shared and self.shared.round
        self.shared = shared = self.tables.current(self.visitor)
        if not shared or shared.is_waiting:
            self.seated = None
        elif not (self.seated and self.seated.shared.code == shared.code):
            self.seated = SeatScreen(self.shell, self.tables, shared, shared.seat_of(self.visitor) or 0)
        if shared and self.is_playing and was_playing != shared.code:
            self.shell.close()
            self.router.go(PAGE)
            if was_playing and shared.round and not was_in_a_round:
                self.shell.tell(phrase("together-other-waits"))
            elif was_in_a_round and not shared.round:
                self.shell.tell(phrase("together-other-goes-on"))
        elif self.is_playing and self.router.at in _ADVISING:
            self.shell.tell(phrase("together-no-advice"))
            self.router.go(PAGE)

    def update(self) -> None:
        self.names.give(self.visitor)
        if self.seated and self.shared:
            self.seated.follow(self.shared)

    def _open(self, values: Values) -> None:
        study = deal(values, self.shell.host.cards)[0]
        with self.tables.room.changing():
            self.tables.check_free(self.visitor)
            self.tables.open(study, [Seat(self.visitor), *[Seat()] * (len(study.scores) - 1)])

    def _join(self, values: Values) -> None:
        self.names.give(self.visitor)
        self.tables.join(values.get("code", ""), self.visitor)

    def _review(self, shared: SharedGame) -> None:
        study = as_study(shared, self.names, catalogue(self.shell.language))

        def arrive() -> None:
            self.files.unsaved = True
            self.router.go("analyse/review")

        self.tables.get_up(shared.code, self.visitor)
        paused = self.tables.current(self.visitor)
        if not paused or paused.scores:  # Otherwise that game goes on, and the Analyse page stays closed.
            self.files.replace(study, arrive)

    def way_back(self, canvas: Canvas) -> Markup | None:
        """For the other pages, while a game is on."""
        if not self.is_playing or self.router.at == PAGE:
            return None
        back = partial(self.router.go, PAGE)
        return canvas.button(".pill.to-class", "to game", back, glyph("right"), canvas.t("together-back"))

    def draw(self, canvas: Canvas) -> Markup:
        if self.names.is_wanted(self.visitor):
            return el(".room.lobby.alone", el("section", self._name_form(canvas)))
        if self.seated and self.shared:
            return self.seated.screen(canvas, self._closing(canvas, self.shared))
        return el(".room.lobby", self._waiting(canvas, self.shared) if self.shared else self._lobby(canvas))

    def _name_form(self, canvas: Canvas) -> Markup:
        def choose(values: Values) -> None:
            self.names.choose(self.visitor, values.get("name", ""))

        t, draft = canvas.t, self._drafts.form("player name")
        name = entry(t("together-name"), "name", draft.values.get("name", ""), maxlength=LONGEST)
        send = el("button.pill.main", t("keep"))
        form = el("form.stacked", draft.sent_to(canvas, "player name", choose), name, send)
        return join(el("h2", t("together-name-title")), el("p", t("together-name-text")), form)

    def _closing(self, canvas: Canvas, shared: SharedGame) -> Markup:
        t, up = canvas.t, partial(self.tables.get_up, shared.code, self.visitor)
        if not shared.scores:
            return Markup()
        done = canvas.button(".pill", "get up", up, t("together-get-up"))
        if self.tables.is_held_back(shared):
            return join(el("p", t("together-held-back")), done)
        return join(
            canvas.button(".pill.main", "review", partial(self._review, shared), t("review-open")), done
        )

    def _lobby(self, canvas: Canvas) -> Iterator[Any]:
        t, joining, opening = canvas.t, self._drafts.form("join table"), self._drafts.form("open table")
        typing = {"autocapitalize": "none", "autocomplete": "off", "spellcheck": "false", "maxlength": 12}
        code = entry(t("together-code"), "code", joining.values.get("code", ""), **typing)
        forget = partial(self.names.forget, self.visitor)
        rename = self.names.is_own(self.visitor) and canvas.button(
            ".link", "rename", forget, t("together-rename")
        )
        yield el(
            "section",
            el("h2", t("together-join-title")),
            el("p.soft", t("together-called", name=self.names.of(self.visitor)), " ", rename),
            el(
                "form.stacked",
                joining.sent_to(canvas, "join table", self._join),
                code,
                el("button.pill.main", t("together-join")),
            ),
        )
        yield el(
            "section",
            el("h2", t("together-open-title")),
            el(
                "form.stacked",
                opening.sent_to(canvas, "open table", self._open, lasting=True),
                el(".fields", deal_fields(t, opening.values, self.shell.host.cards, most_players=4)),
                el("button.pill.main", t("together-open")),
            ),
        )
        if finished := self.tables.finished(self.visitor, MOST_LISTED):
            rows = (self._past(canvas, each) for each in finished)
            yield el("section.results", el("h2", t("together-yours")), el("ul.sitting", rows))

    def _past(self, canvas: Canvas, shared: SharedGame) -> Markup:
        t, held = canvas.t, self.tables.is_held_back(shared)
        sides = zip(self.names.at(shared, t), shared.scores or (), strict=False)
        result = " · ".join(f"{name or t('together-computer')} {score}" for name, score in sides)
        review = None if held else partial(self._review, shared)
        button = canvas.button(".pill", f"review {shared.code}", review, t("review-open"))
        return el("li", el("span", result), button)

    def _waiting(self, canvas: Canvas, shared: SharedGame) -> Iterator[Any]:
        t, link = canvas.t, f"{self.address()}#/{PAGE}/{shared.code}"
        typed = el("p.typed", el("b", shared.code))
        yield el(
            "section", el(".invitation", qr_code(link, t("room-code")), el("p", t("together-scan")), typed)
        )

        def row(at: int, seat: Seat) -> Markup:
            if not seat.is_free:
                return el(
                    "li", el("b", self.names.of(seat.visitor) if seat.visitor else t("together-computer"))
                )
            fill = partial(self._seat_computer, shared.code, at)
            button = canvas.button(".pill", f"computer {at}", fill, t("together-seat-computer"))
            return el("li", el("span.soft", t("together-free")), button)

        up = partial(self.tables.get_up, shared.code, self.visitor)
        yield el(
            "section",
            el("h2", t("together-waiting", count=sum(seat.is_free for seat in shared.seats)), role="status"),
            el("ul.sitting", (row(*each) for each in enumerate(shared.seats))),
            canvas.button(".pill.quiet", "get up", up, t("together-get-up")),
        )

    def _seat_computer(self, code: str, at: int) -> None:
        with self.tables.room.changing():
            if self.tables.get(code).seats[at].is_free:
                self.tables.hand_over(code, [at])
