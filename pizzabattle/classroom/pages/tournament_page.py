"""The teacher's page of a tournament. It is for the projector, so it shows what an onlooker sees."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from markupsafe import Markup

from pizzabattle.app.job import Answer, Job
from pizzabattle.app.router import Page
from pizzabattle.app.shell import Option, Shell
from pizzabattle.classroom.games.mistakes import Search, costliest
from pizzabattle.classroom.games.shared import GameCopy, SharedGame
from pizzabattle.classroom.games.tables import secret_seed
from pizzabattle.classroom.games.tournament import Round, Tournament, places, standings
from pizzabattle.classroom.pages.deals import deal, deal_fields
from pizzabattle.classroom.pages.together_page import as_study
from pizzabattle.classroom.room import Room
from pizzabattle.engine.game import View
from pizzabattle.engine.secrets import ONLOOKER
from pizzabattle.engine.tree import Node
from pizzabattle.i18n.text import catalogue, phrase, signed
from pizzabattle.render.canvas import Canvas, Values
from pizzabattle.render.fields import is_ticked, select, tick_box
from pizzabattle.render.markup import el, glyph, join, mark, seat_colours
from pizzabattle.render.scene import Scene
from pizzabattle.study.study import Study

_STARTS = ("own", "same", "position")


class TournamentPage(Page):
    has_own_games = True

    def __init__(
        self,
        room: Room,
        shell: Shell,
        on_table: Study,
        present: Callable[[Study], object],
        invite: Callable[[], object],
    ) -> None:
        self.tournament, self.shell, self.on_table = Tournament(room), shell, on_table
        self.present, self.invite, self.names = present, invite, self.tournament.names
        self.draft = shell.drafts.form("tournament")
        self.games: list[SharedGame] = []
        self.large: str | None = None
        """The code of the game that fills the page."""
        self._copies: dict[str, GameCopy] = {}
        self._tiles: dict[str, tuple[object, Markup]] = {}
        self._job: Job[Search] = Job("mistake", shell.runner)
        self._searching: Round | None = None

    @property
    def dismiss(self) -> Callable[[], object] | None:
        return partial(setattr, self, "large", None) if self.large else None

    def update(self) -> None:
        self.round, self.games = self.tournament.round, self.tournament.games
        self.now = self.tournament.of_the_round(self.games)
        self._copies = {game.code: self._copies.get(game.code) or GameCopy(game) for game in self.now}
        self._tiles = {code: tile for code, tile in self._tiles.items() if code in self._copies}
        for game in self.now:
            copy = self._copies[game.code]
            copy.follow(game)
            copy.study.go_to(copy.line[-1])
            copy.study.seat_names = self.names.at(game, catalogue(self.shell.language))
        self.large = self.large if self.large in self._copies else None
        if (
            self._searching == self.round
            and (progress := self._search().progress).done
            and not progress.error
        ):
            self._searching = None
            if progress.latest and progress.latest.worst:
                self.present(progress.latest.worst.to_present())
            else:
                self.shell.tell(phrase("tournament-no-mistake"))

    @property
    def _is_on(self) -> bool:
        return not all(game.scores for game in self.now)

    def _start(self, after: Round, values: Values) -> None:
        study, options = deal(values, self.shell.host.cards)
        if values.get("start") == "position":
            study = Study.at(self.on_table.spec, self.on_table.state, secret_seed())
        self.tournament.start_round(after, study, options if values.get("start", "own") == "own" else None)

    def _choices(self) -> Iterator[Node]:
        """The moves that pupils made themselves."""
        for game in self.now:
            for node in self._copies[game.code].line:
                if (
                    node.seat is not None
                    and game.seats[node.seat].visitor
                    and node.depth not in game.stood_in
                ):
                    yield node

    def _search(self) -> Answer[Search]:
        spec = self._copies[self.now[0].code].study.spec
        return self._job.ask(
            self.round.start, lambda: costliest(spec, [*self._choices()]), lambda: bool(self._searching)
        )

    def _ask_to_end(self) -> None:
        end = Option("really end", phrase("tournament-end"), self.tournament.end_round, ".pill.main")
        self.shell.confirm(phrase("tournament-end"), phrase("tournament-end-text"), end)

    def _ask_afresh(self) -> None:
        start = Option(
            "really afresh", phrase("tournament-afresh"), self.tournament.start_afresh, ".pill.main"
        )
        self.shell.confirm(phrase("tournament-afresh"), phrase("tournament-afresh-text"), start)

    # Drawing

    def draw(self, canvas: Canvas) -> Markup:
        t = canvas.t
        if self.large:
            return self._large(canvas, next(game for game in self.now if game.code == self.large))
        title = t("tournament-round-number", number=self.round.number) if self.now else t("tournament-title")
        controls = self._during(canvas) if self._is_on else self._between(canvas)
        invite = canvas.button(".pill.quiet", "invite", self.invite, t("tournament-invite"))
        head = el("section.round", el("header", el("h2", title), invite), controls)
        tiles = (self._tile(canvas, number, game) for number, game in enumerate(self.now, 1))
        beside = el(".beside", head, self._standings(canvas))
        hint = not self.now and el("p.soft", t("tournament-text"))
        return el(".tournament", beside, el(".all-tables", tiles, hint))

    def _during(self, canvas: Canvas) -> Iterator[Any]:
        t, late = canvas.t, len(self.tournament.unseated(self.now))
        yield el("p", t("tournament-playing", count=sum(not game.scores for game in self.now)), role="status")
        seat = partial(canvas.button, ".pill.main", "seat late", self.tournament.seat_the_rest)
        end = canvas.button(".pill", "end round", self._ask_to_end, t("tournament-end"))
        yield el(".buttons", bool(late) and seat(t("tournament-late", count=late)), end)

    def _between(self, canvas: Canvas) -> Iterator[Any]:
        t, values, button = canvas.t, self.draft.values, canvas.button

        def ask_names(chosen: Values) -> None:
            self.names.are_real = is_ticked(chosen, "real")

        if self._searching == self.round:
            search = self._search()
            yield search.status(canvas, search.latest.share if search.latest else 0)
        elif self.now:
            look = partial(setattr, self, "_searching", self.round)
            yield button(".pill", "costliest", look, glyph("search"), t("tournament-mistake"))
        starts = {each: t(f"tournament-start-{each}") for each in _STARTS}
        dealt = values.get("start") != "position"
        count = len(self.tournament.unseated(()))
        yield el(
            "form.stacked",
            self.draft.sent_to(
                canvas, f"start round {self.round.number + 1}", partial(self._start, self.round), lasting=True
            ),
            select(t("tournament-start"), "start", starts, values.get("start")),
            dealt and el(".fields", deal_fields(t, values, self.shell.host.cards, most_players=2)),
            not dealt and el("p.soft", t("tournament-position-text")),
            el("button.pill.main", t("tournament-pair", count=count, number=self.round.number + 1)),
        )
        real = tick_box(t("tournament-real-names"), "real", self.names.are_real)
        yield el("div", canvas.on_change("real names", ask_names), real)

    def _standings(self, canvas: Canvas) -> Markup | None:
        t, records = canvas.t, standings(self.games)
        if not records:
            return None
        heads = (
            el("th", t(f"tournament-{name}"), scope="col") for name in ("place", "name", "points", "margin")
        )
        rows = (
            el(
                "tr",
                el("td", place),
                el("th", self._name(canvas, each.visitor), scope="row"),
                el("td", el("b", f"{each.points:g}".replace(".5", "½").removeprefix("0") or "0")),
                el("td", signed(each.margin)),
            )
            for place, each in zip(places(records), records, strict=True)
        )

        def workbook() -> None:
            self.shell.download_workbook(t("tournament-file"), self.tournament.sheets(t))

        download = canvas.button(
            ".pill", "tournament workbook", workbook, glyph("down"), t("marking-workbook")
        )
        afresh = not self._is_on and canvas.button(
            ".pill.quiet", "afresh", self._ask_afresh, t("tournament-afresh")
        )
        table = el("table", el("thead", el("tr", heads)), el("tbody", rows))
        return el("section", el("h2", t("tournament-standings")), table, el(".buttons", download, afresh))

    def _name(self, canvas: Canvas, visitor: str) -> Markup | str:
        """One that a pupil typed can be sent back."""
        name = self.names.of(visitor)
        if not self.names.is_own(visitor):
            return name
        again = Option("really rename", phrase("tournament-rename"), partial(self.names.forget, visitor))
        question = phrase("tournament-rename"), phrase("tournament-rename-text", name=name)
        ask = partial(self.shell.confirm, *question, again)
        return canvas.button(".link", f"rename {name}", ask, name, title=canvas.t("tournament-rename"))

    def _scene(self, canvas: Canvas, game: SharedGame) -> Scene[View]:
        study = self._copies[game.code].study
        return Scene.of(Canvas(canvas.t, live=False), study.game, study.node, ONLOOKER, cast=study.cast)

    def _tile(self, canvas: Canvas, number: int, game: SharedGame) -> Markup:
        t, study = canvas.t, self._copies[game.code].study
        looks = study.node, study.seat_names, t
        if (
            game.code not in self._tiles or self._tiles[game.code][0] != looks
        ):  # A class has many, and few change.
            scene = self._scene(canvas, game)
            picture = (
                _result(scene, game.scores) if game.scores else study.spec.artist.standing(scene, scene.view)
            )
            self._tiles[game.code] = (
                looks,
                el("div", picture, style=seat_colours(study.game.seats(study.state))),
            )
        title = el("b", t("tournament-table-number", number=number))
        state = t("tournament-over") if game.scores else t("story-step", number=len(game.moves))
        enlarge = canvas.button(".link", f"table {number}", partial(setattr, self, "large", game.code), title)
        head = el("header", enlarge, el("span.soft", state), self._present(canvas, game, f"present {number}"))
        return el("article", head, self._tiles[game.code][1], cls={"over": game.scores})

    def _present(self, canvas: Canvas, game: SharedGame, key: str) -> Markup | None:
        """Not while others may be playing the same cards."""
        if not game.scores or (self._is_on and self.round.options is None):
            return None

        def present() -> None:
            study = as_study(game, self.names, canvas.t)
            first, second = study.cast.names
            study.title = canvas.t("tournament-pairing", number=self.round.number, first=first, second=second)
            study.go_to(study.chapter)
            study.name_branch(study.title)
            self.present(study)

        return canvas.button(".pill", key, present, glyph("play"), canvas.t("tournament-present"))

    def _large(self, canvas: Canvas, game: SharedGame) -> Markup:
        t, scene, study = canvas.t, self._scene(canvas, game), self._copies[game.code].study
        back = canvas.button(
            ".pill.main", "all tables", self.dismiss, t("tournament-all"), data_keys="Escape"
        )
        tables = self.tournament.tables
        stand_ins = (
            canvas.button(
                ".pill",
                f"replace {seat}",
                partial(tables.hand_over, game.code, [seat]),
                t("tournament-replace", who=study.cast.names[seat]),
            )
            for seat in (() if game.scores else tables.away(game))
        )
        buttons = el(".table-question", back, self._present(canvas, game, "present large"), stand_ins)
        return join(el(".onlooker", study.spec.artist.board(scene, inert=True)), buttons)


def _result(scene: Scene[View], scores: Sequence[int]) -> Markup:
    rows = (
        el("li", mark(seat), scene.name(seat), el("b", points), cls={"won": points == max(scores)})
        for seat, points in enumerate(scores)
    )
    return el("ul.sitting", rows)
