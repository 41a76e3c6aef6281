"""Playing a what-if out as a branch."""

from __future__ import annotations

from random import Random

from pizzabattle.i18n.text import in_every_language
from pizzabattle.render.what_if import Supposition
from pizzabattle.study.study import Study


def play_out(line: Supposition, study: Study) -> None:
    """Add the line as a branch, or follow the branch that it made before."""
    label = in_every_language(line.label)
    # The seed is no part of it: the study's own seed dealt the true cards.
    state = line.deal(Random(f"suppose {study.node.depth} {label['en']}"))
    with study.changing():
        made = (n for n in study.node.children if n.is_supposition and (n.name, n.state) == (label, state))
        if node := next(made, None):
            study.go_to(node)
        else:
            study.suppose(state, label)
        study.play(*line.moves)
