"""How many clicks a turn takes, over ten seeded games in which a person makes the rule of thumb's moves.

Each move is made by the shortest way that the page offers. With `--drag`, a dragged card counts as one.
To count an earlier version's, put its checkout on PYTHONPATH.
"""

import re
import sys
from collections import deque
from html import unescape

import pizzabattle as pb

GAMES, DRAG = 10, "--drag" in sys.argv


class Person:
    def __init__(self, study):
        self.study, self.clicks = study, 0
        self.widget = pb.Table(study, players=["person", "person"], all_cards=True)
        self.widget.send = lambda effect: None

    def offers(self, key):
        page = unescape(self.widget.html)
        return f'data-act="{key}"' in page or (DRAG and f':"{key}"' in page)

    def click(self, key):
        assert self.offers(key), key
        self.clicks += 1
        self.widget._handle_custom_msg({"key": key, "values": {}}, [])

    def make(self, wanted):
        """Make the first of the wanted moves, and any after it that one click makes too."""
        study, move, me = self.study, wanted[0], self.study.view(0).me
        lacking = study.view(0).missing(0)
        lays = [each for each in lacking if each in me.hand]
        first = [each.cards[0] for each in [*wanted][: len(lays)] if each.verb == "add"]
        if lays and sorted(first) == sorted(lays) and self.offers("lay all"):
            return self.click("lay all") or len(lays)
        full = re.search(r"Move the pizza and draw (\d)", self.widget.html)
        if full and [*map(str, wanted)][:2] == ["advance", f"draw {full[1]}"]:
            return self.click("move and draw") or 2
        choice = study.game.choice(move)
        if not self.offers(f"play {choice}"):
            for hostile in move.hostiles:
                self.click(f"hostile {me.hostile.index(hostile)}")
            cards = [*(me.toppings + me.hostile if move.verb == "stack" else me.hand)]
            for card in move.cards:
                if not self.offers(f"play {choice}"):
                    self.click(f"pick {cards.index(card)}")
                    cards[cards.index(card)] = None
        self.click(f"play {choice}")
        return 1


def count(seed):
    played = pb.new_game(seed=seed)
    played.play_out("rule-of-thumb")
    wanted = deque(node.move for node in played.node.path()[1:])
    turns = sum(node.seat == 0 and node.move.verb in ("advance", "bake") for node in played.node.path()[1:])
    person = Person(study := pb.new_game(seed=seed))
    while wanted:
        if study.to_move == (0,) and not study.game.forced(study.state, 0):
            made = person.make(wanted)
        else:
            made = study.play(study.game.choice(wanted[0])) or 1
        for _ in range(made):
            wanted.popleft()
    assert study.scores == played.scores
    return person.clicks, turns


clicks, turns = map(sum, zip(*map(count, range(GAMES)), strict=True))
print(f"{clicks} clicks in {turns} turns: {clicks / turns:.1f} a turn, defences included")
