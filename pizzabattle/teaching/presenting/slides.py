"""One step of a study as an audience sees it: on the projector, in an exported page or on paper."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from markupsafe import Markup

from pizzabattle.engine.secrets import ALL_CARDS, ONLOOKER
from pizzabattle.engine.story import Cast, sentences
from pizzabattle.engine.tree import Node
from pizzabattle.i18n.text import Catalogue
from pizzabattle.render.canvas import Canvas
from pizzabattle.render.markup import el, glyph, join
from pizzabattle.render.scene import Scene
from pizzabattle.study.study import Study
from pizzabattle.teaching.answers import answer_words
from pizzabattle.teaching.notes import setting_at
from pizzabattle.teaching.presenting.place import Place
from pizzabattle.teaching.steps import Step, outline

MOST_MOVES = 7
"""Listed in an answer. A goal may take a whole game to solve."""
_ROOMY = 300
"""More letters than these do not fit beside the table in the largest type."""


def reading_time(words: Markup) -> int:
    """Milliseconds for which a slide that turns by itself stays: time to see the table, and to read aloud."""
    return 1500 + 60 * len(words.striptags())


def chapter_titles(study: Study, t: Catalogue) -> dict[str, str]:
    """By the chapter's number from 0, as a form holds it."""
    return {
        str(n): t.own(chapter.title) or t("chapter-number", number=n + 1)
        for n, chapter in enumerate(study.chapters)
    }


def title_at(study: Study, place: Place, t: Catalogue) -> str:
    named = study.chapters[place.chapter].title or study.title
    return t.own(named) or t("chapter-number", number=place.chapter + 1)


def move_words(study: Study, node: Node, viewer: int, t: Catalogue, by_chance: bool = True) -> str:
    """The step that led to a node, in a few words. `by_chance` adds what chance gave it."""
    aids = setting_at(study.spec, node).aids
    return study.spec.artist.step_label(study.game, node, viewer, t, aids, by_chance).text


def line_words(study: Study, line: Iterable[Node], seat: int, t: Catalogue) -> list[str]:
    """A seat's own moves in a line, as it chose them."""
    own = [node for node in line if node.seat == seat]
    shown = own if len(own) <= MOST_MOVES else own[: MOST_MOVES - 1]
    return [move_words(study, node, seat, t, by_chance=False) for node in shown] + ["…"] * (shown != own)


def right_answers(study: Study, step: Step, t: Catalogue) -> list[str]:
    """Each answer that is right, or the moves of the solution."""
    if (task := step.task) and not task.goal:
        return [answer_words(task, n, t) for n in task.answers[: 1 if task.chance else None]]
    return line_words(study, step.solution, step.seat, t)


class Slide:
    """`votes` are a class's answers, which go beside the question and later beside the right answer."""

    def __init__(
        self,
        canvas: Canvas,
        study: Study,
        place: Place,
        votes: Markup | None = None,
        on_rule: Callable[[str], object] = lambda rule: None,
    ) -> None:
        self.votes = votes
        game, node = study.game, place.node(study)
        self.study, self.place, self.node, self.t = study, place, node, canvas.t
        self.title = title_at(study, place, canvas.t)
        self.step = step = outline(study).at[node]
        self.task = step.task
        self.viewer = ALL_CARDS if place.hands else ONLOOKER if place.turning else step.seat
        covered = self.task.covered if self.task and not place.answered else ()
        untaught, lit = step.setting.untaught.union(covered), frozenset(step.note.lit)
        self.scene = Scene.of(
            canvas,
            game,
            node,
            self.viewer,
            cast=Cast.named(game.seats(node.state), study.document.seat_names),
            near=step.seat,
            lit=lit,
            untaught=untaught,
            aids=step.setting.aids,
            on_rule=on_rule,
        )

    def words(self, branch: Callable[[int, Any], Markup], **attributes: Any) -> Markup:
        """All that goes beside the table. `branch` makes the button for a child, from its place and label."""
        held = self.place.holds_back(self.study)
        # A revealed answer takes the room of the note, which has been read by then.
        told = (self.ask(brief=True), self.answer()) if self.place.answered else (self._move(), self.note())
        ways = [] if held or self.place.turning else [branch(*each) for each in enumerate(self._ways())]
        return el(
            "section.slide",
            el("h2", self.title),
            told,
            held and self.ask(),
            bool(ways) and el(".ways", ways, role="group", aria_label=self.t("branches")),
            attributes,
            cls={"wordy": len(join(told, held and self.ask()).striptags()) > _ROOMY},
            tabindex=0,
            aria_label=self.title,
        )

    def note(self) -> Markup | None:
        if self.place.turning:
            return el(".poser", el("p", self.t("present-turning", who=self.scene.name(self.step.seat))))
        return el("p.prose", self.t.own(self.node.comment), tabindex=0) if self.node.comment else None

    def ask(self, brief: bool = False) -> Markup:
        t, task = self.t, self.task
        prompt = self.step.prompt(t)
        if brief:
            return el("p.told", prompt)
        choices = task and task.choices and el("ul", (el("li", t.own(each)) for each in task.choices))
        return join(el(".poser", el("p", prompt), choices), self.votes)

    def answer(self) -> Markup:
        t, task = self.t, self.task
        lines = [el("p", el("b", each)) for each in right_answers(self.study, self.step, t)]
        why = task.explanation if task else next((each.comment for each in self.step.solution), None)
        heading = el("h3", t("present-answer" if lines else "present-no-answer"))
        return join(self.votes, el(".solved", heading, lines, why and el("p", t.own(why))))

    def _move(self) -> Markup:
        node, t = self.node, self.t
        told = sentences(self.study.game, node, self.viewer, t, self.scene.cast)
        name = node.parent and node.name and el("p.told", el("b", t.own(node.name)))
        forked = node.parent and node.parent.children[0] is not node
        return join(
            forked and el("p.told", t("learn-went-back", move=node.depth - 1)),
            name,
            node.is_supposition and el("p.told", t("story-supposition-detail")),
            (el("p.told", el("b", each.head), "\n", not node.comment and each.detail) for each in told),
        )

    def _ways(self) -> Iterator[Markup]:
        if len(self.node.children) > 1 or any(child.is_supposition for child in self.node.children):
            for child in self.node.children:
                name = self.t.own(child.name) or move_words(self.study, child, self.viewer, self.t)
                yield join(glyph("next" if child is self.node.children[0] else "branch"), name)
