"""Following a real game with blank cards in the unseen places, each filled in when it comes to light.

The rules move the blanks like any card, so each one keeps the name of the place where it was dealt.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from pizzabattle.engine.errors import IllegalMove, MalformedMove, MoveError
from pizzabattle.engine.noting import aligned
from pizzabattle.engine.rules import Event, Refusal
from pizzabattle.engine.secrets import RECORDER, UNKNOWN
from pizzabattle.games.pizza.recording import prompts
from pizzabattle.games.pizza.recording.spoken import is_blank, named_cards, named_orders
from pizzabattle.games.pizza.rules import moves
from pizzabattle.games.pizza.rules.cards import CardSet
from pizzabattle.games.pizza.rules.legality import gate
from pizzabattle.games.pizza.rules.moves import Move
from pizzabattle.games.pizza.rules.play import play
from pizzabattle.games.pizza.rules.state import Cards, State
from pizzabattle.i18n.text import phrase
from pizzabattle.spec.recording import FORGOTTEN, Choice, Prompt, Unsaid


def _filled(state: State, names: dict[str, str]) -> State:
    def fill(cards: Cards) -> Cards:
        return tuple([names.get(card, card) for card in cards])

    players = tuple(replace(player, hand=fill(player.hand)) for player in state.players)
    pairs = tuple(replace(p, orders=fill(p.orders), stand_ins=fill(p.stand_ins)) for p in state.pairs)
    return replace(state, players=players, pairs=pairs, fridge=fill(state.fridge))


def _not_there(key: str, **facts: object) -> IllegalMove:
    return IllegalMove(Refusal("card-not-there", phrase(f"pizza-record-{key}", **facts)))


class Follower(Struct, frozen=True):
    box: CardSet
    start: State
    state: State
    unseen: Counter[str]
    """The cards that may be under the blanks."""
    menus: tuple[tuple[str, ...], ...]
    """For each pair, the pizzas that are known to be in play."""
    names: dict[str, str] = {}
    """What each blank has turned out to be."""

    def follow(self, move: str, said: str) -> tuple[Follower, Move, tuple[str, ...]]:
        parsed = moves.parse(move, self.box, len(self.state.pairs))
        seat = self.state.pairs[parsed.pair].decider
        if refused := gate(self.state, seat, parsed.verb):
            raise IllegalMove(refused)
        if parsed.verb == "steal" and not parsed.cards:
            raise MalformedMove(phrase("pizza-record-bare-steal"))
        now = self
        if parsed.verb not in ("kidnap", "stack"):
            now = now._holding(seat ^ (parsed.verb == "steal"), parsed.cards)
        after, events = play(now.state, parsed)
        now, orders = replace(now, state=after), after.pairs[parsed.pair].orders
        if orders and is_blank(orders[0]):
            now, noted = now._ordered(seat, said)
        else:
            now, noted = now._shown(events[0], said)
        return now, parsed, noted

    def _named(self, blank: str, card: str) -> Follower:
        if not self.unseen[card]:
            raise _not_there("none-left", card=self.box[card].id, copies=self.box[card].copies)
        return replace(self._filling(blank, card), unseen=self.unseen - Counter([card]))

    def _filling(self, blank: str, name: str) -> Follower:
        return replace(self, state=_filled(self.state, {blank: name}), names=self.names | {blank: name})

    def _holding(self, seat: int, cards: Cards) -> Follower:
        """A known copy is played before a blank is, which rules out the least for later."""
        hand = self.state.players[seat].hand
        blanks, now = [*filter(is_blank, hand)], self
        lacking = [*(Counter(cards) - Counter(hand)).elements()]
        if len(lacking) > len(blanks):
            known = self.box.terms(card for card in hand if not is_blank(card))
            facts = {"cards": self.box.terms(cards), "known": known, "count": len(known)}
            raise _not_there("not-held", you=seat == RECORDER, blanks=len(blanks), **facts)
        for blank, card in zip(blanks, lacking, strict=False):
            now = now._named(blank, card)
        return now

    def _shown(self, event: Event, text: str) -> tuple[Follower, tuple[str, ...]]:
        cards = [str(card) for card, _ in event.secrets if event.seat == RECORDER or not is_blank(card)]
        if text.strip() and not cards:
            raise MoveError(phrase("record-nothing-shown"))
        said, known, now = named_cards(text, self.box), [not is_blank(card) for card in cards], self
        new = known.count(False)
        if len(said) > new and len(said) != len(cards):
            raise MoveError(phrase("pizza-record-count", said=len(said), shown=len(cards), new=new))
        if event.kind == "drew" and len(said) == len(cards):
            said = _as_drawn(said, cards)
        for card, name in zip(cards, aligned(said, known), strict=True):
            if is_blank(card) and name != UNKNOWN:
                now = now._named(card, name)
            elif name not in (card, UNKNOWN):
                raise _not_there("other-card", said=self.box[name].id, known=self.box[card].id)
        if len(said) < new:
            first = event.facts.get("depth", len(cards)) - len(cards)
            place = [at for at, is_known in enumerate(known, 1) if not is_known][len(said)]
            facts = {"kind": event.kind, "new": new, "number": len(said) + 1, "place": first + place}
            question = phrase("pizza-record-ask-shown", end=event.facts.get("end"), **facts)
            choices = [*prompts.card_choices(self.box, now.unseen), FORGOTTEN]
            raise Unsaid(phrase("pizza-record-unsaid", **facts), Prompt(question, choices), RECORDER)
        return now, tuple(said)

    def _to_come(self, pair: int) -> list[str]:
        """The pizzas that a pair's next blank order may be."""
        start, blanks = self.start.pairs[pair], sum(map(is_blank, self.state.pairs[pair].orders))
        out = {self.names.get(order, order) for order in start.orders}
        out |= {player.order or "" for player in self.start.players[2 * pair :][:2]}
        due = [order for order in self.menus[pair] if order not in out]
        others = [str(id) for id in self.box.pizzas if id not in out and id not in due]
        return due if len(due) >= blanks else due + others

    def _ordered(self, seat: int, text: str) -> tuple[Follower, tuple[str, ...]]:
        pair = seat // 2
        possible, said = self._to_come(pair), named_orders(text, self.box)
        terms = [self.box.pizzas[order].id for order in possible]
        if said in ([], [UNKNOWN]) and len(possible) > 1:
            prompt = Prompt(phrase("pizza-record-ask-order"), [Choice(str(term), term) for term in terms])
            raise Unsaid(phrase("pizza-record-unsaid-order", example=terms[0]), prompt, seat)
        order, *more = [order for order in said if order != UNKNOWN] or possible
        if more or order not in possible:
            raise MoveError(phrase("pizza-record-other-order", possible=terms))
        return self._filling(self.state.pairs[pair].orders[0], order), (order,)

    def prompt(self, words: Sequence[str], seat: int) -> Prompt | None:
        if words and words[0].startswith("B:") != (seat > 1):
            return None
        return prompts.prompt(self.state, self.box, self.unseen, words, seat // 2)

    def deal(self, rng: Random) -> State:
        # Each blank has a card of its own to fall back on, so that naming one changes few of the others.
        deck, left, names = rng.sample(self.box.deck(), len(self.box.deck())), self.unseen.copy(), {}
        places = [*self.start.fridge, *(card for player in self.start.players for card in player.hand)]
        blanks = {at: card for at, card in zip(places, deck, strict=True) if is_blank(at)}
        for blank, card in blanks.items():
            if blank not in self.names and left[card]:
                names[blank] = card
                left[card] -= 1
        names |= self.names
        names |= zip([blank for blank in blanks if blank not in names], left.elements(), strict=True)
        for index, pair in enumerate(self.state.pairs):
            hidden = [*filter(is_blank, pair.orders)]
            orders = self._to_come(index)[: len(hidden)]
            names |= zip(hidden, rng.sample(orders, len(orders)), strict=True)
        start = _filled(self.start, names)
        pairs = (
            replace(pair, stand_ins=tuple(sorted({*pair.orders[1:]} - {*menu})))
            for pair, menu in zip(start.pairs, self.menus, strict=True)
        )
        return replace(start, cards=self.box, pairs=tuple(pairs))


def _as_drawn(said: list[str], cards: list[str]) -> list[str]:
    """A hand has no order, so a card that was known to be drawn may be named in any place, or left as "?"."""
    rest, kept = list(said), {}
    for name in (None, UNKNOWN):
        for at, card in enumerate(cards):
            if at not in kept and not is_blank(card) and (name or card) in rest:
                kept[at] = rest.pop(rest.index(name or card))
    return [kept.get(at) or rest.pop(0) for at in range(len(cards))]
