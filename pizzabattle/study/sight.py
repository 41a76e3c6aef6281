"""Who sees what. One pure function decides it, from the way of playing and the position."""

from __future__ import annotations

from typing import NamedTuple

from pizzabattle.engine.game import AnyGame
from pizzabattle.engine.secrets import ALL_CARDS, ONLOOKER
from pizzabattle.engine.tree import Node
from pizzabattle.study.seating import Seating


class Sight(NamedTuple):
    node: Node
    viewer: int
    """Whose knowledge the screen shows."""
    own_viewer: int
    """The viewer that gives nothing away."""
    people: tuple[int, ...]
    deciding: tuple[int, ...]
    """The people who have a real decision to make."""
    acting: tuple[int, ...]
    """Those of them whose moves this screen may make."""
    curtain: int | None
    """The person that the screen must be passed to before it shows a hand."""
    follows_mover: bool
    """Nobody at the screen has a secret to keep, so it simply shows the seat to move."""
    rivals: bool
    """People have secrets from each other, in a game that is still on."""
    taken_back_to: Node | None

    def branches(self, node: Node) -> list[Node]:
        """A node's children, without what another person tried or took back, which would show their hand."""
        if not self.rivals or self.viewer == ALL_CARDS:
            return node.children
        played = node is not self.taken_back_to and node.children and not node.children[0].is_supposition
        if played and len(node.children) == 1:
            return node.children
        here = set(self.node.ancestry())

        def in_sight(child: Node) -> bool:
            return (played and child is node.children[0]) or child in here or child.made_by == self.viewer

        return [child for child in node.children if in_sight(child)]

    def shows_more_than(self, before: Sight) -> bool:
        """Whether turning to this sight would show one person what only another knows."""
        unasked = before.viewer, before.own_viewer, ONLOOKER
        return before.rivals and (not self.rivals or self.viewer not in unasked)


def sight(game: AnyGame, seating: Seating, node: Node, running: bool, taken_back_to: Node | None) -> Sight:
    """What a table shows. It is `running` when the game goes on from here, and nobody looks back."""
    state, way = node.state, seating.way
    seats, to_move = len(game.seats(state)), game.to_move(state)
    people = tuple(seat for seat in range(seats) if seating.computer(seat, seats) is None)
    deciding = tuple(
        seat for seat in to_move if seat in people and not (running and game.forced(state, seat))
    )
    secrets = game.has_secrets(state)
    rivals = way in ("one screen", "apart") and secrets and game_is_on(game, node)
    follows_mover = way == "alone" or (way != "apart" and len(people) > 1 and not secrets)
    curtain = None
    if seating.fixed is not None:
        own_viewer = seating.fixed
    elif follows_mover:
        mover = seating.holder if seating.holder in to_move else game.first_to_move(state, to_move)
        own_viewer = ONLOOKER if mover is None else mover
    else:
        waiting = running and not seating.analysing and seating.viewpoint is None
        curtain = deciding[0] if waiting and deciding and seating.holder not in deciding else None
        own_viewer = seating.holder if curtain is None else ONLOOKER
    # The seating may name a seat of a larger game that was on the table before.
    here, asked = (*range(seats), ONLOOKER, ALL_CARDS), seating.viewpoint
    own_viewer = own_viewer if own_viewer in here else ONLOOKER
    viewer = asked if asked is not None and asked in here and way != "apart" else own_viewer
    # Two tables could not agree on a game in which each may go back and play otherwise.
    may_move = way != "apart" or running or seating.analysing
    acting = tuple(seat for seat in deciding if may_move and viewer in (seat, ALL_CARDS))
    return Sight(
        node, viewer, own_viewer, people, deciding, acting, curtain, follows_mover, rivals, taken_back_to
    )


def game_is_on(game: AnyGame, node: Node) -> bool:
    """Whether the main line of a node's chapter has not come to its end."""
    return bool(game.to_move(node.root.main_line()[-1].state))
