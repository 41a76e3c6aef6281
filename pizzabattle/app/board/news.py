"""What the others have done since a seat last chose a move, in a line with the cards' pictures."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby, islice

from markupsafe import Markup

from pizzabattle.app.board.board import Board
from pizzabattle.engine.game import AnyGame, View
from pizzabattle.engine.tree import Node
from pizzabattle.render.markup import el, mark
from pizzabattle.render.scene import Scene

MOST_MOVES = 40
"""That are looked through, so that a click costs the same in any game."""


def news(board: Board, scene: Scene[View], seat: int) -> Markup:
    artist, game = board.study.spec.artist, scene.game
    nodes = [*_since_choosing(game, board.study.node, seat)][::-1]
    told = [
        (event, artist.deed(scene, event)) for node in nodes for event in node.seen_events(game, board.viewer)
    ]
    deeds = [(event.seat, deed) for event, deed in told if deed]

    def row(who: int, own: list[Markup]) -> Markup:
        stops = "," * (len(own) - 1) + "."
        parts = ((el("span.deed", deed, stop), " ") for deed, stop in zip(own, stops, strict=True))
        return el("span", el("b", mark(who), scene.name(who)), " ", parts)

    rows = (row(who, [deed for _, deed in own]) for who, own in groupby(deeds, lambda each: each[0]))
    return el("p", rows, tabindex=bool(deeds) and 0, role="status")


def _since_choosing(game: AnyGame, last: Node, seat: int) -> Iterator[Node]:
    """The others' moves at the seat's own table, the latest first."""
    for node in islice(last.ancestry(), MOST_MOVES):
        if node.parent is None or node.seat is None:
            return
        before = node.parent.state
        if node.seat == seat:
            if not game.forced(before, seat):
                return
        elif game.on_turn(before, node.seat) == game.on_turn(before, seat):
            yield node
