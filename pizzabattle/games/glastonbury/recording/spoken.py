"""Glastonbury's moves as people word them, turned into the notation."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

from pizzabattle.engine.errors import MalformedMove
from pizzabattle.games.glastonbury.rules import moves
from pizzabattle.games.glastonbury.rules.cards import CardSet
from pizzabattle.games.glastonbury.rules.field import CELLS, NAMES
from pizzabattle.games.glastonbury.rules.legality import VERBS
from pizzabattle.games.glastonbury.rules.moves import FORMS, Move
from pizzabattle.games.glastonbury.rules.state import State
from pizzabattle.i18n.text import phrase
from pizzabattle.spec.spoken import Grammar, Names, Word, halves, names_of, only_id, stray, tagged

GRAMMAR = Grammar("glastonbury-notes-words", FORMS)


def _names(box: CardSet) -> Names:
    """An ingredient without its value may be any of its cards."""
    kinds = {
        name: [str(card.id) for card in box.by_id.values() if card.kind in ids]
        for name, ids in names_of(box.ingredients).items()
    }
    return kinds | names_of({id: card.fact for id, card in box.by_id.items()})


def notation(state: State, line: str) -> tuple[str, str]:
    text, said = halves(line)
    with suppress(MalformedMove):
        if str(moves.parse(text)) == text:
            return text, said
    names = _names(state.cards)
    words = GRAMMAR.line(text, names)
    cells = [word for word in words if word.text in NAMES]
    words = [word._replace(tags=frozenset(["cell"])) if word in cells else word for word in words]
    cues = GRAMMAR.cues(words)
    # A spell is a card after the verb, as in "take peek", or after a cell that stands for a take.
    first = next((at for at, cue in enumerate(cues) if cue.tags & {*FORMS}), len(cues))
    first = -1 if state.step == "take" and tagged(words[:1], "cell") else first
    cues[first + 1 :] = [cue for cue in cues[first + 1 :] if not cue.ids]
    bare = [Word("take", frozenset(["take"]))] if cells and not cues else []
    verb = GRAMMAR.verb(words, cues or bare, VERBS[state.step], names)
    for cue in cues:
        words.remove(cue)
    for word in words:
        is_pace = verb in ("move", "detour") and word.number is not None
        if is_pace and word.number != state.pace(state.turn) and verb in VERBS[state.step]:
            raise MalformedMove(phrase("glastonbury-notes-pace", steps=state.pace(state.turn)))
        if not is_pace and not word.ids and (word.number is not None or word.tags & {"no", "times"}):
            raise stray(word)
    if "CELL" not in FORMS[verb]:
        for word in (word for word in words if word.ids or "cell" in word.tags):
            raise stray(word)
        return FORMS[verb], said
    cell, shown = _taking(state, verb, words)
    return str(Move(verb, cell)), " ".join([*map(only_id, shown), said]).strip()


def _taking(state: State, verb: str, words: Sequence[Word]) -> tuple[int, list[Word]]:
    """The cell, and the cards that came off the deck."""
    cells, cards = tagged(words, "cell"), [word for word in words if word.ids]
    if cells[1:]:
        raise stray(cells[1])
    before = words[: words.index(cards[0])] if cards else words
    within = state.on_offer(state.players[state.turn].place) if verb == "take" else CELLS
    within = [NAMES.index(cells[0].text)] if cells else within
    places = [cell for cell in within if cards and state.field[cell] in cards[0].ids]
    if cards and not tagged(before, "shown") and (places or not (cells and _is_set_off(before))):
        if len(places) != 1:
            raise MalformedMove(phrase("glastonbury-notes-which-cell", name=cards[0].text, count=len(places)))
        return places[0], cards[1:]
    if not cells:
        raise MalformedMove(phrase("error-move-form", form=FORMS[verb]))
    return within[0], cards


def _is_set_off(before: Sequence[Word]) -> bool:
    """In "take c2 (toad 3)", a card that does not lie on c2 is the one that fills it."""
    return bool(tagged(before, "cell")) and bool(tagged(before, "aside"))
