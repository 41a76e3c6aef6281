"""The scoring calculator: pick a pizza, click what is on it, and see the engine's sum."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from markupsafe import Markup

from pizzabattle.games.pizza.render import art
from pizzabattle.games.pizza.render.worktop import score_line
from pizzabattle.games.pizza.rules.cards import CardSet, Pizza
from pizzabattle.games.pizza.rules.scoring import ScoreLine, points, score_lines
from pizzabattle.games.pizza.rules.state import Baked, State
from pizzabattle.i18n.text import Catalogue, Term, capital, folded, signed
from pizzabattle.render.canvas import REPEATS, Canvas, Values
from pizzabattle.render.fields import entry, select
from pizzabattle.render.markup import el, glyph

MOST_COPIES = 20
"""Not the set's own count, since a real box may hold more of a card than our stand-in does."""
AT_A_GLANCE = 20
"""Past this many kinds, the hostiles get a search field."""


class Calculator:
    """One pizza, under the cards and the rulings of `state`. `baked` is the result.

    `key` starts the name of every control, so that a page can hold several.
    """

    def __init__(self, state: State, key: str = "calculator") -> None:
        self.state, self.key, self.cards = state, key, state.cards
        # Scoring asks only for a card's kind, so any card of a kind can stand for it.
        self._card = {card.ingredient: card.id for card in reversed(self.cards.by_id.values())}
        self.choose(next(iter(self.cards.pizzas)))

    def choose(self, order: str) -> None:
        """Start again with a bare pizza."""
        self.pizza = self.cards.pizzas[order]
        self.toppings: list[Term] = []
        self.hostile: list[Term] = []
        self._wanted = ""

    @property
    def baked(self) -> Baked:
        toppings, hostile = (tuple(self._card[k] for k in kinds) for kinds in (self.toppings, self.hostile))
        order = self.pizza.id
        return Baked(order, toppings, hostile, points(self.state, Baked(order, toppings, hostile, 0)))

    def draw(self, canvas: Canvas, on_rule: Callable[[str], object] | None = None) -> Markup:
        """With `on_rule`, each line of the sum leads to its rule."""
        t = canvas.t

        def line(each: ScoreLine) -> Markup:
            if on_rule is None:
                return score_line(each, t)
            words = t(f"pizza-line-{each.rule}", count=len(each.cards), cards=each.cards)
            link = canvas.button(".link", f"rule {each.rule}", partial(on_rule, each.rule), words)
            return el("p", link, el("span", signed(each.points)))

        listed = (self._kind(canvas, "topping", kind, self.toppings) for kind in self.pizza.ingredients)
        toppings = el("fieldset", el("legend", t("pizza-calculator-toppings")), el(".kinds", listed))
        inputs = el(".stacked", self._order(canvas), toppings, self._hostiles(canvas))
        return el(".calculator", inputs, _reckoning(self, t, line))

    def _order(self, canvas: Canvas) -> Markup:
        t, key = canvas.t, self.key
        names = {id: capital(t.name(pizza.id)) for id, pizza in self.cards.pizzas.items()}
        by_name = dict(sorted(names.items(), key=lambda item: folded(item[1])))
        missing = [kind for kind in self.pizza.ingredients if kind not in self.toppings]

        def choose(values: Values) -> None:
            if values.get("pizza") in names:
                self.choose(values["pizza"])

        menu = select(t("pizza-calculator-pizza"), "pizza", by_name, self.pizza.id)
        fill = partial(self.toppings.extend, missing) if missing else None
        clear = partial(self.choose, self.pizza.id) if self.toppings or self.hostile else None
        return el(
            ".which-pizza",
            el("div", menu, canvas.on_change(f"{key} pizza", choose)),
            canvas.button(".pill", f"{key} complete", fill, glyph("tick"), t("pizza-calculator-complete")),
            canvas.button(".pill", f"{key} clear", clear, glyph("undo"), t("pizza-calculator-clear")),
        )

    def _hostiles(self, canvas: Canvas) -> Markup:
        t, any_kind = canvas.t, self.state.rules.listed_attack == "allowed"
        names = {kind: folded(t.name(kind)) for kind in self.cards.ingredients.values()}
        kinds = [
            k for k in sorted(names, key=names.__getitem__) if any_kind or k not in self.pizza.ingredients
        ]
        shown = [
            kind for kind in kinds if folded(self._wanted.strip()) in names[kind] or kind in self.hostile
        ]

        def find(values: Values) -> None:
            self._wanted = values.get("kind", "")

        field = len(kinds) > AT_A_GLANCE and el(
            "div",
            entry(t("pizza-calculator-find"), "kind", self._wanted, type="search", maxlength=60),
            canvas.on_typing(f"{self.key} find", find),
        )
        tiles = el(".kinds", (self._kind(canvas, "hostile", kind, self.hostile) for kind in shown))
        nothing = not shown and el("p.soft", t("pizza-calculator-no-kind"))
        return el("fieldset.unwanted", el("legend", t("pizza-calculator-hostiles")), field, tiles, nothing)

    def _kind(self, canvas: Canvas, role: str, kind: Term, laid: list[Term]) -> Markup:
        t, count = canvas.t, laid.count(kind)
        more = canvas.button(
            "",
            f"{self.key} add {role} {kind}",
            partial(laid.append, kind) if count < MOST_COPIES else None,
            REPEATS,
            art.icon(kind),
            el("span", capital(t.name(kind))),
            bool(count) and el("b", f"×{count}"),
            aria_label=capital(t(f"pizza-calculator-add-{role}", ingredient=kind, count=count)),
        )
        fewer = bool(count) and canvas.button(
            ".fewer",
            f"{self.key} drop {role} {kind}",
            partial(laid.remove, kind),
            REPEATS,
            glyph("minus"),
            aria_label=capital(t("pizza-calculator-drop", ingredient=kind)),
        )
        return el(".kind", more, fewer, cls={"present": bool(count)})


