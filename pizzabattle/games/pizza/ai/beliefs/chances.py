"""The chance of each card in each unseen place: by counting, and given how the others have played."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from math import exp, log

from pizzabattle.engine.secrets import UNKNOWN
from pizzabattle.games.pizza.ai.beliefs.reading import BLANK, Hidden, Reading, steps
from pizzabattle.games.pizza.ai.beliefs.tells import FACTORS, HABITS, Tell
from pizzabattle.games.pizza.ai.odds import fridge_name
from pizzabattle.games.pizza.rules.views import View
from pizzabattle.i18n.text import phrase
from pizzabattle.spec.extras import Belief, Chance, Clue, Witnessed

AT_FIRST = 0.25, 0.75
"""The chances of the two styles before any habit has shown. Taking a planner for plain is the worse error."""
NAMED = 0.15
"""A tell is a clue only if the log of its factor is larger than this."""
TELLING = 0.03
"""A chance that play has moved by less than this has no clue."""
_ROUNDS, _CLOSE = 200, 1e-7

Shares = dict[str, float]


def beliefs(line: Sequence[Witnessed[View]]) -> dict[str, Belief]:
    if not line[-1].view.unseen:
        return {}
    readings = fresh_readings(line[0].view)
    for step in steps(line):
        for reading in readings:
            reading.follow(step)
    return conclusions(line[-1].view, readings)


def fresh_readings(start: View) -> list[Reading]:
    """One for each style."""

    def column(table: dict[str, tuple[float, float]], style: int) -> dict[str, float]:
        return {name: both[style] for name, both in table.items()}

    return [Reading(start, column(FACTORS, style), column(HABITS, style)) for style in range(2)]


def conclusions(view: View, readings: Sequence[Reading]) -> dict[str, Belief]:
    """The styles' chances, each weighed by how well it fits the others' habits so far."""
    pool, best = Counter(view.unseen), max(reading.fit for reading in readings)
    odds = [first * exp(reading.fit - best) for first, reading in zip(AT_FIRST, readings, strict=True)]
    styles = [_Style(view, each, share / sum(odds)) for each, share in zip(readings, odds, strict=True)]

    def chances(name: str, blanks: int, known: Iterable[str] = ()) -> list[Chance]:
        found = {card: Chance(view.cards[card].id, 1.0, 1.0, None) for card in known if card != UNKNOWN}
        for card in (card for card in pool if card not in found):
            counted = _any([pool[card] / pool.total()] * blanks, pool[card])
            inferred = sum(style.share * style.chance(name, card) for style in styles)
            inferred = 1.0 if counted == 1 else min(inferred, 1 - _CLOSE)  # Only counting can be sure.
            clue = _clue(view, styles, name, card, inferred - counted)
            found[card] = Chance(view.cards[card].id, counted, inferred, clue)
        return sorted(found.values(), key=lambda each: (-round(each.inferred, 9), each.card))

    found = {}
    for seat, player in enumerate(view.players):
        if blanks := player.hand.count(UNKNOWN):
            name = f"hand {seat}"
            found[name] = Belief((name,), phrase("pizza-hand-of"), seat, chances(name, blanks, player.hand))
    for name, places in _fridge_places(view).items():
        title = phrase("pizza-belief-place", place=places[0] + 1, alike=name == "fridge")
        found[name] = Belief(tuple(f"fridge {at + 1}" for at in places), title, None, chances(name, 1))
    return found


def _fridge_places(view: View) -> dict[str, list[int]]:
    named = defaultdict(list)
    for place, card in enumerate(view.fridge):
        if card == UNKNOWN:
            named[fridge_name(view, place)].append(place)
    return dict(sorted(named.items(), key=lambda each: each[0] != "fridge"))


class _Style:
    """A reading's chances, scaled so that the unseen places hold exactly the unseen cards."""

    def __init__(self, view: View, reading: Reading, share: float) -> None:
        self.factors, self.share, self.pool = reading.factors, share, Counter(view.unseen)
        places = _fridge_places(view)
        self.hidden = {f"hand {seat}": hand for seat, hand in enumerate(reading.hands)}
        self.hidden |= {name: [reading.fridge[first]] for name, (first, *_) in places.items()}
        weighed = [each for cards in self.hidden.values() for each in cards if each.weights]
        self.scale: Shares = {card: float(copies) for card, copies in self.pool.items()}
        for _ in range(_ROUNDS):  # Sinkhorn's scaling.
            rest = self.pool.total() - len(weighed)
            held = {card: rest * chance for card, chance in self._shares(BLANK).items()}
            for each in weighed:
                for card, chance in self._shares(each).items():
                    held[card] += chance
            if all(abs(held[card] - copies) < _CLOSE for card, copies in self.pool.items()):
                break
            self.scale = {card: self.scale[card] * self.pool[card] / held[card] for card in self.pool}
        self.shares = {name: [*map(self._shares, cards)] for name, cards in self.hidden.items()}

    def _shares(self, hidden: Hidden) -> Shares:
        odds = {card: scale * hidden.weight(card) for card, scale in self.scale.items()}
        total = sum(odds.values())
        return {card: each / total for card, each in odds.items()}

    def chance(self, name: str, card: str) -> float:
        return _any([shares[card] for shares in self.shares[name]], self.pool[card])


def _any(chances: Iterable[float], copies: int) -> float:
    """The chance that one of some places has a card. A place without it leaves more for the next."""
    none, left = 1.0, float(copies)
    for chance in chances:
        if chance * copies >= left - 1e-12:
            return 1.0
        none *= 1 - chance * copies / left
        left -= chance
    return 1 - none


def _clue(view: View, styles: Sequence[_Style], name: str, card: str, shift: float) -> Clue | None:
    """The tell that did most to move a card's chance the way it went. A card can also move by elimination."""
    if abs(shift) < TELLING:
        return None
    force = defaultdict[tuple[int, int, Tell], float](float)
    for style in styles:
        for hidden in style.hidden[name]:
            for key, chance in hidden.told.items():
                *_, tell = key
                weight = log(style.factors[tell.name])
                if card in tell.cards and abs(weight) > NAMED:
                    force[key] += shift * style.share * chance * weight
    strongest = max(force, key=lambda key: (force[key], key[0]), default=None)
    if strongest is None or force[strongest] <= 0:
        return None
    number, seat, tell = strongest
    why = phrase(f"pizza-tell-{tell.name}", card=view.cards[card].id, more=shift > 0)
    return Clue(
        number, seat, why, shift < 0 and any(strongest not in each.told for each in styles[0].hidden[name])
    )
