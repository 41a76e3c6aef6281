"""A question's answer as a learner types it, and as it is shown."""

from __future__ import annotations

import re
from fractions import Fraction

from pizzabattle.engine.errors import GameError
from pizzabattle.engine.notes import Task, percent
from pizzabattle.engine.reading import tidy
from pizzabattle.i18n.text import Catalogue, phrase

_COUNT = r"[0-9]{1,3}(?:[.,'’][0-9]{3}){1,3}|[0-9]{1,12}"
_SHARE = re.compile(rf"({_COUNT})(?:[/⁄÷]|outof|of|in|su)({_COUNT})")
_DECIMAL = re.compile(r"([0-9]{1,3}|[0-9]{0,3}[.,][0-9]{1,20})(%?)")


def read_answer(typed: str, chance: bool) -> int:
    """A whole number, or a chance in percent. Raises `GameError`."""
    text = "".join(tidy(typed).lower().split()).replace("−", "-")
    if chance:
        if (value := _chance(text)) is None or value > 1:
            raise GameError(phrase("learn-not-a-chance"))
        return percent(value.numerator, value.denominator)
    if not re.fullmatch("[-+]?[0-9]{1,9}", text):
        raise GameError(phrase("learn-not-a-number"))
    return int(text)


def _chance(text: str) -> Fraction | None:
    if found := _SHARE.fullmatch(text):
        part, whole = (int(re.sub("[^0-9]", "", count)) for count in found.groups())
        return Fraction(part, whole) if whole else None
    if found := _DECIMAL.fullmatch(text):
        value = Fraction(found[1].replace(",", "."))
        return value / 100 if found[2] or value > 1 else value
    return None


def answer_words(task: Task, answer: int, t: Catalogue) -> str:
    if task.choices:
        return t.own(task.choices[answer - 1])
    return str(answer).replace("-", "−") + "%" * task.chance
