"""Why one plan is better than another, in facts that their player can foresee or count.

Each function finds what speaks for the `good` plan in one respect. A weight is a guess in points, and only
picks which of the true facts is told.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from pizzabattle.ai.strategy import Cause
from pizzabattle.engine.secrets import UNKNOWN
from pizzabattle.games.pizza.ai.odds import can_repel, finds, known_hand, steals
from pizzabattle.games.pizza.ai.prospects import SPENDING, Prospect, prospect
from pizzabattle.games.pizza.ai.what_if import lacking, wanted
from pizzabattle.games.pizza.rules.moves import Move
from pizzabattle.games.pizza.rules.scoring import score_lines
from pizzabattle.games.pizza.rules.state import DRAW_LIMIT
from pizzabattle.games.pizza.rules.views import View
from pizzabattle.i18n.text import Term, percent

LIKELIER = 0.08
"""One chance must be this much above another, for that to be a cause."""
OFTEN = 0.25
"""What happens in fewer of the rival's hands than this is not told of an attack."""
FLAWS = ("missing", "hostile")
REACH = 8
"""A card further from an end of the fridge takes most of a hand to reach."""


def causes(view: View, seat: int, better: Sequence[Move], worse: Sequence[Move]) -> Iterator[Cause]:
    if better and worse and view.players[seat].order and UNKNOWN not in view.players[seat].hand:
        good, bad = prospect(view, seat, better), prospect(view, seat, worse)
        for find in _oven, _attack, _fight, _needs, _search, _reach, _hand:
            yield from find(good, bad)


def effect(view: View, seat: int, move: Move) -> Cause | None:
    """An attack seldom lands. What it does is make the rival spend cards."""
    return _pressure(prospect(view, seat, [move]), "none") if move.verb == "attack" else None


def _cause(
    key: str, weight: float, rule: str, plan: Prospect, named: Sequence[str], *parts: str, **facts: Any
) -> Cause:
    """`named` are cards. They are pointed out in the hand, and where the fridge is known to have them."""
    start = plan.start
    held = (f"card:{card}" for card in named if card in start.me.hand)
    places = (f"fridge:{at}" for at, card in enumerate(start.fridge, 1) if card in named)
    facts |= {"card": start.cards[named[0]].id} if named else {}
    return Cause(
        f"pizza-reason-{key}", facts, weight, rule, frozenset([*held, *places, *parts]), tuple(named)
    )


def _theirs(plan: Prospect) -> Term | None:
    """The rival's order."""
    pizza = plan.start.pizza(plan.start.seat ^ 1)
    return pizza.id if pizza else None


def _rival_lacks(plan: Prospect) -> list[Term]:
    """What is neither on the rival's pizza nor known to be in their hand."""
    view = plan.start
    return [kind for kind in view.missing(view.seat ^ 1) if not plan.of(known_hand(view), [kind])]


