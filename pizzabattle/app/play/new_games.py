"""Starting a game: the short first one, the demo, or one chosen in a form. And changing who plays."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from markupsafe import Markup

from pizzabattle.ai.computers import USUAL
from pizzabattle.app.board.autoplay import SPEEDS
from pizzabattle.app.board.board import Board
from pizzabattle.app.board.scene import turn_to
from pizzabattle.app.cards.own_cards import OwnCards
from pizzabattle.app.drafts import Form
from pizzabattle.app.files import Files
from pizzabattle.app.router import Router
from pizzabattle.app.shell import Shell
from pizzabattle.engine.errors import InvalidSetup
from pizzabattle.engine.game import Json
from pizzabattle.engine.secrets import ALL_CARDS
from pizzabattle.i18n.text import Catalogue, Term, phrase
from pizzabattle.render.canvas import Canvas, Values
from pizzabattle.render.fields import TICKED, entry, is_ticked, select, tick_box
from pizzabattle.render.markup import el
from pizzabattle.spec.game_spec import AnySpec
from pizzabattle.study.championship import KEY as CHAMPIONSHIP
from pizzabattle.study.championship import new_championship
from pizzabattle.study.document import Document
from pizzabattle.study.seat_names import LONGEST
from pizzabattle.study.seating import CHOICES, PERSON
from pizzabattle.study.starting import new_game
from pizzabattle.study.study import Study


class NewGames:
    def __init__(self, board: Board, shell: Shell, router: Router, files: Files, own_cards: OwnCards) -> None:
        self.board, self.shell, self.router, self.files, self.own_cards = (
            board,
            shell,
            router,
            files,
            own_cards,
        )
        self.study = board.study
        dealt_for_show = shell.host.whole_page or shell.host.first == "home"
        self.offered: Document | None = self.study.document if dealt_for_show else None
        """The deal that lies on the table only so that a first screen has a game."""

    @property
    def table_is_bare(self) -> bool:
        return self.study.document is self.offered and not (self.files.unsaved or self.study.node.line()[1:])

    @property
    def _draft(self) -> Form:
        return self.shell.drafts.form(f"new game {self.study.spec.id}")

    def _card_fields(self, canvas: Canvas) -> Markup | None:
        def edit() -> None:
            self.shell.close()
            self.router.go("cards")

        titles = {key: canvas.t.say(choice.title) for key, choice in self.own_cards.choices().items()}
        if not titles:
            return None
        field = select(canvas.t("cards-set"), "cards", titles, self._draft.values.get("cards"))
        return el(
            ".fields.card-choice", field, canvas.button(".pill", "own cards", edit, canvas.t("cards-link"))
        )

    def switch_game(self, game: str, then: Callable[[], object]) -> None:
        study = new_game(game)
        study.seat([PERSON] + [USUAL] * (len(study.scores) - 1))
        self.offered = study.document
        self.files.replace(study, then)

    def first_game(self) -> None:
        study = new_game(self.study.spec.id, **self.study.spec.first_game)
        self._start(study, [PERSON] + [USUAL] * (len(study.scores) - 1), open_hands=True)

    def easy_game(self, spec: AnySpec) -> None:
        """The short game against the weakest computer, for someone who has just been guided through one."""
        study = new_game(spec.id, **{**spec.first_game, "seed": None})
        self._start(study, [PERSON] + ["beginner"] * (len(study.scores) - 1), open_hands=False)

    def demo(self) -> None:
        study = new_game(self.study.spec.id, **self.study.spec.demo_game)
        study.play_out()
        study.go_to(study.chapter)
        self._start(study, [USUAL] * len(study.scores), open_hands=True)

    def _start(self, study: Study, players: Sequence[str], open_hands: bool) -> None:
        study.seat(players)
        study.look(ALL_CARDS if open_hands else None)
        self.files.replace(study)

    def choose(self, cards: str | None = None) -> None:
        """Open the form, perhaps at the key of a card set."""
        if cards is not None:
            self._draft.keep({"cards": cards})
        self.shell.show_form(phrase("new-game"), self._form, ".wide")

    def _form(self, canvas: Canvas) -> Markup:
        game, t, values = self.study.game, canvas.t, self._draft.values
        own, names = self.study.spec.artist.new_game_fields(self.own_cards.filled_in(values), t)
        players = [values.get(f"seat {seat}", USUAL if seat else PERSON) for seat in range(len(names))]
        seed = entry(
            t("new-seed"), "seed", values.get("seed", ""), inputmode="numeric", placeholder=t("new-seed-any")
        )
        rulings = (
            select(
                t(f"{game.id}-ruling-{ruling}"),
                f"ruling {ruling}",
                {r: t(f"{game.id}-reading-{ruling}-{r}") for r in readings},
                values.get(f"ruling {ruling}"),
            )
            for ruling, readings in game.readings.items()
        )
        # What was chosen for the last game holds for this one too, and so must be in sight.
        unusual = bool(values.get("seed")) or any(
            values.get(f"ruling {ruling}", usual) != usual for ruling, (usual, *_) in game.readings.items()
        )
        return el(
            "form",
            self._draft.sent_to(canvas, "deal", self._deal, lasting=True),
            el(".fields", self._seat_fields(t, names, players)),
            self._card_fields(canvas),
            own,
            tick_box(t("championship-new"), CHAMPIONSHIP, is_ticked(values, CHAMPIONSHIP)),
            el(
                "details.rare",
                el("summary", t("new-rare")),
                el(".fields", seed),
                bool(game.readings)
                and el("fieldset", el("legend", t("new-rulings")), el(".fields.long", rulings)),
                open=unusual,
            ),
            el(
                ".buttons",
                tick_box(t("new-open-hands"), "open", is_ticked(values, "open")),
                el("button.pill.main", t("new-deal")),
            ),
        )

    def _seat_fields(self, t: Catalogue, names: Sequence[Term], players: Sequence[object]) -> list[Markup]:
        options = {choice: t(f"player-{choice}") for choice in CHOICES}
        return [
            select(
                t.name(name),
                f"seat {seat}",
                options | ({"own": t("player-own")} if callable(player) else {}),
                "own" if callable(player) else player,
            )
            for seat, (name, player) in enumerate(zip(names, players, strict=True))
        ]

    def _deal(self, values: Values) -> None:
        game = self.study.game
        seed = values.get("seed", "").strip()
        if seed and not (seed.isascii() and seed.isdigit() and len(seed) < 16):
            raise InvalidSetup(phrase("error-seed", seed=seed[:30]))
        rules = {
            ruling: values.get(f"ruling {ruling}", readings[0]) for ruling, readings in game.readings.items()
        }
        options: Json = {"rules": rules} if rules else {}
        study = (new_championship if is_ticked(values, CHAMPIONSHIP) else new_game)(
            game.id,
            seed=int(seed) if seed else None,
            **options,
            **self.study.spec.artist.new_game_options(self.own_cards.filled_in(values)),
        )
        players = [values.get(f"seat {seat}", USUAL) for seat in range(len(study.scores))]
        self._start(study, players, is_ticked(values, "open"))

    def reseat(self) -> None:
        self.shell.show_form(phrase("players"), self._seats_form)

    def _seats_form(self, canvas: Canvas) -> Markup:
        board, t = self.board, canvas.t
        now = [board.computer(seat) or PERSON for seat in board.seats]
        names = [name or "" for name in board.study.seat_names]

        def keep(values: Values) -> None:
            if (called := [values.get(f"name {seat}", "") for seat in board.seats]) != names:
                board.study.seat_names = called
            chosen = [values.get(f"seat {seat}", "own") for seat in board.seats]
            players = [old if new == "own" else new for old, new in zip(now, chosen, strict=True)]
            alone = is_ticked(values, "alone") and set(players) == {PERSON}
            seating = board.seating.changed([] if alone else players, len(board.seats))
            if values.get("speed") in SPEEDS:
                board.playback.speed = values["speed"]
            self.shell.close()
            turn_to(board, self.shell, seating)

        blank = {f"seat {seat}": "own" if callable(player) else player for seat, player in enumerate(now)}
        blank |= {"speed": board.playback.speed} | ({} if board.seating.players else {"alone": TICKED})
        blank |= {f"name {seat}": name for seat, name in enumerate(names)}
        draft = self.shell.drafts.form("players", blank)
        values = draft.values
        shown = [old if (new := values[f"seat {seat}"]) == "own" else new for seat, old in enumerate(now)]
        speed = select(t("speed"), "speed", {each: t(f"speed-{each}") for each in SPEEDS}, values["speed"])
        fields = el(".fields", self._seat_fields(t, board.study.game.seats(board.study.state), shown), speed)
        name_fields = (
            entry(
                t("players-name", who=colour),
                f"name {seat}",
                values.get(f"name {seat}", ""),
                maxlength=LONGEST,
            )
            for seat, colour in enumerate(board.study.game.seats(board.study.state))
        )
        alone = tick_box(t("players-alone"), "alone", is_ticked(values, "alone"))
        seed = el("p.soft", t("players-seed", seed=str(board.study.seed)))
        return el(
            "form",
            draft.sent_to(canvas, "seat", keep),
            fields,
            el(".fields", name_fields),
            alone,
            el(".buttons", seed, el("button.pill.main", t("keep"))),
        )
