"""The form for one of the two settings."""

from __future__ import annotations

from typing import Any

from markupsafe import Markup

from pizzabattle.ai.computers import LEVELS, USUAL
from pizzabattle.analysis.simulation.setting import Setting
from pizzabattle.app.cards.own_cards import OwnCards
from pizzabattle.app.drafts import Drafts
from pizzabattle.engine.game import SEAT_COLOURS
from pizzabattle.engine.reading import convert
from pizzabattle.render.canvas import Canvas, Values
from pizzabattle.render.fields import select
from pizzabattle.render.markup import el, mark

_PLAYERS = ("challenger", "rival")


class SettingForm:
    def __init__(self, drafts: Drafts, own_cards: OwnCards, side: int, blank: Values) -> None:
        self.own_cards, self.study, self.side = own_cards, own_cards.study, side
        self.draft = drafts.form(f"lab setting {side}", blank)

    def draw(self, canvas: Canvas) -> Markup:
        game, t, values = self.study.game, canvas.t, self.draft.values
        sets = {key: t.say(choice.title) for key, choice in self.own_cards.choices().items()}
        levels = {name: t(f"level-{name}") for name in LEVELS}
        players = (select(t(f"lab-{who}"), who, levels, values.get(who, USUAL)) for who in _PLAYERS)
        rulings = (
            select(
                t(f"{game.id}-ruling-{ruling}"),
                ruling,
                {each: t(f"{game.id}-reading-{ruling}-{each}") for each in readings},
                values.get(ruling),
            )
            for ruling, readings in game.readings.items()
        )
        return el(
            "fieldset.lab-setting",
            self.draft.watched(canvas),
            el("legend", mark(self.side), t("lab-setting", number=self.side + 1)),
            bool(sets) and select(t("cards-set"), "cards", sets, values.get("cards")),
            self.study.spec.artist.new_game_fields(self.own_cards.filled_in(values), t)[0],
            el(".fields", players),
            rulings,
        )

    def choices(self) -> dict[str, Any]:
        """What the form says, with each field that was left alone at its default."""
        game, values = self.study.game, self.draft.values
        options = self.study.spec.artist.new_game_options(self.own_cards.filled_in(values))
        seats = min(convert(options.pop("players"), int, "players"), len(SEAT_COLOURS))
        players = [values.get(_PLAYERS[seat % 2], USUAL) for seat in range(seats)]
        rules = {ruling: values.get(ruling, readings[0]) for ruling, readings in game.readings.items()}
        return {"players": players, "rules": rules, **options}

    def setting(self, seed: int) -> Setting:
        return Setting(self.study.game.id, seed, **self.choices())
