"""The form for one of the two settings."""

from __future__ import annotations

from typing import Any

from markupsafe import Markup

from pizzabattle.analysis.simulation.setting import USUAL, Setting
from pizzabattle.core.canvas import Canvas, Values
from pizzabattle.core.fields import select
from pizzabattle.core.markup import el, mark
from pizzabattle.ui.visit import Visit

_PLAYERS = ("challenger", "rival")


class SettingForm:
    def __init__(self, visit: Visit, side: int, values: Values) -> None:
        self.visit, self.side, self.values = visit, side, values

    def draw(self, canvas: Canvas) -> Markup:
        game, t, values = self.visit.study.game, canvas.t, self.values
        sets = {key: t.say(choice.title) for key, choice in self.visit.new_games.card_sets().items()}
        levels = {name: t(f"level-{name}") for name in game.computers}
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
            canvas.on_change(f"setting {self.side}", lambda values: setattr(self, "values", values)),
            el("legend", mark(self.side), t("lab-setting", number=self.side + 1)),
            bool(sets) and select(t("cards-set"), "cards", sets, values.get("cards")),
            game.artist.new_game_fields(self._filled(), t)[0],
            el(".fields", players),
            rulings,
        )

    def _filled(self) -> dict[str, Any]:
        """The values, with the set itself in place of its key."""
        sets = self.visit.new_games.card_sets()
        chosen = sets.get(self.values.get("cards", "")) or next(iter(sets.values()), None)
        return {**self.values, "cards": chosen and chosen.cards}

    def setting(self, seed: int) -> Setting:
        game, values = self.visit.study.game, self.values
        options = game.artist.new_game_options(self._filled())
        players = [values.get(who, USUAL) for who in _PLAYERS] * (options.pop("players") // 2)
        rules = {ruling: values[ruling] for ruling in game.readings if ruling in values}
        return Setting(game.id, seed, players, rules=rules, **options)