def _oven(good: Prospect, bad: Prospect) -> Iterator[Cause]:
    """What the pizza scores, what is doubled, and who bakes first."""
    view = good.start
    facts: dict[str, Any] = {"pizza": view.cards.pizzas[view.me.order or ""].id}
    ours, others = (
        {line.rule: Counter(line.cards) for line in score_lines(view, plan.baked)} if plan.baked else {}
        for plan in (good, bad)
    )
    if bad.baked:
        flaws = {f: others.get(f"score-{f}", Counter()) - ours.get(f"score-{f}", Counter()) for f in FLAWS}
        flaw = next((flaw for flaw in FLAWS if flaws[flaw]), "none")
        facts |= {"flaw": flaw, "cards": list(flaws.get(flaw, ())), "fewer": bad.baked.points}
        if good.baked and (gain := good.baked.points - bad.baked.points) > 0:
            facts |= {"more": good.baked.points, "perfect": "score-double" in ours}
            copies = ours.get("score-abundance", Counter()) - others.get("score-abundance", Counter())
            if flaw != "none":
                rule = "score-double" if facts["perfect"] else f"score-{flaw}"
                mended = good.of(good.baked.toppings, flaws["missing"])[:1]
                yield _cause("flawed", 3 + gain, rule, good, mended, "pizza", **facts)
            elif copies:
                added = good.of(good.baked.toppings, copies)[:1]
                yield _cause("copies", 3 + gain, "score-abundance", good, added, "pizza", **facts)
        elif good.settled and not good.baked:
            if flaw != "none":
                yield _cause("waits", 5, "score-double", good, (), "pizza", **facts)
            elif any(_scores_again(view, kind, bad.baked.toppings) for kind in view.listed(view.seat)):
                yield _cause("waits", 2.5, "score-abundance", good, (), "pizza", **facts)
    elif good.baked:
        facts |= {"points": good.baked.points, "next": good.pizza.id if good.pizza else ""}
        if _theirs(good) and bad.settled:
            race, rule = ("next", "early-bake") if good.pizza else ("last", "last-turn")
            yield _cause("bakes", 4, rule, good, (), "pizza", "orders", race=race, **facts)
        for card in good.cards("add"):
            if card in bad.cards(*SPENDING) and card not in good.cards(*SPENDING):
                yield _cause(
                    "lays", 2.3 if view.cards[card].staple else 4.5, "topping", good, [card], **facts
                )


def _scores_again(view: View, kind: str, held: Sequence[str]) -> bool:
    """Whether one more copy of an ingredient, beside these cards, would count as a further one."""
    copies = [view.cards[card] for card in held if card != UNKNOWN and view.cards[card].ingredient == kind]
    return bool(copies) and not copies[0].staple and (view.rules.abundance == "per-card" or len(copies) == 1)


def _odds(plan: Prospect) -> tuple[float, float, float]:
    """That the attack lands, that its defence takes a listed card, and that it takes several spare ones."""
    view, card = plan.view, plan.attack or ""
    any_, spare, one = can_repel(view, card), can_repel(view, card, True), can_repel(view, card, True, 1)
    steps = any_.hands - any_.good, any_.good - spare.good, spare.good - one.good
    return steps[0] / any_.hands, steps[1] / any_.hands, steps[2] / any_.hands


def _harm(plan: Prospect) -> float:
    lands, listed, several = _odds(plan)
    return 8 * lands + 3 * listed + 2 * several


def _pressure(plan: Prospect, other: str) -> Cause:
    """What an attack does to the rival. `other` is what the other plan does about attacking."""
    lands, listed, several = _odds(plan)
    if lands >= OFTEN:
        cost, chance = "none", lands
    elif listed >= OFTEN:
        cost, chance = "listed", listed
    else:
        cost, chance = max(("several", several), ("one", 1 - lands - listed - several), key=lambda c: c[1])
    lacks = _rival_lacks(plan)
    facts = {"cost": cost, "often": percent(chance), "lacks": lacks, "count": len(lacks), "other": other}
    rule, card = "spoils" if cost == "none" else "must-exceed", [plan.attack or ""]
    return _cause("attack", 1.5 + _harm(plan), rule, plan, card, "rival-hand", theirs=_theirs(plan), **facts)


def _attack(good: Prospect, bad: Prospect) -> Iterator[Cause]:
    if good.attack and not bad.attack:
        yield _pressure(good, "later" if good.attack in bad.hand and not bad.settled else "none")
    elif good.attack and bad.attack != good.attack and _harm(good) > _harm(bad) + LIKELIER:
        yield _pressure(good, "weaker")._replace(weight=1.5 + _harm(good) - _harm(bad))
    elif bad.attack and not good.attack and (spare := can_repel(bad.view, bad.attack, True).chance) > 0.5:
        yield _cause("wasted", 2.2 * spare, "must-exceed", bad, [bad.attack], often=percent(spare))


