"""The form for a step's task: a question or a goal, with its hints."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import Any

from markupsafe import Markup
from msgspec.structs import replace

from pizzabattle.app.drafts import place_key, reworded
from pizzabattle.app.shell import Shell
from pizzabattle.app.teach import replies
from pizzabattle.engine.errors import GameError, InvalidSetup
from pizzabattle.engine.notes import MOVE, Goal, Task, Words
from pizzabattle.i18n.text import Catalogue, capital, catalogue, phrase
from pizzabattle.render.canvas import Canvas, Values
from pizzabattle.render.fields import TICKED, entry, is_ticked, select, text_box, tick_box
from pizzabattle.render.markup import el
from pizzabattle.study.deletions import record, remember
from pizzabattle.study.study import Study
from pizzabattle.teaching.answers import read_answer
from pizzabattle.teaching.notes import read_note, write_note

_QUESTIONS = ("number", "chance", "choice")
_RIGHT = "*"
"""Begins the line of a right choice, so that the answer moves with its words."""
_WHOLE = re.compile("[-+−]?[0-9]{1,9}")
_THOUSANDS = re.compile(r"(?<![0-9])[1-9][0-9]{0,2}(?:\s[0-9]{3})+(?![0-9])")


def draft_key(study: Study, shell: Shell) -> str:
    return f"task {shell.language} {place_key(study)}"


class TaskForm:
    def __init__(self, study: Study, shell: Shell) -> None:
        self.study, self.shell, self.node = study, shell, study.node
        self.offer, self.t = study.spec.syllabus, catalogue(shell.language)
        self.goals = self.offer.goals if self.offer else {}
        self.old = read_note(study.spec, self.node).task
        blank = _filled(self.old, self.t) if self.old else {"kind": "number", "turns": "1"}
        self.draft = shell.drafts.form(draft_key(study, shell), blank)

    @property
    def values(self) -> Values:
        values = self.draft.values
        known = values.get("kind") in (*_QUESTIONS, *(f"goal {id}" for id in (*self.goals, MOVE)))
        return values if known else {**values, "kind": "number"}

    def show(self) -> None:
        self.shell.show_form(phrase("task-title"), self._draw, ".wide")

    def _draw(self, canvas: Canvas) -> Markup:
        t, values = canvas.t, self.values
        kinds = {kind: t(f"task-kind-{kind}") for kind in _QUESTIONS}
        kinds |= {f"goal {id}": t("task-kind-goal", goal=kind.name) for id, kind in self.goals.items()}
        kinds[f"goal {MOVE}"] = t("task-kind-move")
        parts = self.offer.optional if self.offer else {}
        boxes = [
            tick_box(t.say(name), f"cover {id}", is_ticked(values, f"cover {id}"))
            for id, name in parts.items()
        ]
        remove = self.old and canvas.button(".pill.danger", "remove task", self._remove, t("task-remove"))
        return el(
            "form.task-form",
            self.draft.sent_to(canvas, "task", lambda values: self._keep()),
            el(
                ".fields.long",
                select(t("task-kind"), "kind", kinds, values["kind"]),
                self._box("prompt", rows=2),
            ),
            el(".fields", self._details(t), cls={"long": values["kind"] == "choice"}),
            el(".fields.long", self._box("hints", rows=3), self._box("explanation", rows=3)),
            el("fieldset.ticks.covers", el("legend", t("task-covered")), boxes, hidden=not boxes),
            self._replies().draw(t),
            bool(moments := self._moments()) and replies.tips_fields(values, self.study.game.id, moments, t),
            el(".buttons", remove, el("button.pill.main", t("keep"))),
        )

    def _replies(self) -> replies.Replies:
        kind, lines = self.values["kind"].split()[0], self._choices()[0]
        return replies.Replies(self.values, kind, lines, self.study.game, self.node.state)

    def _moments(self) -> Sequence[str]:
        """Only a goal of several moves has any."""
        return (
            self.offer.moments
            if self.offer and self.values["kind"].removeprefix("goal ") in self.goals
            else ()
        )

    def _box(self, name: str, rows: int) -> Markup:
        return text_box(self.t(f"task-{name}"), name, self.values.get(name, ""), rows=rows)

    def _details(self, t: Catalogue) -> Iterator[Markup]:
        values = self.values
        if values["kind"] in ("number", "chance"):
            yield entry(t(f"task-answers-{values['kind']}"), "answers", values.get("answers", ""))
            return
        if values["kind"] == "choice":
            lines, right = self._choices()
            yield self._box("choices", rows=5)
            told = right and t("task-right", choices=[lines[n - 1] for n in right])
            yield el("p.soft", t("task-mark-right"), " ", told and el("b", told), aria_live="polite")
            return
        if values["kind"] == f"goal {MOVE}":
            yield self._box("moves", rows=3)
            yield el("p.soft", t("task-moves-how"))
            return
        assert self.offer
        kind = self.goals[values["kind"].removeprefix("goal ")]
        for name in kind.needs + kind.allows:
            if name == "card":
                cards = {
                    str(card): capital(t.name(card)) for card in self.offer.cards(self.study.view("all"))
                }
                cards = cards if name in kind.needs else {"": t("task-no-card")} | cards
                yield select(t("task-card"), name, cards, values.get(name))
            else:
                yield entry(t(f"task-{name}"), name, values.get(name, ""), type="number")
        yield el("p.soft", t("task-solution"))

    def _choices(self) -> tuple[list[str], tuple[int, ...]]:
        """The lines, and the places of the right ones. With none marked, a number question's answer holds."""
        typed = [
            line for line in self.values.get("choices", "").splitlines() if line.removeprefix(_RIGHT).strip()
        ]
        lines = [line.removeprefix(_RIGHT).strip() for line in typed]
        marked = tuple(n for n, line in enumerate(typed, 1) if line.startswith(_RIGHT))
        numbers = {(each,) for each in _figures(self.values.get("answers", "")) if each}
        return lines, marked or tuple(n for n, line in enumerate(lines, 1) if _figures(line) in numbers)

    def _keep(self) -> None:
        values, old, t = self.values, self.old or Task(""), self.t
        goal = None if values["kind"] in _QUESTIONS else self._goal()
        choices: tuple[Words, ...] = ()
        answers: tuple[int, ...] = ()
        if values["kind"] == "number":
            answers = tuple(map(_whole, _figures(values.get("answers", ""))))
        elif values["kind"] == "chance":
            answers = tuple(
                read_answer(each, True) for each in re.split(r"[,;]\s+", values.get("answers", ""))
            )
        elif values["kind"] == "choice":
            lines, answers = self._choices()
            choices = _lines(old.choices, "\n".join(lines), t)
            if len(choices) < 2 or not answers:
                raise InvalidSetup(phrase("lesson-one-choice" if len(choices) < 2 else "task-mark-right"))
        covers = (name for name in values if name.startswith("cover ") and is_ticked(values, name))
        fields: dict[str, Any] = {
            "prompt": reworded(old.prompt, values.get("prompt", ""), t) or "",
            "explanation": reworded(old.explanation, values.get("explanation", ""), t),
            "hints": _lines(old.hints, values.get("hints", ""), t),
            "covered": tuple(name.removeprefix("cover ") for name in covers),
            "replies": tuple(self._replies().read(old, self.draft.blank, t)),
        }
        if moments := self._moments():
            fields["tips"] = replies.read_tips(values, old, moments, t)
        self._put(
            replace(
                old, goal=goal, choices=choices, answers=answers, chance=values["kind"] == "chance", **fields
            )
        )

    def _goal(self) -> Goal:
        id = self.values["kind"].removeprefix("goal ")
        if id == MOVE:
            lines = [line.strip() for line in self.values.get("moves", "").splitlines() if line.strip()]
            if not lines:
                raise InvalidSetup(phrase("task-no-move"))
            return Goal(MOVE, moves=tuple(dict.fromkeys(map(self._right_move, lines))))
        names = self.goals[id].needs + self.goals[id].allows
        given = {name: text for name in names if (text := self.values.get(name, "").strip())}
        details: dict[str, Any] = {n: text if n == "card" else _whole(text) for n, text in given.items()}
        return Goal(id, **details)

    def _right_move(self, typed: str) -> str:
        game, state = self.study.game, self.node.state
        if self.old and self.old.goal and typed in self.old.goal.moves:
            return typed
        move = game.choice(game.parse(state, typed))
        if refusal := game.refusal(state, move):
            raise GameError(phrase("task-move-refused", move=typed[:60], why=refusal.reason))
        return str(move)

    def _remove(self) -> None:
        """What was typed stays in the draft, to be there when the task is brought back."""
        remember(self.study, record(self.study, "task", self.node))
        self._put(None)

    def _put(self, task: Task | None) -> None:
        write_note(self.study, self.node, replace(read_note(self.study.spec, self.node), task=task))
        self.shell.close()


