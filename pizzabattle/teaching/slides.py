"""One step of a study as an audience sees it: on the projector, in an exported page or on paper."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

from markupsafe import Markup

from pizzabattle.engine.secrets import ALL_CARDS, events_seen_by
from pizzabattle.engine.story import sentences
from pizzabattle.engine.tree import Node
from pizzabattle.i18n.text import Catalogue
from pizzabattle.render.canvas import Canvas
from pizzabattle.render.markup import el, glyph, join
from pizzabattle.render.scene import Scene
from pizzabattle.study.study import Study
from pizzabattle.teaching.judging import solution
from pizzabattle.teaching.notes import aids_at, learner_at, read_note, untaught_at
from pizzabattle.teaching.place import Place, answer_to_pause, pauses_at

MOST_MOVES = 7
"""Listed in an answer. A goal may take a whole game to solve."""


def chapter_titles(study: Study, t: Catalogue) -> dict[str, str]:
    """By the chapter's number from 0, as a form holds it."""
    return {
        str(n): t.own(chapter.title) or t("chapter-number", number=n + 1)
        for n, chapter in enumerate(study.chapters)
    }


def move_words(study: Study, node: Node, viewer: int, t: Catalogue, by_chance: bool = True) -> str:
    """The step that led to a node, in a few words. `by_chance` adds what chance gave it."""
    if node.move is None:
        return t("story-supposition" if node.parent else "moves-start")
    view, events = study.game.view(node.state, viewer), events_seen_by(viewer, node.events)
    move = node.move if by_chance else study.game.choice(node.move)
    return study.spec.artist.label(view, move, events, t, aids_at(study.spec, node)).text


class Slide:
    """`votes` are a class's answers, which go beside the question and later beside the right answer."""

    def __init__(self, canvas: Canvas, study: Study, place: Place, votes: Markup | None = None) -> None:
        self.votes = votes
        spec, game, node = study.spec, study.game, place.node(study)
        self.study, self.place, self.node, self.t = study, place, node, canvas.t
        named = study.chapters[place.chapter].title or study.title
        self.title = canvas.t.own(named) or canvas.t("chapter-number", number=place.chapter + 1)
        note, seat = read_note(spec, node), learner_at(spec, node)
        self.task = note.task
        if pauses_at(node) and not self.task and (deciding := game.to_move(node.state)):
            seat = seat if seat in deciding else deciding[0]  # "You" is whoever must decide.
        self.viewer = ALL_CARDS if place.hands else seat
        covered = self.task.covered if self.task and not place.answered else ()
        untaught = untaught_at(spec, node).union(covered)
        self.scene = Scene.of(
            canvas, game, node, self.viewer, near=seat, lit=frozenset(note.lit), untaught=untaught
        )
        self.scene.aids = aids_at(spec, node)

    def words(self, branch: Callable[[int, Any], Markup], **attributes: Any) -> Markup:
        """All that goes beside the table. `branch` makes the button for a child, from its place and label."""
        held = self.place.holds_back(self.study)
        # A revealed answer takes the room of the note, which has been read by then.
        told = (self.ask(brief=True), self.answer()) if self.place.answered else (self._move(), self.note())
        ways = [] if held else [branch(*each) for each in enumerate(self._ways())]
        return el(
            "section.slide",
            el("h2", self.title),
            told,
            held and self.ask(),
            bool(ways) and el(".ways", ways, role="group", aria_label=self.t("branches")),
            attributes,
            tabindex=0,
            aria_label=self.title,
        )

    def note(self) -> Markup | None:
        return el("p", self.t.own(self.node.comment)) if self.node.comment else None

    def ask(self, brief: bool = False) -> Markup:
        t, task = self.t, self.task
        prompt = t.own(task.prompt) if task else t("present-pause")
        if brief:
            return el("p.told", prompt)
        choices = task and task.choices and el("ul", (el("li", t.own(each)) for each in task.choices))
        return join(el(".poser", el("p", prompt), choices), self.votes)

    def answer(self) -> Markup:
        t, task = self.t, self.task
        if task and not task.goal:
            right = [t.own(task.choices[n - 1]) if task.choices else str(n) for n in task.answers]
        else:
            moves = solution(self.study.spec, task, self.node) if task else answer_to_pause(self.node)
            own = [each for each in moves if not task or each.seat == self.scene.near]
            said = [move_words(self.study, each, self.viewer, t) for each in own]
            right = said if len(said) <= MOST_MOVES else [*said[: MOST_MOVES - 1], "…"]
        lines = [el("p", el("b", each)) for each in right]
        why = task.explanation if task else next((each.comment for each in answer_to_pause(self.node)), None)
        heading = el("h3", t("present-answer" if lines else "present-no-answer"))
        return join(self.votes, el(".solved", heading, lines, why and el("p", t.own(why))))

    def _move(self) -> Markup:
        node, t = self.node, self.t
        told = sentences(self.study.game, node, self.viewer, t)
        name = node.parent and node.name and el("p.told", el("b", t.own(node.name)))
        return join(
            name,
            node.is_supposition and el("p.told", t("story-supposition-detail")),
            (el("p.told", el("b", each.head), "\n", not node.comment and each.detail) for each in told),
        )

    def _ways(self) -> Iterator[Markup]:
        if len(self.node.children) > 1:
            for child in self.node.children:
                name = self.t.own(child.name) or move_words(self.study, child, self.viewer, self.t)
                yield join(glyph("next" if child is self.node.children[0] else "branch"), name)
