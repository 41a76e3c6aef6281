"""From a sketch to a state: stand-ins for whatever was left unknown, and the defects that forbid it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from random import Random

from pizzabattle.engine.errors import InvalidSetup
from pizzabattle.engine.secrets import UNKNOWN
from pizzabattle.games.glastonbury.editor.sketch import Sketch, Slot
from pizzabattle.games.glastonbury.rules.cards import SPELLS
from pizzabattle.games.glastonbury.rules.field import CELLS, NAMES
from pizzabattle.games.glastonbury.rules.setup import Setup, to_state
from pizzabattle.games.glastonbury.rules.state import Cards, State, Wizard
from pizzabattle.i18n.text import Phrase, phrase


def complete(sketch: Sketch, rng: Random) -> State:
    """Raises `InvalidSetup` with every defect. None of them tells of a covered card."""
    found = list(_shortages(sketch))
    try:
        state = to_state(_dealt(sketch.uncovered(), rng), sketch.cards, sketch.ending)
    except InvalidSetup as error:
        # Where cards ran short, the marks of their stand-ins point at nothing.
        causes = (cause for cause in error.causes if cause.key != "glastonbury-defect-stand-in")
        raise InvalidSetup(*found, *causes) from None
    if state.step != "over" and not any(state.field):
        found.append(phrase("glastonbury-sketch-bare"))
    elif state.step != "over" and state.is_exhausted:
        found.append(phrase("glastonbury-sketch-ended"))
    if found:
        raise InvalidSetup(*found)
    return state


def _unknown(slots: Iterable[Slot | None]) -> int:
    return sum(slot is not None and slot.card == UNKNOWN for slot in slots)


def _shortages(sketch: Sketch) -> Iterator[Phrase]:
    left, seats = sketch.left(), sketch.seats
    spells = sum(left[id] for id in SPELLS)
    named = {slot.card for slot in sketch.recipes()}
    needs = {
        "cards": (_unknown(sketch.under) + sum(_unknown(s.cauldron) for s in seats), left.total() - spells),
        "spells": (sum(_unknown(seat.spells) for seat in seats), spells),
        "recipes": (_unknown(sketch.recipes()), len(sketch.cards.recipes.keys() - named)),
    }
    for what, (count, free) in needs.items():
        if count > free:
            yield phrase("glastonbury-sketch-unknown", what=what, count=count, free=free)
    if sketch.size is not None and sketch.size < len(sketch.under):
        yield phrase("glastonbury-sketch-under", under=len(sketch.under), size=sketch.size)
    if (over := sketch.face_down() - sketch.spare()) > 0:
        cards = len(sketch.cards.deck())
        yield phrase("glastonbury-sketch-too-many", count=cards + over, cards=cards)
    named_cards = Counter(slot.card for slot in sketch.slots())
    for id in dict.fromkeys(slot.card for slot in sketch.cast):
        card, in_play = sketch.cards[id], named_cards[id] - sketch.cast.count(Slot(id))
        if not card.is_spell:
            yield phrase("glastonbury-sketch-cast", card=card.fact)
        elif in_play <= card.copies < named_cards[id]:  # The engine counts only those in play.
            yield phrase("error-copies", card=card.fact, count=named_cards[id], copies=card.copies)


def _dealt(sketch: Sketch, rng: Random) -> Setup:
    """With a card in every place for which the set has one."""

    def shuffled(ids: Iterable[str]) -> list[str]:
        return rng.sample(pile := list(ids), len(pile))

    left, old_deck = sketch.left(), Counter(sketch.deck)
    # The cards of a game's deck are taken last, so that it stays as it was if it can.
    cards = shuffled((left - old_deck).elements()) + shuffled((left & old_deck).elements())
    named = {slot.card for slot in sketch.recipes()}
    recipes = shuffled(str(id) for id in sketch.cards.recipes if id not in named)
    marks: dict[str, list[int]] = {}

    def filled(
        pile: str, slots: Iterable[Slot], pool: list[str], fits: Callable[[str], bool] = bool, start: int = 0
    ) -> Cards:
        ids: list[str] = []
        for slot in slots:
            if slot.card != UNKNOWN:
                ids.append(slot.card)
            elif id := next(filter(fits, pool), None):
                marks.setdefault(pile, []).append(start + len(ids))
                ids.append(pool.pop(pool.index(id)))
        return tuple(ids)

    def brews(id: str) -> bool:
        return id not in SPELLS

    players = []
    for n, seat in enumerate(sketch.seats):
        buried = filled(f"buried {n}", seat.cauldron[:-1], cards, brews)
        top = filled(f"cauldron {n}", seat.cauldron[-1:], cards, brews, len(buried))
        spells = filled(f"spells {n}", seat.spells, cards, SPELLS.__contains__)
        secrets = filled(f"recipes {n}", seat.recipes, recipes)
        players.append(Wizard(seat.colour, seat.place, buried + top, spells, secrets))
    count = max(min(sketch.face_down(), sketch.spare()), 0)
    under = filled("deck", sketch.under, cards, brews, count)
    field = {
        NAMES[cell]: id
        for cell, slot in enumerate(sketch.field)
        if slot
        for id in filled("field", [slot], cards, start=cell)
    }
    if len(sketch.deck) == count and old_deck <= Counter(cards):
        deck, out = list(sketch.deck), []
    else:
        cards = sorted(shuffled(cards), key=SPELLS.__contains__)  # Only spells leave a real game.
        deck, out = shuffled(cards[:count]), sorted(cards[count:])
        marks.setdefault("deck", []).extend(range(len(deck)))
    return Setup(
        players, field, [*deck, *under], sketch.turn, sketch.step, len(under), sketch.peeking, marks, out
    )


def oddities(sketch: Sketch) -> Iterator[Phrase]:
    """What can be played on from, although no game from a deal comes to it."""
    gaps = sum(sketch.field[cell] is None for cell in CELLS)
    if sketch.face_down() and 0 < gaps < len(CELLS):
        yield phrase("glastonbury-sketch-gaps", count=gaps)
    left = sketch.left()
    spells = sum(left[id] for id in SPELLS) - sum(_unknown(seat.spells) for seat in sketch.seats)
    if (lost := sketch.spare() - sketch.face_down() - spells) > 0:
        yield phrase("glastonbury-sketch-lost", count=lost)


def assumptions(sketch: Sketch) -> Iterator[Phrase]:
    """What completing the sketch takes for granted."""
    counts = {
        "field": _unknown(sketch.field),
        "cauldrons": sum(_unknown(seat.cauldron) for seat in sketch.seats),
        "spells": sum(_unknown(seat.spells) for seat in sketch.seats),
        "recipes": _unknown(sketch.recipes()),
        "deck": sketch.face_down() + _unknown(sketch.under),
        "out": sketch.spare() - sketch.face_down(),
    }
    yield from (phrase(f"glastonbury-sketch-assume-{at}", count=n) for at, n in counts.items() if n > 0)
