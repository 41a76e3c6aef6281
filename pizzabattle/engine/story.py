"""Events become sentences here, at the edge, and only as one viewer saw them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from pizzabattle.engine.game import AnyGame
from pizzabattle.engine.movements import Provenance
from pizzabattle.engine.rules import Event
from pizzabattle.engine.tree import Node
from pizzabattle.i18n.text import Catalogue, Person, Term, capital, signed


class Cast(NamedTuple):
    """What the seats are called. `you` is the seat, if any, that sentences speak to."""

    names: tuple[Term, ...]
    you: int | None = None

    @classmethod
    def named(cls, colours: tuple[Term, ...], names: Sequence[str | None]) -> Cast:
        """A seat that has no name goes by its colour."""
        seats = zip(colours, (*names, *[None] * len(colours)), strict=False)
        return cls(tuple(Person(colour, name=name) if name else colour for colour, name in seats))

    @classmethod
    def around(cls, names: tuple[Term, ...], you: int) -> Cast:
        """For one person, who is "you". In a duel the other is "the rival". A seat's own name stays."""
        called = [Term("rival", "seat-rival")] * 2 if len(names) == 2 else list(names)
        called[you] = Term("you", "seat-you")
        return cls(tuple(own if own.name else new for own, new in zip(names, called, strict=True)), you)

    def about(self, seat: int) -> dict[str, Any]:
        """The facts with which a sentence names a seat."""
        return {"who": self.names[seat], "you": seat == self.you}


class Sentence(NamedTuple):
    """An event in words: a headline, and what follows from it."""

    head: str
    detail: str
    event: Event


def sentences(
    game: AnyGame,
    node: Node,
    viewer: int,
    t: Catalogue,
    cast: Cast | None = None,
    seen: tuple[Event, ...] | None = None,
) -> list[Sentence]:
    """Tell the move that led to a node. An event's words are `GAME-event-KIND` and its `-detail`.

    `seen` are its events as a scene has them, which may be less than the viewer saw.
    """
    cast = cast or Cast(game.seats(node.state))
    told = []
    for whole, event in zip(node.events, seen or node.seen_events(game, viewer), strict=True):
        facts = {
            **event.facts,
            **cast.about(event.seat),
            "known": len(event.facts["seen"]),
            "unknown": len(whole.secrets) - len(event.facts["seen"]),
            "rule": event.rule,
        }
        if "points" in facts:
            facts["signed"] = signed(facts["points"])
        key = f"{game.id}-event-{event.kind}"
        detail = t(f"{key}-detail", **facts) if f"{key}-detail" in t else ""
        cards = made_up(event)
        mark = t("story-made-up", cards=cards, count=len(cards)) if cards else ""
        told.append(Sentence(capital(t(key, **facts)), f"{capital(detail.strip())} {mark}".strip(), event))
    return told


def made_up(event: Event) -> list[Any]:
    """The cards that an event names, as a viewer saw it, and that are not real."""
    named = [card for fact in event.facts.values() for card in (_each(fact))]
    return [each.card for each in event.moved if each.provenance != Provenance.REAL and each.card in named]


def _each(fact: Any) -> Sequence[Any]:
    return fact if isinstance(fact, list | tuple) else [fact]
