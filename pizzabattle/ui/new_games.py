"""Starting a game: the short first one, the demo, or one chosen in a form. And changing who plays."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from markupsafe import Markup

from pizzabattle.core.canvas import Canvas, Values
from pizzabattle.core.championship import KEY as CHAMPIONSHIP
from pizzabattle.core.championship import new_championship
from pizzabattle.core.errors import InvalidSetup
from pizzabattle.core.fields import entry, select, tick_box
from pizzabattle.core.markup import el
from pizzabattle.core.new_game import new_game
from pizzabattle.core.secrets import ALL_CARDS
from pizzabattle.core.study import Study
from pizzabattle.core.text import Catalogue, Term, phrase
from pizzabattle.ui.own_cards import CardChoice, OwnCards
from pizzabattle.ui.pace import SPEEDS
from pizzabattle.ui.sitting import PERSON

if TYPE_CHECKING:
    from pizzabattle.ui.visit import Visit

_COMPUTER = "rule-of-thumb"


class NewGames:
    def __init__(self, visit: Visit) -> None:
        self.visit, self.files, self.sitting, self.shell = visit, visit.files, visit.sitting, visit.shell
        self.own_cards = OwnCards(visit.study, visit.shell)
        self.values: Values = {}

    def card_sets(self) -> dict[str, CardChoice]:
        """Every set on offer, by the key that a form carries. The default is first."""
        return self.own_cards.choices()

    def _with_cards(self, values: Values) -> dict[str, Any]:
        """The form's values, with the set itself in place of its key."""
        sets = self.card_sets()
        chosen = sets.get(values.get("cards", "")) or next(iter(sets.values()), None)
        return {**values, "cards": chosen and chosen.cards}

    def _card_fields(self, canvas: Canvas) -> Markup | None:
        def edit() -> None:
            self.shell.close()
            self.visit.go("cards")

        titles = {key: canvas.t.say(choice.title) for key, choice in self.card_sets().items()}
        if not titles:
            return None
        field = select(canvas.t("cards-set"), "cards", titles, self.values.get("cards"))
        return el(
            ".fields.card-choice", field, canvas.button(".pill", "own cards", edit, canvas.t("cards-link"))
        )

    def first_game(self) -> None:
        game = self.sitting.study.game
        study = new_game(game.id, **game.artist.first_game)
        self._start(study, [PERSON] + [_COMPUTER] * (len(study.scores) - 1), open_hands=True)

    def demo(self) -> None:
        game = self.sitting.study.game
        study = new_game(game.id, **game.artist.demo_game)
        study.play_out()
        study.go_to(study.chapter)
        self._start(study, [_COMPUTER] * len(study.scores), open_hands=True)

    def _start(self, study: Study, players: Sequence[str], open_hands: bool) -> None:
        def sit_down() -> None:
            self.sitting.seat(players)
            self.sitting.viewpoint = ALL_CARDS if open_hands else None

        self.files.replace(study, sit_down)

    def choose(self) -> None:
        self.shell.show(phrase("new-game"), self._form, ".wide")

    def _form(self, canvas: Canvas) -> Markup:
        game, t, values = self.sitting.study.game, canvas.t, self.values
        own, names = game.artist.new_game_fields(self._with_cards(values), t)
        players = [values.get(f"seat {seat}", _COMPUTER if seat else PERSON) for seat in range(len(names))]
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
        return el(
            "form",
            canvas.on_submit("deal", self._deal),
            canvas.on_change("choose", lambda values: setattr(self, "values", values)),
            el(".fields", self._seat_fields(t, names, players), seed),
            self._card_fields(canvas),
            own,
            CHAMPIONSHIP in game.rules
            and tick_box(t("championship-new"), CHAMPIONSHIP, CHAMPIONSHIP in values),
            el("fieldset", el("legend", t("new-rulings")), el(".fields.long", rulings)),
            el(
                ".buttons",
                tick_box(t("new-open-hands"), "open", "open" in values),
                el("button.pill.main", t("new-deal")),
            ),
        )

    def _seat_fields(self, t: Catalogue, names: Sequence[Term], players: Sequence[object]) -> list[Markup]:
        options = {choice: t(f"player-{choice}") for choice in self.sitting.choices}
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
        game, self.values = self.sitting.study.game, values
        seed = values.get("seed", "").strip()
        if seed and not (seed.isascii() and seed.isdigit() and len(seed) < 16):
            raise InvalidSetup(phrase("error-seed", seed=seed[:30]))
        rules = {
            ruling: values.get(f"ruling {ruling}", readings[0]) for ruling, readings in game.readings.items()
        }
        study = (new_championship if CHAMPIONSHIP in values else new_game)(
            game.id,
            seed=int(seed) if seed else None,
            rules=rules,
            **game.artist.new_game_options(self._with_cards(values)),
        )
        players = [values.get(f"seat {seat}", _COMPUTER) for seat in range(len(study.scores))]
        self._start(study, players, "open" in values)

    def reseat(self) -> None:
        self.shell.show(phrase("players"), self._seats_form)

    def _seats_form(self, canvas: Canvas) -> Markup:
        sitting, t = self.sitting, canvas.t
        now = [sitting.computer(seat) or PERSON for seat in sitting.seats]

        def keep(values: Values) -> None:
            chosen = [values.get(f"seat {seat}", "own") for seat in sitting.seats]
            players = [old if new == "own" else new for old, new in zip(now, chosen, strict=True)]
            with sitting.study.changing():
                sitting.seat([] if "alone" in values and set(players) == {PERSON} else players)
                if values.get("speed") in SPEEDS:
                    sitting.pace.speed = values["speed"]
            self.shell.close()

        speed = select(t("speed"), "speed", {each: t(f"speed-{each}") for each in SPEEDS}, sitting.pace.speed)
        fields = el(
            ".fields", self._seat_fields(t, sitting.study.game.seats(sitting.study.state), now), speed
        )
        alone = tick_box(t("players-alone"), "alone", not sitting.players)
        seed = el("p.soft", t("players-seed", seed=str(sitting.study.seed)))
        return el(
            "form",
            canvas.on_submit("seat", keep),
            fields,
            alone,
            el(".buttons", seed, el("button.pill.main", t("keep"))),
        )
