"""Why one plan is better than another, in facts that their player can foresee or count.

Plans are played on the view, so a gap is filled with "?". A weight is a guess in points, and only picks which
of the true facts is told.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, cast

from msgspec.structs import replace

from pizzabattle.ai.strategy import Cause
from pizzabattle.engine.secrets import UNKNOWN
from pizzabattle.games.glastonbury.rules.cards import Card
from pizzabattle.games.glastonbury.rules.field import CORNERS, NAMES
from pizzabattle.games.glastonbury.rules.guises import as_known
from pizzabattle.games.glastonbury.rules.moves import Move
from pizzabattle.games.glastonbury.rules.play import play
from pizzabattle.games.glastonbury.rules.scoring import FULL_SET, points, recipes, set_points
from pizzabattle.games.glastonbury.rules.views import View
from pizzabattle.i18n.text import Phrase, phrase, signed

SIZES = ("single", "pair", "three", "four")
HOPE = (0.3, 0.5, 0.5)
"""How much of what a set of one, two or three could still gain is counted on."""
SPELL_WORTH = {"summon": 7, "vanish": 5, "detour": 2, "peek": 0}
POWDER_WORTH = 6
IN_SIGHT = ("corner", "detour", "keeps")
"""The causes that rest on no covered card."""
NOTABLE = 0.5
"""A lighter cause explains nothing."""


class Gain(NamedTuple):
    """What one card on the field does for one wizard."""

    cell: int
    card: Card
    size: int
    """How many of its kind the cauldron then has."""
    left: int
    """How many more of its kind are on the field or in the deck."""
    most: int
    """What the set would score with all of those."""
    own: bool
    change: int
    """In the cauldron's points."""
    recipe: str
    """One that it completes."""
    worth: float

    @property
    def case(self) -> str:
        if not self.card.is_ingredient:
            return str(self.card.kind)
        return "recipe" if self.recipe else SIZES[self.size - 1]

    @property
    def rule(self) -> str:
        if self.card.is_spell:
            return "detour-corner" if self.case == "detour" else self.case
        return f"score-{self.case}"

    @property
    def words(self) -> Phrase:
        facts = {"own": self.own, "left": self.left, "change": signed(self.change), "recipe": self.recipe}
        return phrase(
            "glastonbury-reason-gain", card=self.card.fact, case=self.case, most=signed(self.most), **facts
        )


def gain(state: View, seat: int, cell: int) -> Gain:
    cards, card, me = state.cards, state.cards[state.field[cell] or ""], as_known(state, seat)
    if card.is_spell:
        return Gain(cell, card, 0, 0, 0, False, 0, "", SPELL_WORTH[card.kind])
    after = replace(me, cauldron=(*me.cauldron, card.id))
    change, own = points(cards, after) - points(cards, me), card.colour == me.colour
    held = [cards[id].steps for id in me.cauldron if cards[id].kind == card.kind]
    free = (*state.field, *state.deck, *state.unseen)
    left = [cards[id].steps for id in free if id and id != UNKNOWN and cards[id].kind == card.kind]
    left.remove(card.steps)

    whole = [*held, card.steps, *left]
    most = set_points(len(whole), sum(whole), own) if card.is_ingredient else 0

    def hope(values: list[int], most: int) -> float:
        growing = 0 < len(values) < FULL_SET
        return (
            HOPE[len(values) - 1] * max(most - set_points(len(values), sum(values), own), 0) if growing else 0
        )

    without = [*held, *left]
    worth: float = max(change, POWDER_WORTH)
    if card.is_ingredient:
        worth = (
            change + hope([*held, card.steps], most) - hope(held, set_points(len(without), sum(without), own))
        )
    brewed = (r.id for r, lacks in recipes(cards, after).items() if not lacks and recipes(cards, me)[r])
    return Gain(cell, card, len(held) + 1, len(left), most, own, change, next(brewed, ""), worth)


class Prospect(NamedTuple):
    plan: Sequence[Move]
    gains: list[Gain]
    after: View

    @property
    def worth(self) -> float:
        return sum(each.worth for each in self.gains)

    def casts(self, spell: str) -> int:
        return sum(move.verb == spell for move in self.plan)

    def keeps(self, spell: str, seat: int) -> bool:
        """Whether the spell is left for a later turn."""
        return spell in self.after.players[seat].spells and self.after.step != "over"

    def next_gain(self, seat: int) -> Gain | None:
        """The best card in sight in the line that a wizard's next walk faces."""
        cells = self.after.on_offer(self.after.next_place(seat)) if self.after.step != "over" else []
        gains = (gain(self.after, seat, cell) for cell in cells if self.after.field[cell] != UNKNOWN)
        return max(gains, key=lambda each: each.worth, default=None)


def prospect(view: View, seat: int, plan: Sequence[Move]) -> Prospect:
    state, gains = view, []
    for move in plan:
        if move.cell is not None:
            if state.field[move.cell] == UNKNOWN:
                break
            gains.append(gain(state, seat, move.cell))
        state = cast(View, play(state, move)[0])
    return Prospect(plan, gains, state)


def causes(view: View, seat: int, better: Sequence[Move], worse: Sequence[Move]) -> Iterator[Cause]:
    good, bad = prospect(view, seat, better), prospect(view, seat, worse)
    for find in _sets, _walk, _rival, _spells:
        yield from (cause for cause in find(view, seat, good, bad) if cause.weight >= NOTABLE)


