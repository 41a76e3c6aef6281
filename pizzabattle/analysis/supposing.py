"""Suppositions: lines that are played on made-up cards, so that they give no real one away."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from random import Random

from pizzabattle.engine.game import State
from pizzabattle.engine.secrets import ALL_CARDS
from pizzabattle.engine.tree import Node
from pizzabattle.i18n.text import Phrase, in_every_language, phrase
from pizzabattle.render.what_if import Supposition
from pizzabattle.study.study import Study


def play_out(line: Supposition, study: Study) -> None:
    """Add the line as a branch, or follow the branch that it made before."""
    with study.changing():
        _enter(study, line.label, line.deal)
        study.play(*line.moves)


def deal_afresh(study: Study, seat: int) -> None:
    """Go on from here on a deal of the cards that a seat has not seen."""
    _enter(study, phrase("supposed-deal"), partial(study.game.deal, study.game.view(study.state, seat)))


def _enter(study: Study, name: Phrase, deal: Callable[[Random], State]) -> None:
    label = in_every_language(name)
    # The seed is no part of it: the study's own seed dealt the true cards.
    state = deal(Random(f"suppose {study.node.depth} {label['en']}"))
    made = (n for n in study.node.children if n.is_supposition and (n.name, n.state) == (label, state))
    if node := next(made, None):
        study.go_to(node)
    else:
        study.suppose(state, label)


def last_real(node: Node) -> Node:
    """The node itself, or the one from which its line was supposed."""
    while node.supposition and node.supposition.parent:
        node = node.supposition.parent
    return node


def real_end(node: Node) -> Node:
    """As far as stepping forward from a real node goes, without entering a supposition."""
    while real := [child for child in (node.next, *node.children) if child and not child.is_supposition]:
        node = real[0]
    return node


def real_line(node: Node) -> list[Node]:
    """The line through a node, with the true cards only."""
    return real_end(last_real(node)).path()


def with_stand_ins(study: Study) -> State:
    """The position on the table, with every made-up card turned into a stand-in."""
    game, node = study.game, study.node
    if not node.marks(game):
        return study.state
    return game.deal(node.view(game, ALL_CARDS), Random(0))
