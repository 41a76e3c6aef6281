"""Cards and wizards."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from markupsafe import Markup

from pizzabattle.games.glastonbury.rules.cards import Card, card_set
from pizzabattle.games.glastonbury.rules.state import Wizard
from pizzabattle.i18n.text import Catalogue, Phrase, Term, capital, phrase
from pizzabattle.render.markup import el, join, mark

_DRAWN = {card.kind for card in card_set().by_id.values()} | {"cauldron", "wizard"}


@lru_cache(maxsize=256)
def icon(kind: str) -> Markup:
    """An ingredient that we have not drawn is its first letters."""
    if kind not in _DRAWN:
        return el("b.i.letters", capital(kind[:2]), aria_hidden=True)
    return el("svg.i", el("use", href=f"#pb-gl-{kind}"), aria_hidden=True)


def name(card: Card) -> Phrase:
    return phrase("glastonbury-card-invented", card=card.fact) if card.guise == "invented" else card.fact


def describe(card: Card, t: Catalogue) -> str:
    name = t.say(card.fact)
    if card.colour and card.guise != "covered":
        name = t("glastonbury-card-colour", card=name, colour=Term(card.colour, f"seat-{card.colour}"))
    return capital(t("glastonbury-card-invented", card=name) if card.guise == "invented" else name)


def _owners(card: Card, wizards: Sequence[Wizard]) -> tuple[int, ...]:
    return tuple([seat for seat, each in enumerate(wizards) if each.colour == card.colour])


def face(card: Card, t: Catalogue, wizards: Sequence[Wizard] = ()) -> Markup:
    """The inside of a `.herb`. A player's colour shows as a band, and as that seat's shape."""
    return _face(card, t.name(card.kind), _owners(card, wizards))


def _face(card: Card, name: str, owners: tuple[int, ...]) -> Markup:
    if card.guise == "covered":
        return el("b.covered", "?")
    colour = [el(f"span.band-of.seat{seat}", mark(seat)) for seat in owners]
    number = bool(card.steps) and el("b.steps-of", card.steps)
    invented = card.guise == "invented" and el("i.invented")
    return join(colour, number, icon(card.kind), el("span.name", capital(name)), invented)


def still(card: Card, t: Catalogue, wizards: Sequence[Wizard] = (), style: str = "") -> Markup:
    return _still(card, t, t.name(card.kind), _owners(card, wizards), style)


@lru_cache(maxsize=1024)
def _still(card: Card, t: Catalogue, name: str, owners: tuple[int, ...], style: str) -> Markup:
    """The `name` tells apart two owners' cards that have one id."""
    label = describe(card, t)
    about = {"role": "img", "aria-label": label, "title": label}
    return el(f"span.herb{style}", _face(card, name, owners), about, cls={"spell": card.is_spell})
