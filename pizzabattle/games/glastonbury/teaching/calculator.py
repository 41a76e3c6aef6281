"""The scoring calculator: click the cards of a cauldron, and see the engine's sum."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from markupsafe import Markup
from msgspec.structs import replace

from pizzabattle.games.glastonbury.render import art
from pizzabattle.games.glastonbury.render.cauldrons import score_lines
from pizzabattle.games.glastonbury.rules.cards import COLOURS, POWDER, VALUES
from pizzabattle.games.glastonbury.rules.dealing import RECIPES_EACH
from pizzabattle.games.glastonbury.rules.scoring import by_rule
from pizzabattle.games.glastonbury.rules.state import State, Wizard
from pizzabattle.i18n.text import Term, capital, folded
from pizzabattle.render.canvas import Canvas, Values
from pizzabattle.render.fields import select
from pizzabattle.render.markup import el, glyph, state


class Calculator:
    """One cauldron, with the cards of `start`. `wizard` is the result."""

    def __init__(self, start: State) -> None:
        self.cards, self.colour = start.cards, COLOURS[0]
        self.picked: set[tuple[str, int]] = set()
        """Each card with the number of its button, which tells the powders apart."""
        self.recipes = [""] * RECIPES_EACH

    @property
    def wizard(self) -> Wizard:
        bare = Wizard(self.colour, 0, tuple(id for id, _ in sorted(self.picked)))
        return replace(bare, recipes=tuple(dict.fromkeys(filter(None, self.recipes))))

    def draw(self, canvas: Canvas, on_rule: Callable[[str], object]) -> Markup:
        t, cards = canvas.t, self.cards
        kinds = sorted(cards.ingredients.values(), key=lambda kind: folded(t.name(kind)))
        rows = [self._row(canvas, kind, [f"{kind}{value}" for value in VALUES]) for kind in kinds]
        if powder := cards.by_id.get(POWDER):
            rows.append(self._row(canvas, powder.kind, [POWDER] * powder.copies))
        picker = el("fieldset", el("legend", t("glastonbury-calculator-cards")), el("ul.larder", rows))
        rules = (
            canvas.button(".link", f"rule {rule}", partial(on_rule, rule), t(f"glastonbury-rule-{rule}"))
            for rule, _, _ in by_rule(cards, self.wizard)
        )
        *lines, total = score_lines(cards, self.wizard, t)
        result = el(".leaf", el(".sum", total, lines, aria_live="polite"), el(".by-rules", rules), tabindex=0)
        return el(".weighing", el(".stacked", self._fields(canvas), picker), result)

    def _fields(self, canvas: Canvas) -> Markup:
        t = canvas.t
        colours = {colour: capital(t(f"seat-{colour}")) for colour in COLOURS}
        recipes = {"": t("glastonbury-calculator-none")} | {
            id: capital(t.name(recipe.id)) for id, recipe in self.cards.recipes.items()
        }

        def choose(values: Values) -> None:
            if values.get("colour") in colours:
                self.colour = values["colour"]
            given = (values.get(f"recipe {n}", "") for n in range(RECIPES_EACH))
            self.recipes = [id if id in recipes else "" for id in given]

        menus = [
            select(t("glastonbury-calculator-recipe", number=n + 1), f"recipe {n}", recipes, id)
            for n, id in enumerate(self.recipes)
        ]
        clear = self.picked.clear if self.picked else None
        return el(
            ".whose-cauldron",
            select(t("glastonbury-calculator-colour"), "colour", colours, self.colour),
            menus,
            canvas.button(
                ".pill", "calculator clear", clear, glyph("undo"), t("glastonbury-calculator-clear")
            ),
            canvas.on_change("calculator wizard", choose),
        )

    def _row(self, canvas: Canvas, kind: Term, ids: list[str]) -> Markup:
        t = canvas.t
        buttons = (
            canvas.button(
                "",
                f"calculator {kind} {n}",
                partial(self.picked.symmetric_difference_update, {(id, n)}),
                glyph("spark") if id == POWDER else n,
                aria_pressed=state((id, n) in self.picked),
                aria_label=art.describe(self.cards[id], t),
            )
            for n, id in enumerate(ids, 1)
        )
        own = any(self.cards[id].colour == self.colour for id in ids)
        return el("li", art.icon(kind), el("span", capital(t.name(kind)), own and el("b", " ×2")), buttons)
