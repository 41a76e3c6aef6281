"""The task form's fields for what a learner is told on the way: replies to mistakes, and tips."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from markupsafe import Markup

from pizzabattle.app.drafts import reworded
from pizzabattle.engine.errors import GameError, InvalidSetup
from pizzabattle.engine.game import AnyGame, State
from pizzabattle.engine.notes import Reply, Task, Words
from pizzabattle.i18n.text import Catalogue, Term, phrase
from pizzabattle.render.canvas import Values
from pizzabattle.render.fields import entry, select, text_box
from pizzabattle.render.markup import el
from pizzabattle.teaching.answers import read_answer

MOST_SUGGESTED = 200
_ROW = re.compile(r"reply ([0-9]{1,3})\b")


def filled(task: Task, choices: Sequence[str], t: Catalogue) -> dict[str, str]:
    values = {f"tip {moment}": t.own(text) for moment, text in task.tips.items()}
    for row, reply in enumerate(task.replies):
        values[f"reply {row}"], values[f"reply {row} goal"] = t.own(reply.text), reply.move or ""
        if reply.answer is not None and not choices:
            values[f"reply {row} {task.posed().kind}"] = f"{reply.answer}{'%' * task.chance}"
        elif reply.answer is not None and 1 <= reply.answer <= len(choices):
            values[f"reply {row} choice"] = f"{reply.answer} {choices[reply.answer - 1]}"
    return values


class Replies:
    """A row for each reply: what the learner got wrong, and what to say. `kind` is that of `Posed`."""

    def __init__(
        self, values: Values, kind: str, choices: Sequence[str], game: AnyGame, state: State
    ) -> None:
        self.values, self.kind, self.choices, self.game, self.state = values, kind, choices, game, state
        self.rows = sorted({int(found[1]) for found in map(_ROW.match, values) if found})

    def _fields(self, row: int) -> tuple[str, str]:
        return self.values.get(f"reply {row} {self.kind}", "").strip(), self.values.get(
            f"reply {row}", ""
        ).strip()

    def _place(self, option: str) -> int | None:
        """A reply follows its choice when that is moved, and stays with it when that is reworded."""
        place, _, words = option.partition(" ")
        if words in self.choices:
            return self.choices.index(words) + 1
        return next((n for n in range(1, len(self.choices) + 1) if str(n) == place), None)

    def draw(self, t: Catalogue) -> Markup:
        def row(number: int) -> Markup:
            (wrong, text), name = self._fields(number), f"reply {number} {self.kind}"
            if self.kind == "choice":
                options = {f"{n} {words}": words for n, words in enumerate(self.choices, 1)}
                now = (place := self._place(wrong)) and list(options)[place - 1]
                field = select(t("task-reply-answer"), name, {"": ""} | options, now)
            elif self.kind == "goal":
                field = entry(t("task-reply-move"), name, wrong, list="pb-moves", autocapitalize="none")
            else:
                field = entry(t("task-reply-answer"), name, wrong)
            said = self.values.get(f"reply {number}", text)
            return el(".reply-row", field, text_box(t("task-reply"), f"reply {number}", said, rows=2))

        used = [number for number in self.rows if any(self._fields(number))]
        return el(
            "details",
            el("summary", t("task-replies", count=len(used))),
            map(row, range(max(used, default=-1) + 2)),
            self.kind == "goal"
            and el("datalist", (el("option", value=m) for m in self._moves()), id="pb-moves"),
        )

    def _moves(self) -> list[str]:
        game, state = self.game, self.state
        moves = [str(move) for seat in game.to_move(state) for move in game.legal_moves(state, seat)]
        return list(dict.fromkeys([*(move.split()[0] for move in moves), *moves]))[:MOST_SUGGESTED]

    def read(self, old: Task, blank: Values, t: Catalogue) -> Iterator[Reply]:
        """A row that was not touched stays as it was, whatever its file said."""
        for row in self.rows:
            wrong, text = self._fields(row)
            was = old.replies[row] if row < len(old.replies) else None
            same = (
                was and old.posed().kind == self.kind and wrong == blank.get(f"reply {row} {self.kind}", "")
            )
            if not (words := text and _words(was.text if was else None, text, t)):
                continue
            if was and same and not (wrong and self.kind == "choice"):
                yield Reply(words, was.move, was.answer)
            elif wrong and self.kind == "goal":
                yield Reply(words, move=self._written(wrong))
            elif (answer := self._answer(wrong)) is not None:
                yield Reply(words, answer=answer)
            else:
                raise InvalidSetup(phrase("task-reply-to-what", text=text[:40]))

    def _answer(self, wrong: str) -> int | None:
        if self.kind == "choice":
            return self._place(wrong)
        return read_answer(wrong, self.kind == "chance") if wrong else None

    def _written(self, words: str) -> str:
        """As the game writes it, if it is a whole move and not just the start of one."""
        try:
            return str(self.game.choice(self.game.parse(self.state, words)))
        except GameError:
            return " ".join(words.lower().split())


def tips_fields(values: Values, game: str, moments: Sequence[str], t: Catalogue) -> Markup:
    typed = {moment: values.get(f"tip {moment}", "") for moment in moments}
    fields = (
        text_box(t.name(Term(moment, f"{game}-moment-{moment}")), f"tip {moment}", text, rows=2)
        for moment, text in typed.items()
    )
    summary = el("summary", t("task-tips", count=sum(bool(text.strip()) for text in typed.values())))
    return el("details", summary, el(".fields.long", fields))


def read_tips(values: Values, old: Task, moments: Sequence[str], t: Catalogue) -> dict[str, Words]:
    tips = {each: _words(old.tips.get(each), values.get(f"tip {each}", ""), t) for each in moments}
    return {moment: text for moment, text in tips.items() if text}


def _words(old: Words | None, typed: str, t: Catalogue) -> Words:
    text = reworded(old, typed, t) or ""
    return text if isinstance(text, str) else dict(text)
