"""A move, and its one text form."""

from __future__ import annotations

import re
from collections.abc import Iterable

from msgspec import Struct

from pizzabattle.engine.errors import MalformedMove, unknown
from pizzabattle.engine.reading import tidy, to_id
from pizzabattle.games.pizza.rules.cards import Card, CardSet
from pizzabattle.games.pizza.rules.state import ENDS, Cards, End
from pizzabattle.i18n.text import LANGUAGES, Term, catalogue, folded, phrase

FORMS = {
    "add": "add CARD…",
    "search": "search top|bottom CARD",
    "dig": "dig CARD",
    "take": "take N",
    "attack": "attack CARD",
    "defend": "defend CARD…",
    "concede": "concede",
    "kidnap": "kidnap CARD",
    "steal": "steal",
    "remove": "remove HOSTILE with CARD…",
    "advance": "advance",
    "bake": "bake",
    "stack": "stack [CARD…]",
    "draw": "draw N",
}
_NEEDS_A_CARD = {"add", "search", "dig", "attack", "defend", "kidnap", "remove"}
_MOST_CARDS = {"concede": 0, "advance": 0, "bake": 0, "search": 1, "dig": 1, "kidnap": 1, "steal": 1}


class Move(Struct, frozen=True, gc=False):
    """A move. `str(move)` is its notation."""

    verb: str
    cards: Cards = ()
    pair: int = 0
    number: int | None = None
    end: End | None = None
    hostiles: Cards = ()

    def __str__(self) -> str:
        words = ["B:" if self.pair else None, self.verb, self.end, self.number]
        words += [*self.hostiles, "with"] if self.hostiles else []
        return " ".join(str(word) for word in (*words, *self.cards) if word is not None)

    def __repr__(self) -> str:
        return f"<{self}>"


def parse(text: str, cards: CardSet, pairs: int) -> Move:
    """Read a move, in any letter case, with cards by their ids or by their names."""
    prefix, _, body = (text if text.isascii() else tidy(text)).rpartition(":")
    letter, words = to_id(prefix) or "a", _words(body)
    if letter not in ("a", "b")[:pairs]:
        raise MalformedMove(phrase("pizza-move-pair", pair=prefix.strip()[:20], pairs=pairs))
    verb, *words = words or [""]
    if verb not in FORMS:
        raise MalformedMove(unknown("move", verb, FORMS))
    pair = "ab".index(letter)
    misshapen = MalformedMove(phrase("error-move-form", form=FORMS[verb]))
    if verb in ("take", "draw"):
        if len(words) != 1 or not re.fullmatch("[0-9]{1,9}", words[0]):
            raise misshapen
        return Move(verb, (), pair, int(words[0]))
    end, hostiles = None, []
    if verb == "search":
        end, words = next((end for end in ENDS if words[:1] == [end]), None), words[1:]
        if end is None:
            raise misshapen
    if verb == "remove":
        if "with" not in words[1:]:
            raise misshapen
        split = words.index("with", 1)
        hostiles, words = words[:split], words[split + 1 :]
    named = _read_cards(words, cards)
    if (verb in _NEEDS_A_CARD and not named) or len(named) > _MOST_CARDS.get(verb, len(named)):
        raise misshapen
    return Move(verb, named, pair, None, end, _read_cards(hostiles, cards))


def _words(text: str) -> list[str]:
    return [to_id(word) for word in re.split(r"[\s,;]+", text) if word]


def _read_cards(words: list[str], cards: CardSet) -> Cards:
    if all(word in cards.by_id for word in words):
        return tuple(words)
    names, found, at = card_names(cards.by_id.values()), [], 0
    longest = max((name.count("-") for name in names), default=0) + 1
    while at < len(words):
        # The longest name wins, so that "prosciutto cotto" is one card.
        for stop in range(min(at + longest, len(words)), at, -1):
            name = "-".join(words[at:stop])
            if meant := [name] if name in cards.by_id else names.get(_loose(name)):
                break
        else:
            raise MalformedMove(unknown("card", words[at], names))
        if len(meant) > 1:
            raise MalformedMove(phrase("pizza-box-which", name=" ".join(words[at:stop]), cards=meant))
        found.append(meant[0])
        at = stop
    return tuple(found)


def _loose(name: str) -> str:
    return folded("-".join(_words(tidy(name)))).replace("’", "'")


def card_names(cards: Iterable[Card]) -> dict[str, list[str]]:
    """The cards that each name may mean. A card's own name beats our word for its ingredient."""
    own: dict[str, list[str]] = {}
    kinds: dict[str, list[str]] = {}
    for card in cards:
        kind = card.ingredient
        for names, terms in ((own, [card.id]), (kinds, [kind, Term(kind, kind.key)])):
            shown = (catalogue(language).name(term) for language in LANGUAGES for term in terms)
            for name in {*map(_loose, (*terms, *shown))}:
                names.setdefault(name, []).append(str(card.id))
    return kinds | own
