"""Marks, worked out by replaying each pupil's moves. The rival's are played afresh, and never read."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache, reduce
from typing import NamedTuple

from msgspec.structs import replace

from pizzabattle.engine.errors import GameError, InvalidSetup
from pizzabattle.engine.reading import tidy
from pizzabattle.engine.tree import Node
from pizzabattle.i18n.text import Catalogue, Phrase, folded, phrase
from pizzabattle.teaching.answers import answer_words, read_answer
from pizzabattle.teaching.homework.hand_in import HandIn
from pizzabattle.teaching.homework.homework import Homework
from pizzabattle.teaching.homework.wrappings import unwrapped
from pizzabattle.teaching.judging import Mark, judge_answer
from pizzabattle.teaching.lesson import Lesson
from pizzabattle.teaching.presenting.slides import line_words
from pizzabattle.teaching.step_tries import StepTries
from pizzabattle.teaching.steps import Step

MOST_PUPILS = 2000


class Asked(NamedTuple):
    """A task in one version of its part."""

    lesson: Lesson
    step: Step


class Answered(NamedTuple):
    asked: Asked
    mark: Mark
    answer: int | None = None
    line: tuple[Node, ...] = ()

    def words(self, t: Catalogue) -> str:
        lesson, step = self.asked
        if step.task and self.answer is not None:
            return answer_words(step.task, self.answer, t)
        return " › ".join(line_words(lesson.study, self.line, step.seat, t))


class Pupil(NamedTuple):
    name: str
    hand_in: HandIn
    asked: list[Asked]
    answers: list[Answered | None]
    """None for a task that was not tried."""

    @property
    def marks(self) -> list[int | None]:
        return [each and int(each.mark.right) for each in self.answers]

    @property
    def total(self) -> int:
        return self.marks.count(1)


class Slip(NamedTuple):
    answered: Answered
    pupils: int


class Marking:
    def __init__(self, homework: Homework) -> None:
        self.homework = homework
        self._pupils: dict[str, Pupil] = {}
        self._rows: dict[str, str] = {}
        """For each owner of a hand-in, the key of their row."""
        self.count = sum(versions[0].tasks for versions in homework.parts)
        # A class gives few different answers. Tries add branches, so they are played on copies.
        self._answered = cache(self._judge)
        self._copy = cache(lambda lesson: Lesson(lesson.id, lesson.study.copy()))

    def take(self, source: str, content: bytes) -> list[Phrase]:
        """Mark the hand-ins in a file or a pasted text. Gives what there is to say about those left out."""
        said = []
        for name, each in unwrapped(source, content):
            try:
                if isinstance(each, GameError):
                    raise each
                if earlier := self.add(each):
                    now = self._pupils[earlier.hand_in.owners[0]].name
                    key = "hand-in-fuller" if earlier.name == now else "hand-in-renamed"
                    said.append(phrase(key, source=name, name=now, earlier=earlier.name))
            except GameError as error:
                said += [phrase("hand-in-left-out", source=name, why=error.causes[0]), *error.causes[1:]]
        return said

    def add(self, hand_in: HandIn) -> Pupil | None:
        """Gives the pupil's earlier row, if there was one. Raises `GameError` if it changes nothing."""
        hand_in, parts = self.homework.adopt(hand_in), self.homework.parts
        name, numbers = tidy(hand_in.name), [str(n + 1) for n in range(self.count)]
        fits = len(hand_in.picks) == len(parts) and all(
            0 <= pick < len(versions) for pick, versions in zip(hand_in.picks, parts, strict=False)
        )
        if not (fits and name and hand_in.tries.keys() <= {*numbers}):
            raise InvalidSetup(phrase("hand-in-damaged"))
        # A hand-in that a teacher has merged may belong to several rows.
        keys = [*dict.fromkeys(self._rows[owner] for owner in hand_in.owners if owner in self._rows)]
        key, *folded_in = keys or hand_in.owners[:1]
        if earlier := self._pupils.get(key):
            so_far = reduce(self.homework.merged, (self._pupils[each].hand_in for each in keys))
            hand_in = self._added_to(so_far, hand_in)
            if not folded_in and (hand_in.tries, tidy(hand_in.name)) == (so_far.tries, tidy(so_far.name)):
                self._rows |= dict.fromkeys(hand_in.owners, key)
                raise GameError(phrase("hand-in-repeated", name=name))
        elif len(self._pupils) >= MOST_PUPILS:
            raise GameError(phrase("hand-in-too-many", most=MOST_PUPILS))
        lessons = (self._copy(versions[pick]) for versions, pick in zip(parts, hand_in.picks, strict=True))
        tasks = [(lesson, at) for lesson in lessons for at, step in enumerate(lesson.steps) if step.task]
        answers = []
        for number, task in zip(numbers, tasks, strict=True):
            try:
                answers.append(
                    self._answered(*task, hand_in.tries[number]) if number in hand_in.tries else None
                )
            except GameError:
                raise InvalidSetup(phrase("hand-in-impossible", name=name, task=number)) from None
        asked = [Asked(lesson, lesson.steps[at]) for lesson, at in tasks]
        for each in folded_in:
            del self._pupils[each]
        self._pupils[key] = Pupil(tidy(hand_in.name), hand_in, asked, answers)
        self._rows |= dict.fromkeys(hand_in.owners, key)
        return earlier

    def _added_to(self, old: HandIn, new: HandIn) -> HandIn:
        """A pupil's tries so far, with any new ones, under the name as it was last corrected."""
        both = self.homework.merged(old, new)
        if new.owners[0] == old.owners[0] and new.renamed >= old.renamed:
            both = replace(both, name=new.name, renamed=new.renamed)
        return both

    def _judge(self, lesson: Lesson, at: int, given: tuple[str, ...]) -> Answered:
        step, study, impossible = lesson.steps[at], lesson.study, GameError(phrase("hand-in-damaged"))
        assert step.task
        if not step.by_moves:
            answer = read_answer(given[0], chance=False)
            if step.task.choices and not 1 <= answer <= len(step.task.choices):
                raise impossible
            return Answered(Asked(lesson, step), judge_answer(step.task, answer), answer)
        trial, line = StepTries(study, step), list[Node]()
        study.go_to(step.node)
        while (mark := trial.mark) is None:
            if not trial.learners_turn:
                trial.reply()
            elif (
                len(line) < len(given)
                and study.game.mover(study.state, study.game.parse(study.state, given[len(line)]))
                == step.seat
            ):
                study.play(given[len(line)])
            else:
                raise impossible
            line.append(study.node)
        return Answered(Asked(lesson, step), mark, line=tuple(line))

    @property
    def size(self) -> int:
        return len(self._pupils)

    @property
    def hand_ins(self) -> list[HandIn]:
        """One for each row."""
        return [pupil.hand_in for pupil in self._pupils.values()]

    @property
    def pupils(self) -> list[Pupil]:
        """By name. A second pupil of one name gets a number."""
        met, found = Counter[str](), []
        for pupil in sorted(self._pupils.values(), key=lambda each: folded(each.name)):
            met[name := folded(pupil.name)] += 1
            found.append(pupil._replace(name=f"{pupil.name} ({met[name]})") if met[name] > 1 else pupil)
        return found

    def slips(self) -> Iterator[Slip | None]:
        """Each task's commonest wrong answer. The same moves in another order are one answer."""
        for task in range(self.count):
            alike = defaultdict[object, list[Answered]](list)
            for pupil in self._pupils.values():
                if (each := pupil.answers[task]) and not each.mark.right:
                    step = each.asked.step
                    moves = sorted(str(node.move) for node in each.line if node.seat == step.seat)
                    alike[step.node, each.answer, *moves].append(each)
            most = max(alike.values(), key=len, default=None)
            yield Slip(most[0], len(most)) if most else None
