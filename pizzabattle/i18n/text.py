"""Sentences, from the Fluent files in `locales/` and in each game's own."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple, Self

LOCALES = Path(__file__).parent / "locales"
LANGUAGES = tuple(sorted(folder.name for folder in LOCALES.iterdir() if folder.is_dir()))

UserText = str | Mapping[str, str]
"""A user's own words: one string, or a string for each language."""

_folders = [LOCALES]
_HYPHEN_AS_SIGN = re.compile(r"(?<![\w-])-(?=\d)")

_MESSAGE = re.compile(r"^([a-zA-Z][\w-]*) *=.*(?:\n+[ }].*)*", re.MULTILINE)
"""A message runs on for as long as its lines are indented."""


class Term(str):
    """An id, such as `pomodoro`, that a sentence shows by its name, such as "tomato"."""

    key: str
    name: UserText | None

    def __new__(cls, id: str, key: str = "", name: UserText | None = None) -> Self:
        term = super().__new__(cls, id)
        term.key, term.name = key, name
        return term


class Person(Term):
    """A seat that goes by a name of the user's choosing."""


class Phrase(NamedTuple):
    """A sentence that has no language yet: its key in the catalogue, and the facts that fill it."""

    key: str
    facts: Mapping[str, Any] = {}

    def __str__(self) -> str:
        return catalogue().say(self)


def phrase(key: str, /, **facts: Any) -> Phrase:
    return Phrase(key, facts)


def true_minus(figures: object) -> str:
    """Python and Babel write a negative number with a hyphen."""
    return _HYPHEN_AS_SIGN.sub("−", str(figures))


def signed(number: int) -> str:
    """Points with their sign."""
    return true_minus(f"{number:+d}") if number else "0"


def percent(chance: float) -> str:
    """A chance, which reads 0% or 100% only when it is."""
    if 0 < chance < 0.001 or 0.999 < chance < 1:
        return "<0.1%" if chance < 0.5 else ">99.9%"
    return f"{chance:.1%}" if 0 < chance < 0.01 or 0.99 < chance < 1 else f"{chance:.0%}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def folded(text: str) -> str:
    """Text as a search compares it: without letter case or accents."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


class Catalogue:
    """Every sentence of one language. Call it with a key and the facts.

    A fact may be a number, a string, a `Term`, a `Phrase`, a boolean (`yes` or `no` to a selector),
    or a list of those, which reads "a, b and c".
    """

    def __init__(self, language: str) -> None:
        from fluent.runtime import FluentBundle

        self.language = language
        files = (file for folder in _folders for file in sorted((folder / language).glob("*.ftl")))
        found = (_MESSAGE.finditer(file.read_text(encoding="utf-8")) for file in files)
        self._sources = {message[1]: message[0] for each in found for message in each}
        self._bundle = FluentBundle([language], use_isolating=False)
        # Most of a page says what it said before the click.
        self._format = lru_cache(maxsize=2048, typed=True)(self._fill)
        self._has_own = lru_cache(maxsize=2048)(self._find)

    def __contains__(self, key: str) -> bool:
        return self._has_own(key) or catalogue()._has_own(key)

    def __call__(self, key: str, /, **facts: Any) -> str:
        people = []
        for name, fact in facts.items():
            facts[name] = self.word(fact)
            if isinstance(fact, Person):
                people.append(facts[name])
        text = self._format(key, **facts)
        return _with_euphony(text, people) if people and self.language == "it" else text

    def _fill(self, key: str, /, **words: Any) -> str:
        if not self._has_own(key) and self.language != "en":
            return catalogue()._fill(key, **words)  # English stands in for a missing entry.
        pattern = self._bundle.get_message(key).value
        assert pattern is not None
        text, errors = self._bundle.format_pattern(pattern, words)
        if errors:
            raise LookupError(f"{self.language}/{key}: {errors[0]}")
        return true_minus(text) if any(map(_is_negative, words.values())) else str(text)

    def say(self, phrase: Phrase) -> str:
        return self(phrase.key, **phrase.facts)

    def name(self, term: Term) -> str:
        if term.name:
            return self.own(term.name)
        return self(term.key) if term.key in self else term.replace("-", " ")

    def own(self, text: UserText | None) -> str:
        """A user's text in this language, or else in English, or else as they wrote it."""
        if text is None or isinstance(text, str):
            return text or ""
        return text.get(self.language) or text.get("en") or next(iter(text.values()), "")

    def word(self, fact: Any) -> Any:
        match fact:
            case Term():
                return self.name(fact)
            case Phrase():
                return self.say(fact)
            case bool():
                return "yes" if fact else "no"
            case int():
                # More is too long for Babel, and only ever a fault being quoted.
                return fact if abs(fact) < 10**18 else str(fact)[:40]
            case [_, *_]:
                *first, last = _counted(fact)
                head = ", ".join(true_minus(w) if _is_negative(w) else str(w) for w in map(self.word, first))
                return self("list-and", head=head, last=last) if first else self.word(last)
            case [] | None:
                return ""
        return fact if isinstance(fact, str | int | float) else str(fact)

    def _find(self, key: str) -> bool:
        """Parsing them all would hold up every start, so each message waits until it is needed."""
        if key not in self._sources:
            return False
        from fluent.syntax import ast, parse

        resource = parse(self._sources[key], with_spans=False)
        self._bundle.add_resource(resource)
        for part in _parts(resource):
            if isinstance(part, ast.MessageReference):
                self._has_own(part.id.name)
        return True


def _with_euphony(text: str, names: list[str]) -> str:
    """Italian adds a d to "a" and "e" before the same vowel: "ad Anna", "ed Elena"."""
    for name in names:
        if (vowel := folded(name)[:1]) in ("a", "e"):
            text = re.sub(rf"(?<!\S)([{vowel}{vowel.upper()}]) (?={re.escape(name)})", r"\1d ", text)
    return text


def _counted(facts: Sequence[Any]) -> Iterator[Any]:
    """Copies of a name that stand together are counted. The order stays, since it may matter."""
    for fact, run in groupby(facts):
        copies = list(run)
        named = isinstance(fact, Term | Phrase) and len(copies) > 1
        yield from [phrase("list-copies", count=len(copies), name=fact)] if named else copies


def _is_negative(word: object) -> bool:
    return isinstance(word, int | float) and word < 0


def _parts(node: Any) -> Iterator[object]:
    """All that is in one of Fluent's syntax trees."""
    yield node
    for part in node if isinstance(node, list) else getattr(node, "__dict__", {}).values():
        yield from _parts(part)


@cache
def catalogue(language: str = "en") -> Catalogue:
    return Catalogue(language)


def spoken(accepted: str) -> Catalogue:
    """The words for a browser that sent this `Accept-Language`."""
    wanted = accepted[:2].lower()
    return catalogue(wanted) if wanted in LANGUAGES else catalogue()


def add_locales(folder: Path) -> None:
    """Take in a game's words: a folder of `.ftl` files for each language."""
    _folders.append(folder)
    catalogue.cache_clear()


def in_every_language(*lines: Phrase) -> dict[str, str]:
    """For what is stored as a user's own text, such as a chapter's title."""
    return {language: "\n".join(map(catalogue(language).say, lines)) for language in LANGUAGES}
