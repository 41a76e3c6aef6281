"""Which attack is likeliest to land, and how likely: a question that can be counted out on paper."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from itertools import combinations_with_replacement
from math import comb, prod
from random import Random

from pizzabattle.engine.notes import Note, Reply, Task, percent
from pizzabattle.engine.secrets import UNKNOWN
from pizzabattle.games.pizza.ai.odds import can_repel, known_hand
from pizzabattle.games.pizza.rules import views
from pizzabattle.games.pizza.rules.legality import legal_moves
from pizzabattle.games.pizza.rules.state import State
from pizzabattle.i18n.text import Phrase, in_every_language, phrase
from pizzabattle.spec.puzzles import Found

MOST_BLANKS, MOST_CASES = 3, 7
APART = 4
"""A tempting answer differs from the right one by at least this many percent."""

Cases = dict[tuple[int, ...], list[tuple[int, int]]]
"""For each set of values that fails to repel: how many cards have each value, and how many are held."""


def attack(state: State, rng: Random) -> Found[State] | None:
    view = views.view(state, state.pairs[0].turn)
    blanks, cards = view.rival.hand.count(UNKNOWN), view.cards
    attackers = [cards[move.cards[0]] for move in legal_moves(view, view.seat) if move.verb == "attack"]
    if len(attackers) < 2 or not 0 < blanks <= MOST_BLANKS:
        return None
    odds = {card: can_repel(view, card.id) for card in attackers}
    best, hands = min(attackers, key=lambda card: odds[card].good), comb(len(view.unseen), blanks)
    landing = {card: hands - each.good for card, each in odds.items()}
    if not 0.08 < landing[best] / hands < 0.92:
        return None

    def defending(card: str) -> int:
        return 0 if cards[card].ingredient == best.ingredient else cards[card].attack

    cases, right = _cases(view, defending, best.attack), percent(landing[best], hands)
    slips = {
        "kind": _count(_cases(view, lambda card: cards[card].attack, best.attack)),
        "tie": _count(_cases(view, defending, best.attack - 1)),
        "other-way": hands - landing[best],
    }
    # Counting every card at its face value is the obvious way, and must be wrong.
    if len(cases) > MOST_CASES or abs(percent(slips["kind"], hands) - right) < APART:
        return None
    others = [
        (
            landing[card],
            phrase("pizza-puzzle-attack-with", card=card.id, chance=percent(landing[card], hands)),
        )
        for card in attackers
        if card is not best
    ]
    tempting = [(count, phrase(f"pizza-puzzle-slip-{slip}")) for slip, count in slips.items()] + others
    unseen = [
        phrase("pizza-puzzle-copies", count=count, card=cards[card].id, attack=cards[card].attack)
        for card, count in sorted(Counter(view.unseen).items(), key=lambda each: cards[each[0]].attack)
    ]
    held, pool = sum(map(defending, known_hand(view))), Counter(map(defending, view.unseen))
    barred = cards.terms([card for card in dict.fromkeys(view.me.hand) if cards[card] not in attackers])
    by_value = [phrase("pizza-puzzle-group", count=pool[value], value=value) for value in sorted(pool)]
    task = Task(
        in_every_language(
            phrase("pizza-puzzle-attack"),
            phrase("pizza-puzzle-unseen", blanks=blanks, count=len(view.unseen), cards=unseen),
        ),
        answers=tuple(dict.fromkeys((right, 100 * landing[best] // hands))),
        chance=True,
        hints=(in_every_language(phrase("pizza-puzzle-hint-attack", hands=hands)),),
        replies=tuple(
            Reply(in_every_language(words), answer=percent(count, hands))
            for count, words in tempting
            if abs(percent(count, hands) - right) > 1
        ),
        explanation=in_every_language(
            *([phrase("pizza-puzzle-barred", cards=barred)] if barred else []),
            phrase("pizza-puzzle-attack-best", card=best.id, attack=best.attack, held=held, groups=by_value),
            *(_told(values, groups) for values, groups in cases.items()),
            phrase("pizza-puzzle-attack-lands", landing=_count(cases), hands=hands, chance=right),
            *([phrase("pizza-puzzle-choose")] if any(max(Counter(h).values()) > 1 for h in cases) else []),
            *(words for _, words in others),
        ),
    )
    return Found(state, Note(("rival-hand",), task=task), (), sum(map(len, cases.values())))


def _cases(view: views.View, value: Callable[[str], int], most: int) -> Cases:
    pool, held = Counter(map(value, view.unseen)), sum(map(value, known_hand(view)))
    hands = combinations_with_replacement(sorted(pool), view.rival.hand.count(UNKNOWN))
    failing = {h: [(pool[v], n) for v, n in Counter(h).items()] for h in hands if held + sum(h) <= most}
    return {hand: groups for hand, groups in failing.items() if _ways(groups)}


def _ways(groups: list[tuple[int, int]]) -> int:
    return prod(comb(*group) for group in groups)


def _count(cases: Cases) -> int:
    return sum(map(_ways, cases.values()))


def _told(values: tuple[int, ...], groups: list[tuple[int, int]]) -> Phrase:
    product = " × ".join(f"C({cards}, {held})" if held > 1 else str(cards) for cards, held in groups)
    count = product if len(values) == 1 else f"{product} = {_ways(groups)}"
    return phrase("pizza-puzzle-case", values=" + ".join(map(str, values)), size=len(values), count=count)
