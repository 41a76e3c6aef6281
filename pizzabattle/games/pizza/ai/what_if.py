"""The choices round an attack or a search, and where each leads. All of it comes from the mover's view."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import partial
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from pizzabattle.engine.rules import Refusal
from pizzabattle.engine.secrets import REAL, UNKNOWN
from pizzabattle.games.pizza.ai.odds import known_hand
from pizzabattle.games.pizza.rules import views
from pizzabattle.games.pizza.rules.deals import deal
from pizzabattle.games.pizza.rules.legality import gate, legal_moves, refusal
from pizzabattle.games.pizza.rules.moves import Move
from pizzabattle.games.pizza.rules.play import play
from pizzabattle.games.pizza.rules.state import Cards, End, State
from pizzabattle.games.pizza.rules.views import View
from pizzabattle.i18n.text import Term, phrase
from pizzabattle.render.what_if import Supposition


class Outcome(Struct, frozen=True):
    line: Supposition
    after: View


def defences(view: View) -> list[Move]:
    """The mover's defences that need every one of their cards."""
    legal = [move for move in legal_moves(view, view.seat) if move.verb == "defend"]
    return [m for m in legal if not any(Counter(other.cards) < Counter(m.cards) for other in legal)]


def refused(view: View, verb: str) -> list[tuple[Cards, Refusal]]:
    """The hand's cards that may not attack, or not defend on their own. No cards stands for all of them."""
    if closed := gate(view, view.seat, verb):
        return [((), closed)]
    moves = (Move(verb, (card,), view.seat // 2) for card in dict.fromkeys(view.me.hand))
    return [(move.cards, why) for move in moves if (why := refusal(view, move))]


def spoils(view: View, target: int) -> list[Move]:
    """What can be won from a seat that concedes."""
    loser = view.players[target]
    kidnaps = [Move("kidnap", (card,), target // 2) for card in dict.fromkeys(loser.toppings)]
    return kidnaps + [Move("steal", (), target // 2)] * bool(loser.hand)


def outcome(view: View, *moves: Move) -> Outcome | None:
    """Where these moves lead, or None while the other pair's search holds them up."""
    last, mine = moves[-1], view.pairs[view.seat // 2].turn == view.seat
    held = last.cards if last.verb == "defend" and mine else ()
    state = _holding(view, held, Random(0))
    for move in moves:
        if move.verb == "steal":
            move = replace(move, cards=state.players[view.seat ^ mine].hand[:1])
        if refusal(state, move):
            return None
        state, _ = play(state, move)
    attacker = view.pairs[view.seat // 2].in_the_air or (moves[0].cards if moves[0].verb == "attack" else ())
    facts = {"attacker": view.cards.terms(attacker), "cards": view.cards.terms(last.cards)}
    label = phrase(f"pizza-suppose-{last.verb}", **facts, theirs=bool(held), conceded=len(moves) > 1)
    # The line goes on through the rival's draw, so that it ends at a decision of the mover's.
    drawing = [Move("draw", (), last.pair, state.most_to_draw(view.seat ^ 1))] if held else []
    for move in drawing:
        state, _ = play(state, move)
    after = views.view(state, view.seat)
    line = Supposition(label, partial(_holding, view, held), (*moves, *drawing))
    return Outcome(line, _before_the_luck(view, after) if last.verb == "steal" else after)


def _holding(view: View, cards: Cards, rng: Random) -> State:
    """A deal of the unseen cards in which the rival holds these."""
    wanted = Counter(cards) - Counter(known_hand(view))
    rival, extra = view.rival, list(wanted.elements())
    hand, seen = list(rival.hand), list(rival.hand_seen)
    for card in extra:
        at = hand.index(UNKNOWN)
        hand[at], seen[at] = card, seen[at] | REAL
    rival = replace(rival, hand=tuple(hand), hand_seen=tuple(seen))
    players = tuple(rival if seat == view.seat ^ 1 else p for seat, p in enumerate(view.players))
    return deal(replace(view, players=players, unseen=tuple((Counter(view.unseen) - wanted).elements())), rng)


def _before_the_luck(view: View, after: View) -> View:
    """Nobody knows yet which card a theft gives. The mover's own hand is left whole until they do."""
    thief = view.pairs[view.seat // 2].turn
    players, loot = list(after.players), view.players[thief ^ 1].hand
    if len(set(loot)) > 1 or UNKNOWN in loot:
        kept = players[thief].hand[:-1] if thief == view.seat else view.players[thief].hand
        players[thief] = replace(players[thief], hand=(*kept, UNKNOWN), hand_seen=(REAL,) * (len(kept) + 1))
        left = (UNKNOWN,) * (len(loot) - 1) if thief == view.seat else loot
        players[thief ^ 1] = replace(players[thief ^ 1], hand=left, hand_seen=(REAL,) * len(left))
    return replace(after, players=tuple(players))


def lacking(view: View) -> tuple[Term, ...]:
    """The ingredients of the mover's order that are neither on the pizza nor in the hand."""
    held = {view.cards[card].ingredient for card in view.me.hand}
    return tuple(kind for kind in view.missing(view.seat) if kind not in held)


def wanted(view: View) -> tuple[Term, ...]:
    """What a search is for: what is lacking, or else what would score as a further copy."""
    staples = {card.ingredient for card in view.cards.by_id.values() if card.staple}
    return lacking(view) or tuple(kind for kind in view.listed(view.seat) if kind not in staples)


def reaches(view: View) -> Iterator[tuple[Cards, int]]:
    """For each number of cards spent, which and how deep they see. Those that the pizza wants go last."""
    search, keep = view.pairs[view.seat // 2].search, {*wanted(view), *view.missing(view.seat)}
    if not search and gate(view, view.seat, "search"):
        return
    cards = view.cards
    spades = sorted(
        view.me.hand, key=lambda c: (cards[c].ingredient in keep, -cards[c].search, cards[c].attack)
    )
    for count in range(not search, len(spades) + 1):
        depth = (search.depth if search else 0) + sum(cards[card].search for card in spades[:count])
        yield tuple(spades[:count]), min(depth, len(view.fridge))
        if depth >= len(view.fridge):
            break


def search_line(view: View, end: End, cards: Cards) -> Supposition:
    moves = [Move("dig", (card,), view.seat // 2) for card in cards]
    if view.pairs[view.seat // 2].search is None:
        moves[0] = replace(moves[0], verb="search", end=end)
    label = phrase("pizza-suppose-search", end=end, cards=view.cards.terms(cards))
    return Supposition(label, partial(deal, view), tuple(moves))
