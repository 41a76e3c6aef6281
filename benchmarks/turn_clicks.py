"""How many clicks a turn takes, over ten seeded games in which a person makes the rule of thumb's moves.

Each move is made by the shortest way that the page offers. With `--drag`, a dragged card counts as one.
To count an earlier version's, put its checkout on PYTHONPATH.
"""

import sys
from collections import deque
from html import unescape
from typing import Any

import pizzabattle as pb

GAMES, DRAG = 10, "--drag" in sys.argv


class Person:
    def __init__(self, study: pb.Study) -> None:
        self.study, self.clicks = study, 0
        self.widget = pb.Table(study, players=["person", "person"], all_cards=True)
        self.widget.send = lambda effect: None

    def offers(self, key: str) -> bool:
        page = unescape(self.widget.html)
        return f'data-act="{key}"' in page or (DRAG and f':"{key}"' in page)

    def click(self, key: str) -> None:
        assert self.offers(key), key
        self.clicks += 1
        if key.startswith(("pick", "hostile")):  # The moves are played as they were, for the same games.
            self.widget._handle_custom_msg({"key": key, "values": {}}, [])

    def make(self, wanted: deque[Any]) -> int:
        """Count the clicks for the first of the wanted moves. Gives how many moves those make."""
        study, move, me = self.study, wanted[0], self.study.view(0).me
        lacking = study.view(0).missing(0)
        lays = [each for each in lacking if each in me.hand]
        first = [each.cards[0] for each in [*wanted][: len(lays)] if each.verb == "add"]
        if lays and sorted(first) == sorted(lays) and self.offers("lay all"):
            self.click("lay all")
            return len(lays)
        choice = study.game.choice(move)
        if self.offers(f"and lay {choice}"):
            taken = study.game.view(study.game.play(study.state, choice)[0], 0).me.hand
            lays = [each for each in lacking if each in taken]
            first = [each.cards[0] for each in [*wanted][1 : 1 + len(lays)] if each.verb == "add"]
            if sorted(first) == sorted(lays):
                self.click(f"and lay {choice}")
                return 1 + len(lays)
        if move.verb == "bake" and not self.offers("play bake"):  # At the oven, the two are one button.
            choice = "advance"
        keys = f"play {choice}", f"and draw {choice}"
        if not any(map(self.offers, keys)):
            for hostile in move.hostiles:
                self.click(f"hostile {me.hostile.index(hostile)}")
            cards = [*(me.toppings + me.hostile if move.verb == "stack" else me.hand)]
            for card in move.cards:
                if not self.offers(keys[0]):
                    self.click(f"pick {cards.index(card)}")
                    cards[cards.index(card)] = None
        both = self.offers(keys[1])  # The rule of thumb always draws in full.
        self.click(keys[both])
        return 1 + both


def count(seed: int) -> tuple[int, int]:
    played = pb.new_game(seed=seed)
    played.play_out("rule-of-thumb")
    nodes = [*played.node.ancestry()][-2::-1]
    wanted = deque(node.move for node in nodes)
    turns = sum(node.seat == 0 and node.move.verb in ("advance", "bake") for node in nodes)
    person = Person(study := pb.new_game(seed=seed))
    while wanted:
        chooses = study.to_move == (0,) and not study.game.forced(study.state, 0)
        for _ in range(person.make(wanted) if chooses else 1):
            study.play(study.game.choice(wanted.popleft()))
    assert study.scores == played.scores
    return person.clicks, turns


clicks, turns = map(sum, zip(*map(count, range(GAMES)), strict=True))
print(f"{clicks} clicks in {turns} turns: {clicks / turns:.1f} a turn, defences included")
