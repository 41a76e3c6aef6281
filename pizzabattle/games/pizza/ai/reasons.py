"""Why one plan is better than another, in facts that their player can foresee or count."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from pizzabattle.engine.secrets import UNKNOWN
from pizzabattle.games.pizza.ai.defences import costs
from pizzabattle.games.pizza.ai.odds import can_repel, finds, percent
from pizzabattle.games.pizza.ai.what_if import lacking, wanted
from pizzabattle.games.pizza.rules import views
from pizzabattle.games.pizza.rules.deals import deal
from pizzabattle.games.pizza.rules.legality import refusal
from pizzabattle.games.pizza.rules.moves import Move
from pizzabattle.games.pizza.rules.play import play
from pizzabattle.games.pizza.rules.views import View
from pizzabattle.i18n.text import Phrase, Term, phrase

LIKELIER = 0.1
"""One search must be this much likelier to find a card than another, for that to be the reason."""


class Prospect(NamedTuple):
    """How a plan leaves things, just before its first move whose result the player cannot foresee."""

    view: View
    last: Move | None
    """That move, if there is one."""
    points: int | None
    """What the pizza scores, if the plan bakes it."""
    moved: bool
    """Whether the pizza has been moved, so that the turn's actions are over."""

    @property
    def attack(self) -> str | None:
        return self.last.cards[0] if self.last and self.last.verb == "attack" else None

    @property
    def searching(self) -> bool:
        return bool(self.last and self.last.verb in ("search", "dig"))

    @property
    def final(self) -> bool:
        """Whether no more can come out of the fridge by a search in this turn."""
        pair = self.view.pairs[self.view.seat // 2]
        return not self.searching and (self.moved or pair.searched or pair.turn != self.view.seat)


def prospect(view: View, seat: int, plan: Sequence[Move]) -> Prospect:
    state, points, moved, last = deal(view, Random(0)), None, False, None
    for move in plan:
        if move.verb in ("attack", "steal", "draw") or refusal(state, move):
            last = move
            break
        after = play(state, move)[0]
        search = after.pairs[seat // 2].search
        if search and _unseen(view, state.fridge, search.end, search.depth):
            last = move
            break
        moved |= move.verb in ("advance", "bake")
        if len(after.players[seat].baked) > len(state.players[seat].baked):
            points = after.players[seat].baked[-1].points
        state = after
    return Prospect(views.view(state, seat), last, points, moved)


def _unseen(view: View, fridge: Sequence[str], end: str, depth: int) -> bool:
    """Whether a search reaches an unseen card. Before the one search of a turn, cards only go on top."""
    known = (*fridge[: len(fridge) - len(view.fridge)], *view.fridge)
    return UNKNOWN in (known[:depth] if end == "top" else known[len(known) - depth :])


def reason(view: View, seat: int, better: Sequence[Move], worse: Sequence[Move], best: bool) -> Phrase | None:
    """The first fact that speaks for the better plan, told of that one if `best`, and else of the worse."""
    order = view.players[seat].order
    if not better or not worse or not order or UNKNOWN in view.players[seat].hand:
        return None
    good, bad = prospect(view, seat, better), prospect(view, seat, worse)
    for fact in _FACTS:
        if told := fact(good, bad):
            key, facts = told
            return phrase(f"pizza-reason-{key}", best=best, pizza=view.cards.pizzas[order].id, **facts)
    return None


def effect(view: View, move: Move) -> Phrase | None:
    """An attack seldom lands. What it does is make the rival spend cards."""
    if move.verb != "attack":
        return None
    return phrase("pizza-reason-attack", best=True, **_defence(view, move.cards[0]))


Told = tuple[str, dict[str, object]] | None


def _points(good: Prospect, bad: Prospect) -> Told:
    if good.points is None or bad.points is None or good.points <= bad.points:
        return None
    return "points", {"more": good.points, "fewer": bad.points}


def _attack(good: Prospect, bad: Prospect) -> Told:
    return ("attack", _defence(good.view, good.attack)) if good.attack and bad.moved else None


def _defence(view: View, card: str) -> dict[str, object]:
    cost = max(costs(view, card), key=lambda cost: cost.chance)
    return {"card": view.cards[card].id, "cost": cost.name, "often": percent(cost.chance)}


def _hostiles(good: Prospect, bad: Prospect) -> Told:
    if good.points is not None or bad.points is not None:
        return None
    left = list(bad.view.me.hostile)
    for card in good.view.me.hostile:
        if card not in left:
            return None
        left.remove(card)
    settled = bad.moved or bad.view.pairs[bad.view.seat // 2].turn != bad.view.seat
    return ("hostile", {"cards": bad.view.cards.terms(left)}) if left and settled else None


def _lacking(good: Prospect, bad: Prospect) -> Told:
    if good.points is not None or bad.points is not None or not bad.final:
        return None
    gained = [kind for kind in lacking(bad.view) if kind not in lacking(good.view)]
    return (
        ("lacking", {"kinds": gained})
        if gained and len(lacking(good.view)) < len(lacking(bad.view))
        else None
    )


def _further(plan: Prospect) -> list[Term]:
    """The further copies that would score, on the pizza and in the hand."""
    view = plan.view
    cards = (view.cards[card] for card in view.me.toppings + view.me.hand)
    kinds = [
        card.ingredient for card in cards if not card.staple and card.ingredient in view.listed(view.seat)
    ]
    further = [kind for at, kind in enumerate(kinds) if kind in kinds[:at]]
    return further if view.rules.abundance == "per-card" else list(dict.fromkeys(further))


def _abundance(good: Prospect, bad: Prospect) -> Told:
    if good.points is not None or bad.points is not None or not bad.final:
        return None
    more, fewer = _further(good), _further(bad)
    gained = [kind for kind in dict.fromkeys(more) if more.count(kind) > fewer.count(kind)]
    return ("further", {"kinds": gained}) if len(more) > len(fewer) else None


def _finding(plan: Prospect, kinds: Sequence[Term]) -> float:
    if not plan.searching or not plan.last:
        return 0.0
    view, search = plan.view, plan.view.pairs[plan.view.seat // 2].search
    end = search.end if search else plan.last.end or "top"
    return finds(view, end, (search.depth if search else 0) + view.cards[plan.last.cards[0]].search, kinds)


def _search(good: Prospect, bad: Prospect) -> Told:
    kinds = wanted(good.view)
    if (
        not good.searching
        or not (bad.searching or bad.moved)
        or bad.points is not None
        or wanted(bad.view) != kinds
    ):
        return None
    more, fewer = _finding(good, kinds), _finding(bad, kinds)
    if more < fewer + LIKELIER:
        return None
    return "search", {"more": percent(more), "fewer": percent(fewer)}


def _wasted(good: Prospect, bad: Prospect) -> Told:
    if bad.attack and good.moved and (chance := can_repel(bad.view, bad.attack).chance) > 0.5:
        return "wasted", {"card": bad.view.cards[bad.attack].id, "often": percent(chance)}
    return None


def _oven(good: Prospect, bad: Prospect) -> Told:
    if good.points is not None and bad.points is None and bad.moved:
        return "bakes", {"points": good.points}
    if bad.points is not None and good.points is None and good.moved:
        return "waits", {"points": bad.points}
    return None


def _hand(good: Prospect, bad: Prospect) -> Told:
    if not (good.last and bad.last and good.last.verb == bad.last.verb == "draw"):
        return None
    more, fewer = (len(each.view.me.hand) + ((each.last and each.last.number) or 0) for each in (good, bad))
    return ("hand", {"more": more, "fewer": fewer}) if more > fewer else None


_FACTS: tuple[Callable[[Prospect, Prospect], Told], ...] = (
    _points,
    _attack,
    _hostiles,
    _lacking,
    _abundance,
    _search,
    _wasted,
    _oven,
    _hand,
)