def _fight(good: Prospect, bad: Prospect) -> Iterator[Cause]:
    """Hostiles, and the spoils of an attack."""
    view = good.start
    if bad.settled and not good.baked and not bad.baked and view.me.station:
        left = list((Counter(bad.view.me.hostile) - Counter(good.view.me.hostile)).elements())
        if left and len(bad.view.me.hostile) > len(good.view.me.hostile) and good.pizza:
            key, rule = ("concedes", "spoils") if bad.does("concede") else ("hostile", "score-hostile")
            yield _cause(key, 5, rule, bad, left[:1], "hostiles", pizza=good.pizza.id)
    for card in good.cards("kidnap"):
        if set(good.view.missing(view.seat ^ 1)) - set(bad.view.missing(view.seat ^ 1)):
            yield _cause("kidnaps", 4, "score-double", good, [card], "rival-pizza", theirs=_theirs(good))
    kinds = lacking(view)
    if good.does("steal") and not bad.does("steal") and (chance := steals(view, kinds)) >= OFTEN:
        yield _cause(
            "steals", 5 * chance, "spoils", good, (), "rival-hand", kinds=kinds, often=percent(chance)
        )


def _needs(good: Prospect, bad: Prospect) -> Iterator[Cause]:
    """The ingredients that one plan has for the pizza, and the other spends or leaves."""
    pizza, view = good.pizza, good.start
    if not pizza or pizza != bad.pizza:
        return
    open_ = bad.search or bad.may_search
    at_first = view.me.hand + (view.me.toppings if view.me.station and not good.baked else ())
    ahead = len(good.lacking) < len(bad.lacking)
    for kind in pizza.ingredients:
        if (more := good.has(kind)) <= (fewer := bad.has(kind)):
            continue
        card = good.of(good.hand + good.toppings, [kind])[0]
        spent = len(bad.of(bad.cards(*SPENDING), [kind])) > len(good.of(good.cards(*SPENDING), [kind]))
        if not spent and (open_ or more <= len(good.of(at_first, [kind]))):
            continue
        if not fewer and spent:
            # Those that the plan has spent lie on top by then, so the others are counted as they lie now.
            place, end = prospect(view, view.seat, ()).nearest(kind) or (0, "top")
            facts: dict[str, Any] = {"place": place, "end": end, "unseen": len(good.of(view.unseen, [kind]))}
            yield _cause("spends", 4.5 if ahead else 1, "score-double", bad, [card], pizza=pizza.id, **facts)
        elif not fewer:
            facts = {"pizza": pizza.id, "count": len(good.lacking), "drawn": card in good.drawn}
            yield _cause("gets", 4.5 if ahead else 1, "score-double", good, [card], "ticket", **facts)
        elif _scores_again(view, kind, bad.toppings + bad.hand):
            weight = 3 * (more - fewer) if len(good.lacking) <= len(bad.lacking) else 1
            yield _cause("further", weight, "score-abundance", good, [card], pizza=pizza.id, spent=spent)


def _search(good: Prospect, bad: Prospect) -> Iterator[Cause]:
    """The chance to find what the pizza wants, and what it costs to look."""
    if good.search and (kinds := wanted(good.view)) and (bad.search or not bad.may_search):
        more = finds(good.view, *good.search, kinds)
        fewer = finds(bad.view, *bad.search, kinds) if bad.search else 0
        if more >= fewer + LIKELIER and (bad.baked or wanted(bad.view) == kinds):
            end, depth = good.search
            facts = {"kinds": kinds, "count": len(kinds), "end": end, "depth": depth, "more": percent(more)}
            facts |= {"fewer": percent(fewer), "both": bool(bad.search), "lacks": bool(lacking(good.view))}
            yield _cause("search", 1 + 3 * (more - fewer), "search", good, (), "search", **facts)
    if bad.search and not good.search and bad.last:
        kinds = wanted(bad.view)
        if kinds and (chance := finds(bad.view, *bad.search, kinds)) < 0.5:
            facts = {"kinds": kinds, "count": len(kinds), "often": percent(chance)}
            yield _cause("long-shot", 2.5 - 2 * chance, "search", bad, bad.last.cards, **facts)