def _cause(key: str, weight: float, rule: str, gains: Sequence[Gain], *parts: str, **facts: Any) -> Cause:
    lit = frozenset([*(f"cell:{NAMES[each.cell]}" for each in gains), *parts])
    recalls = key not in IN_SIGHT
    return Cause(f"glastonbury-reason-{key}", facts, weight, rule, lit, recalls=recalls)


def _sets(view: View, seat: int, good: Prospect, bad: Prospect) -> Iterator[Cause]:
    """What the cards that only one of the plans takes do for the cauldron."""
    ours, others = (
        max(
            (each for each in one.gains if each.cell not in [same.cell for same in other.gains]),
            key=lambda each: each.worth,
            default=None,
        )
        for one, other in ((good, bad), (bad, good))
    )
    if ours and others and ours.worth > others.worth:
        weight = ours.worth - others.worth
        yield _cause("takes", weight, ours.rule, [ours, others], good=ours.words, bad=others.words)
    elif ours and not others:
        yield _cause("extra", ours.worth, ours.rule, [ours], good=ours.words)


def _walk(view: View, seat: int, good: Prospect, bad: Prospect) -> Iterator[Cause]:
    """Where the card on top sends the wizard next."""
    if "over" in (good.after.step, bad.after.step) or "take" in (good.after.step, bad.after.step):
        return
    here, there = good.after.next_place(seat), bad.after.next_place(seat)
    steps = {"steps": good.after.pace(seat), "other": bad.after.pace(seat)}
    ours, others = good.next_gain(seat), bad.next_gain(seat)
    if not bad.after.on_offer(there) and good.after.on_offer(here):
        weight: float = 2 if there in CORNERS and "detour" in bad.after.players[seat].spells else 4
        lit = f"place:{there}"
        yield _cause(
            "corner",
            weight + max(ours.worth if ours else 0, 0) / 2,
            "walk",
            [],
            lit,
            corner=there in CORNERS,
            **steps,
        )
    elif ours and others and here != there and steps["steps"] != steps["other"] and ours.worth > 0:
        weight = 0.7 * (ours.worth - others.worth)
        yield _cause("next", weight, "walk", [ours], f"place:{here}", good=ours.words, **steps)


def _rival(view: View, seat: int, good: Prospect, bad: Prospect) -> Iterator[Cause]:
    """What a plan takes from under a rival's nose."""
    rivals = [each for each in range(len(view.players)) if each != seat]
    for taken in good.gains:
        if bad.after.field[taken.cell] != taken.card.id or bad.after.step == "over":
            continue
        for rival in rivals:
            theirs = gain(bad.after, rival, taken.cell)
            soon = taken.cell in bad.after.on_offer(bad.after.next_place(rival))
            instead = good.next_gain(rival)
            lost = theirs.worth - max(instead.worth if instead else 0, 0) if soon else 0.3 * theirs.worth
            if theirs.size > 1 or theirs.change > 0 or (soon and not theirs.card.is_ingredient):
                facts = {"soon": soon, "card": taken.card.fact, "change": signed(theirs.change)}
                facts |= {"size": theirs.size if taken.card.is_ingredient else 0}
                yield _cause("denies", lost / len(rivals), theirs.rule, [taken], **facts)


def _spells(view: View, seat: int, good: Prospect, bad: Prospect) -> Iterator[Cause]:
    """Whether a spell is worth casting yet."""
    targets = [each for each, wizard in enumerate(view.players) if each != seat and wizard.cauldron]

    def loss(rival: int) -> int:
        wizard = as_known(view, rival)
        return points(view.cards, wizard) - points(view.cards, replace(wizard, cauldron=wizard.cauldron[:-1]))

    if targets and good.casts("vanish") != bad.casts("vanish"):
        rival, now = max(targets, key=loss), good.casts("vanish") > bad.casts("vanish")
        facts: dict[str, Any] = {
            "card": view.cards[view.players[rival].cauldron[-1]].fact,
            "loss": abs(loss(rival)),
            "several": len(targets) > 1,
            "secret": any(UNKNOWN in view.players[each].recipes for each in targets),
        }
        facts["effect"] = "costs" if loss(rival) > 0 else "helps" if loss(rival) else "nothing"
        if now and not bad.casts("vanish"):
            yield _cause("vanish", loss(rival), "vanish", [], "rival-cauldron", **facts)
        elif not now and not good.casts("vanish") and good.keeps("vanish", seat):
            yield _cause("early-vanish", 3 - min(loss(rival), 2), "vanish", [], "rival-cauldron", **facts)
    if bad.casts("summon") > good.casts("summon") and good.keeps("summon", seat) and bad.gains:
        summoned = bad.gains[-1]
        yield _cause("early-summon", 3, "summon", [summoned], "spells", bad=summoned.words)
    if good.casts("detour") and not bad.casts("detour") and bad.after.players[seat].place in CORNERS:
        yield _cause("detour", 3, "detour-corner", [], "spells")
    if bad.casts("detour") > good.casts("detour") and good.keeps("detour", seat):
        yield _cause("keeps", 1, "detour-corner", [], "spells")
