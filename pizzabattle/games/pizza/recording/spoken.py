"""PizzaBattle's moves as people word them, turned into the notation."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

from pizzabattle.engine.errors import MalformedMove
from pizzabattle.engine.reading import to_id
from pizzabattle.engine.secrets import RECORDER, UNKNOWN
from pizzabattle.games.pizza.rules import moves
from pizzabattle.games.pizza.rules.cards import CardSet
from pizzabattle.games.pizza.rules.legality import VERBS, gate
from pizzabattle.games.pizza.rules.scoring import points
from pizzabattle.games.pizza.rules.state import ENDS, Pair, State
from pizzabattle.i18n.text import phrase
from pizzabattle.spec.spoken import (
    Grammar,
    Names,
    Word,
    counted,
    halves,
    listed,
    names_of,
    only_id,
    stray,
    tagged,
)

GRAMMAR = Grammar("pizza-notes-words", moves.FORMS)
BLANK = "?:"
"""How the id of a blank begins. No real id has a colon."""
_ORDER = "order:"


def is_blank(card: str) -> bool:
    return card.startswith(BLANK)


def _card_names(box: CardSet) -> Names:
    cards = [card for id, card in box.by_id.items() if not is_blank(id)]
    others = {to_id(name): ids for name, ids, _ in listed("pizza-notes-names") if ids[0] in box.by_id}
    return others | moves.card_names(cards) | {str(card.id): [str(card.id)] for card in cards}


def _order_names(box: CardSet) -> Names:
    return names_of({id: pizza.id for id, pizza in box.pizzas.items()})


def named_cards(text: str, box: CardSet) -> list[str]:
    """With "?" for a card that was seen and not noted."""
    if all(id == UNKNOWN or id in box.by_id for id in text.split()):  # Each change reads every line again.
        return text.split()
    return GRAMMAR.ids(text, "card", _card_names(box))


def named_orders(text: str, box: CardSet) -> list[str]:
    if all(id == UNKNOWN or id in box.pizzas for id in text.split()):
        return text.split()
    return GRAMMAR.ids(text, "pizza", _order_names(box))


def notation(state: State, line: str) -> tuple[str, str]:
    text, said = halves(line)
    with suppress(MalformedMove):
        move = moves.parse(text, state.cards, len(state.pairs))
        # A theft's card may follow the "=", and a pizza that is due is baked by advancing.
        loose = move.verb == "bake" and gate(state, state.pairs[move.pair].decider, "bake")
        if str(move) == text and not loose and not (move.verb == "steal" and said):
            return text, said
    names = _card_names(state.cards)
    words = GRAMMAR.line(text, names)
    prefix = "B: " if tagged(words, "pair-b") else ""
    pair = state.pairs[-1 if prefix else 0]
    cues = GRAMMAR.cues(word for word in words if not word.ids)
    if any(cue.tags & {"advance", "bake", "stack"} and "add" not in cue.tags for cue in cues):
        orders = {name: [_ORDER + id for id in ids] for name, ids in _order_names(state.cards).items()}
        words = GRAMMAR.line(text, {**orders, **names})
    verb = GRAMMAR.verb(words, cues, VERBS[pair.step], names)
    if verb == "steal":
        words, said = words + GRAMMAR.words(said, names), ""
    parts, shown = _Line(state, pair, words).read(verb)
    return prefix + " ".join(parts), " ".join([*shown, said]).strip()


def _cards(words: Sequence[Word]) -> list[str]:
    """The cards, by their counts. No other number may be among them, nor a word as in "ham on tomato"."""
    words = counted(words)
    names = [at for at, word in enumerate(words) if word.ids] or [0]
    for word in tagged(words[names[0] : names[-1]], "link"):
        raise stray(word)
    for word in words:
        if not word.ids and (word.number is not None or word.tags & {"times", "no"}):
            raise stray(word)
    return [only_id(word).removeprefix(_ORDER) for word in words if word.ids]


class _Line:
    """The words of one move. Each method gives the words of its notation, and what it showed."""

    def __init__(self, state: State, pair: Pair, words: list[Word]) -> None:
        self.state, self.pair, self.words, self.me = state, pair, words, state.players[pair.decider]
        self.numbers = [word for word in words if word.number is not None and not word.ids]
        self.ends = [end for end in ENDS if tagged(words, end)]

    def read(self, verb: str) -> tuple[list[str], list[str]]:
        if denied := tagged(self.words, "no"):
            if verb not in ("draw", "defend") or self.numbers or _cards([w for w in self.words if w.ids]):
                raise stray(denied[0])
            return ["draw", "0"] if verb == "draw" else ["concede"], []
        if verb in ("advance", "bake"):
            return self._moving(verb)
        if verb in ("take", "draw"):
            return self._taking() if verb == "take" else self._drawing()
        played, shown = self._parted()
        if verb in ("defend", "remove"):
            return self._fighting(verb, played), shown
        # "I put ham on his pizza" may be an attack.
        other = tagged(self.words, "theirs" if self.pair.decider == RECORDER else "mine")
        if verb == "add" and other:
            raise MalformedMove(phrase("notes-which-move", verbs=["add", "attack"]))
        if verb == "stack":
            self._check_on_top(played)
        return [verb, *(self.ends if verb == "search" else ()), *_cards(played)], shown

    def _parted(self) -> tuple[list[Word], list[str]]:
        """What a move showed follows a word such as "saw", or a colon or a bracket after its cards."""
        named = False
        for at, word in enumerate(self.words):
            is_order = any(id.startswith(_ORDER) for id in word.ids)
            if is_order or tagged([word], "shown") or (named and "aside" in word.tags):
                return self.words[:at], _cards(self.words[at:])
            named = named or bool(word.ids)
        return self.words, []

    def _check_on_top(self, played: Sequence[Word]) -> None:
        """Only the last card of a stack may be said to be on top."""
        for at, word in enumerate(played):
            if tagged([word], "top") and _cards(played[at:]) and not tagged(played[at:], "fridge"):
                raise stray(word)

    def _fighting(self, verb: str, words: list[Word]) -> list[str]:
        at = next((at for at, word in enumerate(words) if tagged([word], "with")), 0)
        enemies, cards = _cards(words[:at]), _cards(words[at:])
        if verb == "remove":
            return [verb, *enemies, "with", *cards]
        if enemies and self.pair.attacker and enemies != [self.pair.attacker]:
            raise MalformedMove(phrase("pizza-notes-attacker", card=self.state.cards[self.pair.attacker].id))
        return [verb, *cards]

    def _moving(self, verb: str) -> tuple[list[str], list[str]]:
        due = self.me.station == 1 or self.state.last_turn(self.pair.decider)
        if self.me.order and self.pair.step == "actions":
            # The station or the points say whether the notes and the table still agree.
            scored, station = abs(points(self.state, self.me)), (self.me.station or 1) - 1
            right = (
                [scored] if verb == "bake" else [station] if tagged(self.words, "station") else [station, 1]
            )
            for word in self.numbers:
                if word.number not in right:
                    raise MalformedMove(phrase("pizza-notes-number", verb=verb, right=right[0]))
        named = [only_id(word).removeprefix(_ORDER) for word in self.words if word.ids]
        return ["advance" if due else verb], [id for id in named if id != self.me.order]

    def _taking(self) -> tuple[list[str], list[str]]:
        search, named = self.pair.search, [only_id(word) for word in self.words if word.ids]
        numbers = [word.number or 0 for word in self.numbers]
        if not search:
            return ["take", str(numbers[0] if numbers else 1)], []
        if self.ends not in ([], [search.end]):
            raise MalformedMove(phrase("pizza-notes-other-end", end=search.end))
        seen = [self.state.fridge[at] for at in self.state.from_end(search.end, search.depth)]
        numbers += [len(seen)] * len(tagged(self.words, "last"))
        places = [place for place, card in enumerate(seen, 1) if [card] == named]
        if named and not numbers and len(places) != 1:
            raise MalformedMove(phrase("pizza-notes-which-place", count=len(places)))
        numbers = numbers or places or [1] * len(self.ends)
        return ["take", *map(str, numbers)], [] if {*numbers} & {*places} else named

    def _drawing(self) -> tuple[list[str], list[str]]:
        words, names = self.words, [at for at, word in enumerate(self.words) if word.ids]
        if not self.numbers:
            cards = len(names) or len(tagged(words, "article"))
            return ["draw", str(cards) if cards else ""], _cards(words)
        at, count = words.index(self.numbers[0]), self.numbers[0].number
        if any(name < at for name in names) or "place" in words[at].tags:
            return ["draw", str(len(_cards(words)))], _cards(words)
        # Right before a name, the number counts either that card or all of them.
        if at + 1 in names and (len(names) != count or self.numbers[1:] or tagged(words, "article")):
            return ["draw", str(len(_cards(words)))], _cards(words)
        if names[:1] == [at + 1] and count == 2 and names[1] != at + 2:
            raise MalformedMove(phrase("pizza-notes-which-count"))
        return ["draw", str(count)], _cards(words[:at] + words[at + 1 :])
