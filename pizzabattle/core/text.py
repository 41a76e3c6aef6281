"""Sentences, from the Fluent catalogues in `locales/`."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Self

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

LOCALES = Path(__file__).parent.parent / "locales"
LANGUAGES = tuple(sorted(folder.name for folder in LOCALES.iterdir() if folder.is_dir()))

UserText = str | Mapping[str, str]
"""A user's own words: one string, or a string for each language."""

_ENTRY = re.compile(r"^([a-z][\w-]*) *=.*(?:\n+[ }].*)*", re.MULTILINE)
_REFERENCE = re.compile(r"\{ *([a-z][\w-]*) *\}")


class Term(str):
    """An id, such as `pomodoro`, that a sentence shows by its name, such as "tomato"."""

    key: str
    name: UserText | None

    def __new__(cls, id: str, key: str = "", name: UserText | None = None) -> Self:
        term = super().__new__(cls, id)
        term.key, term.name = key, name
        return term


class Phrase(NamedTuple):
    """A sentence that has no language yet: its key in the catalogue, and the facts that fill it."""

    key: str
    facts: Mapping[str, Any] = {}

    def __str__(self) -> str:
        return catalogue().say(self)


def phrase(key: str, /, **facts: Any) -> Phrase:
    return Phrase(key, facts)


def signed(number: int) -> str:
    """Points with their sign, in a true minus."""
    return f"{number:+d}".replace("-", "−") if number else "0"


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
        self.entries = {
            entry[1]: entry[0]
            for folder in dict.fromkeys(("en", language))  # English stands in for a missing entry.
            for file in sorted((LOCALES / folder).glob("*.ftl"))
            for entry in _ENTRY.finditer(file.read_text(encoding="utf-8"))
        }
        self._bundle: FluentBundle = FluentBundle([language], use_isolating=False)
        # Most of a page says what it said before the click.
        self._format = lru_cache(maxsize=2048, typed=True)(self._fill)

    def __call__(self, key: str, /, **facts: Any) -> str:
        for name, fact in facts.items():
            facts[name] = self.word(fact)
        return self._format(key, **facts)

    def _fill(self, key: str, /, **words: Any) -> str:
        self._parse(key)
        pattern = self._bundle.get_message(key).value
        assert pattern is not None
        text, errors = self._bundle.format_pattern(pattern, words)
        if errors:
            raise LookupError(f"{self.language}/{key}: {errors[0]}")
        return str(text)

    def say(self, phrase: Phrase) -> str:
        return self(phrase.key, **phrase.facts)

    def name(self, term: Term) -> str:
        if term.name:
            return self.own(term.name)
        return self(term.key) if term.key in self.entries else term.replace("-", " ")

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
            case [*first, last]:
                head = ", ".join(str(self.word(item)) for item in first)
                return self("list-and", head=head, last=last) if first else self.word(last)
            case [] | None:
                return ""
        return fact if isinstance(fact, str | int | float) else str(fact)

    def _parse(self, key: str) -> None:
        # Parsing whole catalogues would hold up every visitor's first page, so each entry waits for its use.
        if not self._bundle.has_message(key):
            from fluent.runtime import FluentResource

            self._bundle.add_resource(FluentResource(self.entries[key]))
            for reference in _REFERENCE.findall(self.entries[key]):
                self._parse(reference)


@cache
def catalogue(language: str = "en") -> Catalogue:
    return Catalogue(language)


def in_every_language(words: Phrase) -> dict[str, str]:
    """For what is stored as a user's own text, such as a chapter's title."""
    return {language: catalogue(language).say(words) for language in LANGUAGES}
