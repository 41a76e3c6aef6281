"""The taps that put a move together, for a hand that may be unknown."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from pizzabattle.games.pizza.rules.cards import CardSet
from pizzabattle.games.pizza.rules.legality import VERBS, fight, gate, refusal
from pizzabattle.games.pizza.rules.moves import Move
from pizzabattle.games.pizza.rules.state import ENDS, Cards, State
from pizzabattle.i18n.text import phrase
from pizzabattle.spec.recording import Choice, Prompt


def card_choices(box: CardSet, cards: Iterable[str]) -> list[Choice]:
    """In the order of the box, so that a card is easy to find again."""
    offered = set(cards)
    return [Choice(str(id), card.id, str(id)) for id, card in box.by_id.items() if id in offered]


def prompt(
    state: State, box: CardSet, unseen: Counter[str], words: Sequence[str], pair: int
) -> Prompt | None:
    seat, prefix = state.pairs[pair].decider, "B: " * pair
    me, rival, step = state.players[seat], state.players[seat ^ 1], state.pairs[pair].step

    def held(hand: Cards, played: Sequence[str] = ()) -> list[str]:
        """What a hand may still hold."""
        known = Counter(card for card in hand if card in box.by_id)
        guessed = Counter(played) - known
        room = len(hand) - known.total() - guessed.total()
        return [*(known - Counter(played)), *(unseen - guessed if room > 0 else ())]

    def playable(verb: str) -> list[str]:
        def allows(card: str) -> bool:
            players = tuple(replace(p, hand=(card,)) if p is me else p for p in state.players)
            return not refusal(replace(state, players=players), Move(verb, (card,), pair))

        return [*filter(allows, held(me.hand))]

    def asking(verb: str, cards: Iterable[str], whole: bool = False) -> Prompt:
        return Prompt(phrase("pizza-record-ask-card", verb=verb), card_choices(box, cards), whole)

    def fighting(enemies: Sequence[str], played: Sequence[str]) -> Prompt:
        kinds = {box[enemy].ingredient for enemy in enemies}
        cards = [card for card in held(me.hand, played) if box[card].ingredient not in kinds]
        return asking("fight", cards, not fight(state, tuple(played), tuple(enemies)))

    def openings(verb: str) -> list[Choice]:
        if verb in ("take", "draw"):
            search = state.pairs[pair].search
            places = state.from_end(search.end, search.depth) if search else range(0)
            seen = {n: state.fridge[at] for n, at in enumerate(places, 1) if state.fridge[at] in box.by_id}
            return [
                Choice(str(move), phrase(f"pizza-record-{verb}", number=number), seen.get(number))
                for number in range(max(len(places), state.most_to_draw(seat)) + 1)
                if not refusal(state, move := Move(verb, (), pair, number))
            ]
        if verb in ("add", "attack", "dig", "search") and not playable(verb):
            return []
        if (verb in ("defend", "remove") and not me.hand) or (verb == "kidnap" and not rival.toppings):
            return []
        forms = [f"search {end}" for end in ENDS] if verb == "search" else [verb]
        return [Choice(prefix + f, phrase("pizza-record-verb", verb=f.replace(" ", "-"))) for f in forms]

    if not words:
        verbs = [verb for verb in VERBS[step] if not gate(state, seat, verb)]
        return Prompt(phrase("pizza-record-ask", step=step), [c for verb in verbs for c in openings(verb)])
    verb, picked = words[0].removeprefix(prefix).split()[0], list(words[1:])
    match verb:
        case "add" | "attack" | "dig" | "search" if not picked:
            return asking(verb, playable(verb))
        case "steal" | "kidnap" if not picked:
            return asking(verb, held(rival.hand) if verb == "steal" else rival.toppings)
        case "defend":
            return fighting(state.pairs[pair].in_the_air, picked)
        case "remove" if "with" in picked:
            return fighting(picked[: picked.index("with")], picked[picked.index("with") + 1 :])
        case "remove":
            asked = asking(verb, Counter(me.hostile) - Counter(picked))
            if picked:
                more = asked.choices if state.rules.removal == "pooled" else ()
                return asked._replace(choices=[*more, Choice("with", phrase("pizza-record-with"))])
            return asked
        case "stack" if left := Counter(me.toppings + me.hostile) - Counter(picked):
            return asking(verb, left, whole=not picked)
    return None
