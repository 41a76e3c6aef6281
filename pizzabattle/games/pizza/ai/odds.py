"""Exact chances from a view: the cards that its player has not seen lie at random in the "?" places."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import product
from math import comb, prod

from msgspec import Struct

from pizzabattle.engine.game import Json
from pizzabattle.engine.secrets import UNKNOWN, knows
from pizzabattle.games.pizza.rules.legality import legal_moves
from pizzabattle.games.pizza.rules.moves import Move
from pizzabattle.games.pizza.rules.state import HAND_LIMIT, Cards, End
from pizzabattle.games.pizza.rules.views import View
from pizzabattle.i18n.text import Phrase, percent, phrase


class Odds(Struct, frozen=True):
    """Of all the `hands` that the rival may hold, how many will do."""

    good: int
    hands: int

    @property
    def chance(self) -> float:
        return self.good / self.hands


def known_hand(view: View) -> Cards:
    return tuple(card for card in view.rival.hand if card != UNKNOWN)


def fridge_name(view: View, place: int) -> str:
    """What beliefs call an unseen place. Those that no player has seen are alike, and share one name."""
    seen = any(knows(seat, view.fridge_seen[place]) for seat in range(len(view.players)))
    return f"fridge {place + 1}" if seen else "fridge"


def defenders(view: View, attacker: str, spare: bool = False) -> set[str]:
    """The cards that may defend. A spare one is of an ingredient that the rival's order does not list."""
    barred = {view.cards[attacker].ingredient, *(view.listed(view.seat ^ 1) if spare else ())}
    return {id for id, card in view.cards.by_id.items() if card.ingredient not in barred}


def can_repel(view: View, attacker: str, spare: bool = False, most: int = HAND_LIMIT) -> Odds:
    """The chance that the rival holds a defence of at most `most` cards.

    It counts the hands that fail, one attack value at a time from the highest, so the work grows with the
    number of values and not with the number of hands.
    """
    able, against = defenders(view, attacker, spare), view.cards[attacker].attack
    known, unseen = (
        Counter(min(view.cards[card].attack, against + 1) if card in able else 0 for card in cards)
        for cards in (known_hand(view), view.unseen)
    )
    blanks = view.rival.hand.count(UNKNOWN)
    failing, passed = Counter({(0, 0): 1}), 0  # By blanks filled and by the sum of the `most` strongest.
    for value in sorted({*known, *unseen}, reverse=True):
        before, failing = failing, Counter()
        for (filled, total), ways in before.items():
            room = max(most - filled - passed, 0)
            for more in range(min(unseen[value], blanks - filled) + 1):
                if (reached := total + value * min(known[value] + more, room)) > against:
                    break
                failing[filled + more, reached] += ways * comb(unseen[value], more)
        passed += known[value]
    hands = comb(len(view.unseen), blanks)
    return Odds(hands - sum(ways for (filled, _), ways in failing.items() if filled == blanks), hands)


def holds(view: View, cards: Cards) -> float:
    """The chance that the rival holds all these cards."""
    wanted, blanks = Counter(cards) - Counter(known_hand(view)), view.rival.hand.count(UNKNOWN)
    copies = [view.unseen.count(card) for card in wanted]
    others, slack = len(view.unseen) - sum(copies), blanks - wanted.total()
    ways = sum(
        prod(comb(n, k + e) for n, k, e in zip(copies, wanted.values(), extra, strict=True))
        * comb(others, slack - sum(extra))
        for extra in product(range(slack + 1), repeat=len(wanted))
        if sum(extra) <= slack
    )
    return ways / comb(len(view.unseen), blanks)


def _count(view: View, cards: Sequence[str], ingredients: Collection[str]) -> int:
    return sum(card != UNKNOWN and view.cards[card].ingredient in ingredients for card in cards)


def finds(view: View, end: End, depth: int, ingredients: Collection[str]) -> float:
    """The chance that a search this deep shows one of the ingredients."""
    seen = [view.fridge[place] for place in view.from_end(end, depth)]
    if _count(view, seen, ingredients):
        return 1.0
    blanks, pool = seen.count(UNKNOWN), len(view.unseen)
    return 1 - comb(pool - _count(view, view.unseen, ingredients), blanks) / comb(pool, blanks)


def steals(view: View, ingredients: Collection[str]) -> float:
    """The chance that a card stolen from the rival is one of the ingredients."""
    hand = view.rival.hand
    share = _count(view, view.unseen, ingredients) / (len(view.unseen) or 1)
    return (_count(view, hand, ingredients) + hand.count(UNKNOWN) * share) / len(hand)


def _attacks(view: View) -> Iterator[tuple[Move, float, float]]:
    for move in legal_moves(view, view.seat):
        if move.verb == "attack":
            yield move, can_repel(view, move.cards[0]).chance, can_repel(view, move.cards[0], True).chance


COLUMNS = ("move", "can_repel", "can_repel_spare")


def report(view: View, first_pair_only: bool = False) -> tuple[Json, list[Phrase]]:
    """Each legal attack's odds, as JSON and in words."""
    if first_pair_only and view.seat in range(2, len(view.players)):
        return {"attacks": []}, [phrase("pizza-odds-first-pair")]
    attacks = list(_attacks(view)) if view.seat in range(len(view.players)) else []
    rows = [dict(zip(COLUMNS, (str(move), *chances), strict=True)) for move, *chances in attacks]
    words = [
        phrase("pizza-odds", card=view.cards[move.cards[0]].id, any=percent(any_), spare=percent(spare))
        for move, any_, spare in attacks
    ]
    return {"attacks": rows}, [*words, phrase("pizza-odds-counted")] if words else [phrase("pizza-odds-none")]