def _reach(good: Prospect, bad: Prospect) -> Iterator[Cause]:
    """What comes within whose reach in the fridge."""
    view, lacks = good.start, _rival_lacks(good)

    def far(plan: Prospect, kind: str) -> int:
        return min((plan.nearest(kind) or (REACH + 1,))[0], REACH + 1)

    def lying(plan: Prospect, kind: str) -> tuple[list[str], dict[str, Any]]:
        place, end = plan.nearest(kind) or (1, "top")
        card = plan.fridge[place - 1 if end == "top" else -place]
        return [card], {"place": place, "end": end, "drawn": end == "bottom" and place <= DRAW_LIMIT}

    for kind in view.listed(view.seat ^ 1):
        if kind not in lacks and not _scores_again(view, kind, view.rival.toppings):
            continue
        worth, theirs = 3 if kind in lacks else 1.6, {"theirs": _theirs(good), "lacks": kind in lacks}
        if good.settled and bad.settled:
            if (nearer := far(good, kind) - far(bad, kind)) > 0:
                card, facts = lying(bad, kind)
                weight = worth * min(0.4 + nearer / 6, 1.2)
                yield _cause("gift", weight, "search", bad, card, "rival-ticket", **theirs, **facts)
        elif not good.of(good.cards(*SPENDING), [kind]):
            for fed in bad.of(bad.cards("search", "dig", "defend", "remove"), [kind])[:1]:
                yield _cause("feeds", 0.8 * worth, "take-seen", bad, [fed], "rival-ticket", **theirs)
    if good.settled and bad.settled and good.pizza and good.pizza == bad.pizza:
        for kind in good.lacking:
            if kind in bad.lacking and (nearer := far(bad, kind) - far(good, kind)) > 0:
                card, facts = lying(good, kind)
                yield _cause(
                    "handy", min(0.9 + nearer / 3, 2.4), "search", good, card, pizza=good.pizza.id, **facts
                )


def _hand(good: Prospect, bad: Prospect) -> Iterator[Cause]:
    """What is left to search, attack and defend with."""
    view, cards = good.start, good.start.cards
    if good.settled and bad.settled and good.pizza:
        laid = list(Counter(good.cards("add")) - Counter(bad.cards("add")))
        if laid and len(good.drawn) > len(bad.drawn) and laid[0] in bad.hand:
            yield _cause(
                "room", 2.6, "draw-limit", good, laid[:1], more=len(good.drawn), fewer=len(bad.drawn)
            )
        elif len(good.hand) > len(bad.hand):
            more, fewer = len(good.hand), len(bad.hand)
            yield _cause(
                "hand",
                min(1 + 0.7 * (more - fewer), 2.4),
                "draw-limit",
                good,
                (),
                "hand",
                more=more,
                fewer=fewer,
            )
    kept = [card for card in good.hand if card not in (*bad.hand, UNKNOWN)]
    instead = [card for card in bad.hand if card not in (*good.hand, UNKNOWN)]
    for use, rule in ("attack", "must-exceed"), ("search", "search"):
        power = {card: getattr(cards[card], use) for card in kept + instead}
        card = max(kept, key=power.__getitem__, default=None)
        if card and good.pizza and (use == "search" or _theirs(good)):
            lead = power[card] - max((power[other] for other in instead), default=0)
            usual = sum(getattr(each, use) for each in cards.by_id.values()) / len(cards.by_id)
            if lead > 0 and (instead or power[card] >= usual):
                weight = 0.6 + 0.8 * min(lead / usual, 1)
                yield _cause("keeps", weight, rule, good, [card], use=use, value=power[card])
    next_ = view.pairs[view.seat // 2].orders[:1]
    if next_ and good.pizza and good.pizza == bad.pizza == view.pizza(view.seat):
        order = cards.pizzas[next_[0]]
        for card in good.of(kept, order.ingredients):
            if not bad.of(bad.hand, [cards[card].ingredient]):
                weight = 2 if view.me.station == 1 or not good.lacking else 1.3
                yield _cause("saves", weight, "worktop", good, [card], "orders", next=order.id)
