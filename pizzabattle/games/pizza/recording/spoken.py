"""PizzaBattle's moves as the move list and advice word them."""

from __future__ import annotations

import re
from contextlib import suppress

from pizzabattle.engine.errors import MalformedMove
from pizzabattle.games.pizza.recording.following import listed, named_cards
from pizzabattle.games.pizza.rules.state import ENDS, State
from pizzabattle.spec.spoken import Saying, Sayings, gap

_CARDS = {"cards": gap("cards"), "count": 1}
_NUMBER = {"number": gap("number")}
_INTO_OVEN = "into-oven"

SAYINGS = Sayings(
    *(Saying(f"pizza-move-{verb}", {}, verb) for verb in ("concede", "bake")),
    *(Saying(f"pizza-move-{verb}", {"count": 0}, verb) for verb in ("steal", "stack")),
    *(Saying("pizza-move-advance", {"station": station}, "advance") for station in (0, gap("station"))),
    *(Saying("pizza-move-search", _CARDS | {"end": end}, f"search {end} {{cards}}") for end in ENDS),
    *(
        Saying(f"pizza-move-{verb}", _CARDS, f"{verb} {{cards}}")
        for verb in ("add", "dig", "attack", "defend", "kidnap", "steal", "stack")
    ),
    *(Saying("pizza-move-take", _CARDS | _NUMBER | {"count": count}, "take {number}") for count in (0, 1)),
    Saying("pizza-move-remove", _CARDS | {"hostiles": gap("hostiles")}, "remove {hostiles} with {cards}"),
    Saying("pizza-move-draw", _NUMBER, "draw {number}"),
    Saying("pizza-move-baked", {"pizza": gap("pizza"), "points": gap("points")}, _INTO_OVEN),
    Saying("pizza-advice-stack", {"under": gap("under"), "top": gap("top")}, "stack {under} {top}"),
)


def notation(state: State, text: str) -> str | None:
    """None if the text is none of these forms."""
    words = re.sub("^[ABab]: *", "", text)
    prefix = text.removesuffix(words)
    pair = state.pairs[min(prefix.upper().startswith("B"), len(state.pairs) - 1)]
    move = SAYINGS.notation(re.sub(r"(?<=[0-9]) (cards?|cart[ae])$", "", words, flags=re.IGNORECASE))
    if move == _INTO_OVEN:
        due = state.players[pair.decider].station == 1 or state.last_turn(pair.decider)
        move = "advance" if due else "bake"
    elif not move and pair.search and (wanted := re.fullmatch(r"(?i:take|prendi) ([^\d:(]+)", words)):
        seen = [state.fridge[at] for at in state.from_end(pair.search.end, pair.search.depth)]
        move = _taking(seen, wanted[1], state)
    return move and prefix + listed(move, state.cards)


def _taking(seen: list[str], name: str, state: State) -> str | None:
    """A card that the search showed once. Anything else is left for the game to refuse."""
    with suppress(MalformedMove):
        cards = named_cards(name, state.cards)
        if len(cards) == 1 and seen.count(cards[0]) == 1:
            return f"take {seen.index(cards[0]) + 1}"
    return None
