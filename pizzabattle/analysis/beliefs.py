"""What the unseen cards probably are. A game's reasoning is handed only what the viewer saw."""

from __future__ import annotations

from pizzabattle.analysis.stand_ins import check_known
from pizzabattle.engine.errors import GameError
from pizzabattle.engine.game import AnyGame, View
from pizzabattle.engine.secrets import events_seen_by
from pizzabattle.engine.story import Cast
from pizzabattle.engine.tree import Node
from pizzabattle.i18n.text import Catalogue, capital, catalogue, phrase
from pizzabattle.spec.extras import Belief, Clue, Witnessed
from pizzabattle.spec.game_spec import AnySpec


def witnessed(game: AnyGame, node: Node, viewer: int) -> list[Witnessed[View]]:
    """The line up to a node. A supposition deals afresh, so the moves before it say nothing of its cards."""
    line = node.path()[node.supposition.depth if node.supposition else 0 :]
    return [Witnessed(n.depth, game.view(n.state, viewer), events_seen_by(viewer, n.events)) for n in line]


def beliefs_at(spec: AnySpec, node: Node, viewer: int) -> dict[str, Belief]:
    if spec.load_beliefs is None:
        own = f"{spec.id}-no-beliefs"
        raise GameError(phrase(own if own in catalogue() else "beliefs-not-offered"))
    if viewer < len(spec.game.seats(node.state)):
        check_known(spec.game, node, viewer)
    return spec.load_beliefs()(witnessed(spec.game, node, viewer))


def told(clue: Clue, cast: Cast, t: Catalogue) -> str:
    """A clue as a sentence."""
    why = capital(t(clue.why.key, **clue.why.facts, **cast.about(clue.seat), number=clue.number))
    return f"{why} {t('beliefs-dated')}" if clue.dated else why
