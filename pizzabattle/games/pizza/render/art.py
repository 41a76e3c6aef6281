"""Ingredients, cards and pizzas."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import cycle
from math import cos, radians, sin
from zlib import crc32

from markupsafe import Markup

from pizzabattle.games.pizza.rules.cards import Card
from pizzabattle.i18n.text import Catalogue, capital, folded
from pizzabattle.render.markup import el, glyph, join

# The ingredients in art.svg, and the colour behind each on its card.
_TINTS = {
    "pomodoro": "#f8cdbd",
    "mozzarella": "#bcd9d0",
    "funghi": "#e3d3b8",
    "olive": "#dfe3a8",
    "zucchine": "#cbe3b4",
    "melanzane": "#dbc8e2",
    "patatine": "#c6dcec",
    "peperoni": "#fbe3a6",
    "cotto": "#f7d3d3",
    "acciughe": "#c3dde6",
    "wurstel": "#f6dd9b",
    "salamino": "#f3c3ab",
    "salsiccia": "#ecd0b0",
    "peperoncino": "#fbd9a8",
}
_COOKED = {"mozzarella", "patatine", "salsiccia", "wurstel"}

# Only names that plainly mean the same food: two ingredients of one box should never look alike.
_ALSO_CALLED = {
    "pomodoro": "pomodori salsa-di-pomodoro passata passata-di-pomodoro tomato tomatoes tomato-sauce",
    "mozzarella": "mozzarelle fiordilatte fior-di-latte",
    "funghi": "fungo champignon funghi-champignon mushroom mushrooms",
    "olive": "oliva olive-nere olives",
    "zucchine": "zucchina zucchini courgette courgettes",
    "melanzane": "melanzana aubergine aubergines eggplant",
    "patatine": "patatina patatine-fritte patate-fritte fries chips",
    "peperoni": "peperone pepper peppers",
    "cotto": "prosciutto-cotto prosciutto ham",
    "acciughe": "acciuga alici alice anchovy anchovies",
    "wurstel": "wuerstel frankfurter frankfurters",
    "salamino": "salame salame-piccante salamino-piccante salami",
    "salsiccia": "salsicce sausage sausages",
    "peperoncino": "peperoncini chilli chili",
}
_FOODS = {name: food for food, names in _ALSO_CALLED.items() for name in (food, *names.split())}


@lru_cache(maxsize=1024)
def _food(ingredient: str) -> str:
    """The ingredient of ours that is drawn for an owner's, or else the owner's itself."""
    return _FOODS.get(folded(ingredient), ingredient)


def _hue(ingredient: str) -> int:
    return crc32(ingredient.encode()) % 360


def drawing(ingredient: str, cooked: bool = False) -> Markup:
    """In a 32-unit box. An ingredient that we have not drawn is a jar with its initials."""
    ingredient = _food(ingredient)
    if ingredient in _TINTS:
        return el("use", href=f"#pb-{'on-' if cooked and ingredient in _COOKED else ''}{ingredient}")
    words = [word for word in ingredient.split("-") if word] or [ingredient]
    initials = words[0][0] + words[-1][0].upper() if len(words) > 1 else ingredient[:2]
    jar = el("use", href="#pb-jar", color=f"hsl({_hue(ingredient)} 55% 52%)")
    return join(jar, el("text.initials", capital(initials), x=16, y=23))


@lru_cache(maxsize=1024)
def icon(ingredient: str) -> Markup:
    return el("svg.i", drawing(ingredient), viewBox="0 0 32 32", aria_hidden=True)


def tint(ingredient: str) -> str:
    return _TINTS.get(_food(ingredient), f"hsl({_hue(ingredient)} 50% 84%)")


def title(card: Card, t: Catalogue) -> str:
    return capital(t.name(card.id))


def describe(card: Card, t: Catalogue) -> str:
    return capital(t("pizza-card", card=card.id, attack=card.attack, search=card.search))


def face(card: Card, t: Catalogue) -> Markup:
    """The inside of a `.card`."""
    values = (
        el("span", el("b", glyph(name), value), el("small", t(f"pizza-value-{name}")))
        for name, value in (("attack", card.attack), ("search", card.search))
    )
    art = el("span.art", icon(card.ingredient), style=f"--tint:{tint(card.ingredient)}")
    return join(art, el("span.name", title(card, t)), el("span.values", values))


def small_face(card: Card, t: Catalogue) -> Markup:
    """The inside of a `.mini`."""
    values = el("span.values", glyph("attack"), card.attack, glyph("search"), card.search)
    return join(icon(card.ingredient), el("span.name", title(card, t)), values)


def _at(radius: float, degrees: float) -> str:
    return f"{radius * cos(radians(degrees)):.1f} {radius * sin(radians(degrees)):.1f}"


def _put(drawing: Markup, radius: float, degrees: float, size: float, spin: float = 0) -> Markup:
    place = f"translate({_at(radius, degrees)}) rotate({spin:.0f}) scale({size / 32:.2f}) translate(-16 -16)"
    return el("g", drawing, transform=place)


@lru_cache(maxsize=512)
def pizza(listed: Sequence[str], toppings: Sequence[str], hostile: Sequence[str]) -> Markup:
    """The inside of a `.pizza`, from ingredients. Each one that it lacks leaves a slice bare."""
    missing = [kind for kind in listed if kind not in toppings]
    toppings = [_food(kind) for kind in toppings]
    slice_ = 360 / len(listed)
    start = -90 + slice_ * len(missing)
    span = 360 - slice_ * len(missing)
    parts = [el("use", href="#pb-crust", x=-70, y=-70, width=140, height=140)]
    if toppings:
        fill = "#d64a2e" if "pomodoro" in toppings else "#f0cf86"
        wedge = f"M0 0L{_at(57, start)}A57 57 0 {int(span > 180)} 1 {_at(57, start + span)}z"
        parts.append(el("path", d=wedge, fill=fill) if missing else el("circle", r=57, fill=fill))
        cheese = ["mozzarella"] if "mozzarella" in toppings else []
        bits = [kind for kind in dict.fromkeys(toppings) if kind not in ("pomodoro", "mozzarella")]
        for kinds, radius, size, around in (
            (cheese, 38, 31, 6),
            (cheese, 16, 24, 2),
            (bits, 42, 24, 9),
            (bits, 19, 21, 4),
        ):
            count = round(around * span / 360) if kinds else 0
            for k, kind in zip(range(count), cycle(kinds), strict=False):
                spin = k * 67 if kind in _TINTS else 0
                parts.append(
                    _put(drawing(kind, cooked=True), radius, start + (k + 0.5) * span / count, size, spin)
                )
    for k, kind in enumerate(missing):
        edge = -90 + k * slice_
        parts.append(el("path.bare", d=f"M0 0L{_at(56, edge)}A56 56 0 0 1 {_at(56, edge + slice_)}z"))
        parts.append(el("g.ghost", _put(drawing(kind), 35, edge + slice_ / 2, min(26, slice_ / 2))))
    for k, kind in enumerate(hostile):
        badge = join(el("circle.hostile", cx=16, cy=16, r=20), drawing(kind))
        parts.append(_put(badge, 51, 130 + k * 42, 25))
    return join(parts)
