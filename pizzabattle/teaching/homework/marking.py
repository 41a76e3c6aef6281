"""Marks, worked out by replaying each pupil's moves. The rival's are played afresh, and never read."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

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


def task_numbers(homework: Homework, picks: Iterable[int]) -> list[dict[int, int]]:
    """For each part, the number of each of its tasks by the step's place. They count on from part to part."""
    numbers, count = [], 0
    for versions, pick in zip(homework.parts, picks, strict=True):
        steps = [at for at, step in enumerate(versions[pick].steps) if step.task]
        numbers.append({at: number for number, at in enumerate(steps, count + 1)})
        count += len(steps)
    return numbers


class Marking:
    def __init__(self, homework: Homework) -> None:
        self.homework, self._pupils = homework, dict[tuple[str, str], Pupil]()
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
                    key = "hand-in-fuller" if earlier.name == tidy(each.name) else "hand-in-renamed"
                    said.append(phrase(key, source=name, name=tidy(each.name), earlier=earlier.name))
            except GameError as error:
                said += [phrase("hand-in-left-out", source=name, why=error.causes[0]), *error.causes[1:]]
        return said

    def add(self, hand_in: HandIn) -> Pupil | None:
        """Gives the pupil's earlier row, if there was one. Raises `GameError` if it changes nothing."""
        parts, name = self.homework.parts, tidy(hand_in.name)
        if hand_in.hand_in != self.homework.id:
            raise GameError(phrase("hand-in-other", name=name))
        picks, numbers = hand_in.picks or (0,) * len(parts), [str(n + 1) for n in range(self.count)]
        fits = len(picks) == len(parts) and all(0 <= p < len(v) for p, v in zip(picks, parts, strict=False))
        if not (fits and name and hand_in.tries.keys() <= {*numbers}):
            raise InvalidSetup(phrase("hand-in-damaged"))
        earlier = self._pupils.get(key := hand_in.owner)
        renamed = earlier and earlier.name != name and hand_in.renamed >= earlier.hand_in.renamed
        if earlier and len(earlier.hand_in.tries) - bool(renamed) >= len(hand_in.tries):
            raise GameError(phrase("hand-in-repeated", name=name))
        if not earlier and len(self._pupils) >= MOST_PUPILS:
            raise GameError(phrase("hand-in-too-many", most=MOST_PUPILS))
        lessons = (self._copy(versions[pick]) for versions, pick in zip(parts, picks, strict=True))
        tasks = [(lesson, at) for lesson in lessons for at, step in enumerate(lesson.steps) if step.task]
        answers = []
        for number, task in zip(numbers, tasks, strict=True):
            try:
                answers.append(
                    self._answered(*task, hand_in.tries[number]) if number in hand_in.tries else None
                )
            except GameError:
                raise InvalidSetup(phrase("hand-in-impossible", name=name, task=number)) from None
        self._pupils[key] = Pupil(
            name, hand_in, [Asked(lesson, lesson.steps[at]) for lesson, at in tasks], answers
        )
        return earlier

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
