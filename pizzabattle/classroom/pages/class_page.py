"""A pupil's Class page: the teacher's step, and a table of their own to answer or try moves on."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from markupsafe import Markup

from pizzabattle.app.board.rule_card import show_rule
from pizzabattle.app.learn.coach import number_form
from pizzabattle.app.learn.phone_tabs import PhoneTabs
from pizzabattle.app.router import Page
from pizzabattle.app.shell import Shell
from pizzabattle.classroom.pages.pupil_table import PupilTable
from pizzabattle.classroom.pages.tally import tally
from pizzabattle.classroom.polls import Poll, poll_at
from pizzabattle.classroom.room import Answer, Room, Showing
from pizzabattle.engine.errors import GameError
from pizzabattle.engine.game import Move, View
from pizzabattle.engine.story import sentences
from pizzabattle.engine.tree import Node
from pizzabattle.i18n.text import phrase
from pizzabattle.render.canvas import INSISTS, Canvas
from pizzabattle.render.markup import el, glyph, seat_colours, state
from pizzabattle.render.scene import Scene
from pizzabattle.study.files import loads
from pizzabattle.study.study import Study
from pizzabattle.teaching.presenting.place import Place
from pizzabattle.teaching.presenting.slides import Slide
from pizzabattle.teaching.step_tries import StepTries
from pizzabattle.teaching.steps import outline

NEWS = 3
"""How many of the latest moves are told."""


class ClassPage(Page):
    """The shared study stays in here. It is never the explorer's, which is saved, linked to and analysed."""

    study: Study

    def __init__(self, shell: Shell, room: Room, visitor: str, go: Callable[[str], None]) -> None:
        self.shell, self.room, self.visitor, self.go = shell, room, visitor, go
        self.showing: Showing | None = None
        self.poll: Poll | None = None
        """The question that is being asked, or whose answer is shown."""
        self.asking = False
        """It can be answered."""
        self.trial: StepTries | None = None
        """Where it is answered, if by moves."""
        self.table: PupilTable | None = None
        self._picks: dict[int, Any] = {}
        self.wandered: Place | None = None
        """Where the pupil left the class to try moves."""
        self._phone_tabs = PhoneTabs()

    def catch_up(self) -> bool:
        """Hear where the teacher is. True if they have just shared a walkthrough."""
        old, new = self.showing, self.room.showing
        if new == old:
            return False
        if new and (not old or (old.id, old.edition) != (new.id, new.edition)):
            wandered = self.wandered if old and old.id == new.id else None
            way = wandered and [str(node.move) for node in wandered.node(self.study).ancestry()]
            self.study = loads(self.room.study(new.edition))
            self.wandered = wandered and self._find(wandered, way)
        self.showing, self.poll = new, poll_at(self.study, new.place, self.poll) if new else None
        self.asking = bool(
            new and self.poll and not (new.place.answered or self.room.is_closed(self.poll.name))
        )
        if not (new and self.wandered):
            self.follow()
        return new is not None and (old is None or old.id != new.id)

    def _find(self, place: Place, way: list[str] | None) -> Place:
        """The same place in a study that has gained a branch."""
        nodes = enumerate(self.study.chapters[place.chapter].start.walk())
        step = next(n for n, node in nodes if [str(each.move) for each in node.ancestry()] == way)
        return place._replace(step=step)

    def overlaps(self, study: Study) -> bool:
        starts = [chapter.start.state for chapter in self.study.chapters] if self.showing else []
        return any(chapter.start.state in starts for chapter in study.chapters)

    def follow(self) -> None:
        self.wandered = self.table = self.trial = None
        self._picks, self._phone_tabs = {}, PhoneTabs()
        if self.poll and self.asking and self.poll.step.by_moves:
            self.trial = self.poll.trial()
            self.trial.replay(self._votes().get(self.visitor, ()))
            self.trial.play()

    def wander(self, place: Place) -> None:
        self.wandered, self.trial, self._picks = place._replace(hands=False), None, {}
        self.table = PupilTable(self.study, outline(self.study).at[place.node(self.study)])

    # Answering

    def _votes(self) -> dict[str, Answer]:
        return self.room.votes(self.poll.name) if self.poll else {}

    def _vote(self, answer: Answer) -> None:
        # The teacher may have revealed the answer, or moved on, since this page was drawn.
        now, drawn = self.room.showing, self.showing
        there = now and drawn and now.id == drawn.id and now.place[:3] == drawn.place[:3]
        if not (there and self.poll and self.room.vote(self.poll.name, self.visitor, answer)):
            raise GameError(phrase("class-too-late"))

    def _play(self, move: Move) -> None:
        self._picks.clear()
        if self.table:
            self.table.play(move)
        elif self.trial:
            self.trial.play(move)
            self._vote(self.trial.moves)

    def _start_again(self) -> None:
        self._vote(())
        self.follow()

    # Drawing

    def draw(self, canvas: Canvas) -> Markup:
        if self.showing is None:
            return self._waiting(canvas)
        t, table = canvas.t, self.table
        slide = Slide(canvas, self.study, self.wandered or self.showing.place)
        scene = self._scene(slide).but(on_rule=partial(show_rule, self.shell, self.study))
        words = self._wandering(scene, table) if table and self.wandered else self._following(canvas, slide)
        mode = el("small.cap", t("class-wandering" if self.wandered else "class-following"))
        # On a phone the table fills the screen, and this is the way to the other pages.
        leave = canvas.button(
            ".close", "class away", partial(self.go, "home"), glyph("close"), aria_label=t("close")
        )
        coach = el(
            "section.coach",
            el("header", el("h2", slide.title), leave, mode),
            el(".coach-words", words, aria_live="polite", tabindex=0),
            el("footer", self._buttons(canvas, slide.place)),
            aria_label=slide.title,
        )
        board = self._phone_tabs.draw(self.study.spec, scene, playing=bool(table or self.trial))
        looks = {"cls": {"watching": not scene.acting}, "style": seat_colours(scene.game.seats(scene.view))}
        return el(".lesson.in-class", coach, board, looks, INSISTS)

    def _waiting(self, canvas: Canvas) -> Markup:
        t = canvas.t
        return el(
            ".lesson-end.joined",
            el("i", glyph("tick"), aria_hidden=True),
            el("h2", t("class-joined")),
            el("p", t("class-joined-text")),
            canvas.button(".pill.main", "class learn", partial(self.go, "learn"), t("class-learn")),
            canvas.button(".pill", "class together", partial(self.go, "together"), t("together-door")),
        )

    def _scene(self, slide: Slide) -> Scene[View]:
        scene, seat, trial = slide.scene, slide.step.seat, self.trial
        if (own := self.table or trial) is None:
            return scene
        # A pause is answered by naming a move. Playing it on the teacher's cards would turn them up.
        if own.moves and not (trial and trial.step.pause):
            same = {"near": seat, "untaught": scene.untaught, "aids": scene.aids, "cast": scene.cast}
            scene = Scene.of(scene.canvas, scene.game, own.study.node, seat, **same)
        if seat in own.study.to_move and not (trial and trial.mark):
            return scene.but(acting=(seat,), picks=self._picks, on_move=self._play)
        return scene

    def _wandering(self, scene: Scene[View], table: PupilTable) -> Iterator[Any]:
        yield el("p", scene.t("class-wandering-text"))
        yield self._news(scene, table.study.node.path()[-NEWS:], table.seat)

    def _news(self, scene: Scene[View], nodes: list[Node], viewer: int) -> Markup | None:
        rows = [
            el("li", each.head)
            for node in nodes
            for each in sentences(scene.game, node, viewer, scene.t, scene.cast)
        ]
        return el("ol.coach-news.alone", rows) if rows else None

    def _following(self, canvas: Canvas, slide: Slide) -> Iterator[Any]:
        t, poll, votes = canvas.t, self.poll, self._votes()
        mine = votes.get(self.visitor)
        given = poll and mine and poll.mark(mine) and t("class-yours", answer=poll.words(mine, t))
        if poll and slide.place.answered:
            yield slide.ask(brief=True), slide.answer()
            yield el("p", given or t("class-unfinished")) if mine else None
            yield tally(t, poll, poll.tally(Counter(votes.values())), marked=True)
        elif poll:
            yield slide.note()
            answers = self._answers(canvas, poll, mine) if self.asking else el("span", t("class-closed"))
            yield el(".coach-task", el("p", poll.step.prompt(t)), answers)
            if given:
                yield el("p.coach-given", glyph("tick"), given)
            elif mine:
                yield el("p", t("class-play-on" if self.asking else "class-unfinished"))
        else:
            node = slide.node
            yield node.parent and node.name and el("p", el("b", t.own(node.name)))
            yield slide.note(), self._news(slide.scene, [node], slide.viewer)

    def _answers(self, canvas: Canvas, poll: Poll, mine: Answer | None) -> Markup | None:
        t, task = canvas.t, poll.step.task
        if poll.step.by_moves or not task:
            return None if mine else el("span", t("class-on-table"))
        # The step is in each key, so that a late click cannot answer the next question.
        key = f"vote {poll.node.serial}"

        def choice(number: int) -> Markup:
            chosen, pick = mine == (str(number),), partial(self._vote, (str(number),))
            label = glyph("tick" if chosen else "ring"), el("span", t.own(task.choices[number - 1]))
            return canvas.button("", f"{key} {number}", pick, label, aria_pressed=state(chosen))

        if task.choices:
            return el(".coach-choices", map(choice, range(1, len(task.choices) + 1)))
        assert self.showing
        draft = self.shell.drafts.form(f"vote {self.showing.place.chapter} {self.showing.place.step}")
        return number_form(
            canvas,
            draft,
            key,
            "vote",
            t("class-send"),
            lambda n: self._vote((str(n),)),
            task.chance,
        )

    def _buttons(self, canvas: Canvas, place: Place) -> Iterator[Markup]:
        t, button = canvas.t, canvas.button
        if self.wandered:
            yield button(".pill.quiet", "wander", partial(self.wander, place), t("learn-restart"))
            yield button(
                ".pill.main", "to class", self.follow, t("class-asked" if self.asking else "class-back")
            )
        elif self.trial and self.visitor in self._votes():
            yield button(".pill", "vote again", self._start_again, glyph("undo"), t("class-change"))
        elif not (self.trial or place.turning) and self.study.game.to_move(place.node(self.study).state):
            yield button(".pill", "wander", partial(self.wander, place), glyph("branch"), t("class-wander"))