def _reckoning(calculator: Calculator, t: Catalogue, line: Callable[[ScoreLine], Markup]) -> Markup:
    pizza, baked = calculator.pizza, calculator.baked
    drawing = art.pizza(pizza.ingredients, tuple(calculator.toppings), tuple(calculator.hostile))
    total = el("p.total", el("span", capital(t.name(pizza.id))), el("b", signed(baked.points)))
    return el(
        ".reckoning",
        el("svg.pizza", drawing, viewBox="-72 -72 144 144", aria_hidden=True),
        el(".sum", map(line, score_lines(calculator.state, baked)), total, aria_live="polite"),
    )


def example_pizza(cards: CardSet) -> Pizza:
    """The shortest order that can earn abundance."""
    plain = {card.ingredient for card in cards.by_id.values() if card.staple}
    return min(cards.pizzas.values(), key=lambda each: (plain >= {*each.ingredients}, len(each.ingredients)))


def worked_example(state: State, t: Catalogue, own: bool) -> Markup:
    """The same pizza scored twice, for the printed aid: perfect, and then with one hostile."""
    calculator, pizza, cards = Calculator(state), example_pizza(state.cards), state.cards
    calculator.choose(pizza.id)
    by_worth = sorted(cards.by_id.values(), key=lambda card: card.staple)
    spare = next(card.ingredient for card in by_worth if card.ingredient in pizza.ingredients)
    calculator.toppings += [*pizza.ingredients, spare]
    sums = [_reckoning(calculator, t, partial(score_line, t=t))]
    if hostile := next(
        (each.ingredient for each in by_worth if each.ingredient not in pizza.ingredients), None
    ):
        calculator.hostile.append(hostile)
        sums.append(_reckoning(calculator, t, partial(score_line, t=t)))
    caption = t("pizza-aid-example", pizza=pizza.id, spare=spare, spoilt=bool(hostile), own=own)
    return el("figure.worked", el("figcaption", capital(caption)), sums)