def _filled(task: Task, t: Catalogue) -> dict[str, str]:
    goal, lines = task.goal or Goal(""), [_one_line(each, t) for each in task.choices]
    # Should the kind change, a choice's answer is its words and not its place.
    answers = (
        [lines[n - 1] for n in task.answers if _WHOLE.fullmatch(lines[n - 1])] if lines else task.answers
    )
    return {
        **dict.fromkeys((f"cover {part}" for part in task.covered), TICKED),
        **replies.filled(task, lines, t),
        "moves": "\n".join(goal.moves),
        "kind": f"goal {goal.kind}" if task.goal else task.posed().kind,
        "prompt": t.own(task.prompt),
        "choices": "\n".join(_marked(line, n in task.answers) for n, line in enumerate(lines, 1)),
        "answers": ", ".join(f"{answer}{'%' * task.chance}" for answer in answers),
        "hints": "\n".join(_one_line(each, t) for each in task.hints),
        "explanation": t.own(task.explanation),
        "number": "" if goal.number is None else str(goal.number),
        "card": goal.card or "",
        "turns": str(goal.turns),
    }


def _marked(line: str, right: bool) -> str:
    return f"{_RIGHT} {line}" if right else " " * line.startswith(_RIGHT) + line


def _one_line(words: Words, t: Catalogue) -> str:
    return " ".join(t.own(words).split())


def _lines(old: Sequence[Words], typed: str, t: Catalogue) -> tuple[Any, ...]:
    """A text for each line. A line keeps its other languages if it was moved, or reworded in its place."""
    lines = [line.strip() for line in typed.splitlines() if line.strip()]
    known = {_one_line(words, t): words for words in old}
    gone = [None if _one_line(words, t) in lines else words for words in old]
    return tuple(known.get(line) or reworded(was, line, t) for line, was in zip_longest(lines, gone) if line)


def _figures(text: str) -> tuple[str, ...]:
    """Each number of a list, as it was typed. A space before three digits sets off thousands."""
    joined = _THOUSANDS.sub(lambda found: "".join(found[0].split()), text.strip().replace("−", "-"))
    return tuple(re.split(r"[,;]\s+|\s+", joined))


def _whole(text: str) -> int:
    if not _WHOLE.fullmatch(text):
        raise InvalidSetup(phrase("task-not-whole", text=text[:30]) if text else phrase("task-no-answer"))
    return int(text.replace("−", "-"))
