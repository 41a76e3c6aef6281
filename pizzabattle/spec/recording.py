"""What a game offers so that a real game of it can be typed in, from one player's notes."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeVar

from pizzabattle.engine.errors import InvalidSetup, MalformedMove, MoveError, unknown
from pizzabattle.engine.game import Move, S
from pizzabattle.engine.reading import tidy
from pizzabattle.engine.secrets import UNKNOWN
from pizzabattle.i18n.text import LANGUAGES, Phrase, Term, catalogue, folded, phrase

Dealt = TypeVar("Dealt", covariant=True)
Name = Term | Phrase | str


class Choice(NamedTuple):
    """A tap, which adds `word` to a line of the notes."""

    word: str
    name: Name
    card: str | None = None


class Prompt(NamedTuple):
    """What to ask next about a move that is being put together. It may be `whole` and still go on."""

    question: Phrase
    choices: Sequence[Choice]
    whole: bool = False


FORGOTTEN = Choice(UNKNOWN, phrase("record-forgotten"))


class Unsaid(MoveError):
    """A move brought more to light than its line says. `prompt` asks for the next thing, of `seat`'s move."""

    def __init__(self, cause: Phrase, prompt: Prompt, seat: int) -> None:
        super().__init__(cause)
        self.args, self.prompt, self.seat = (cause, prompt, seat), prompt, seat


class Follower(Protocol[Dealt]):
    """All that the notes have told so far. It is immutable."""

    @property
    def state(self) -> Dealt:
        """After the moves so far. It may have blanks in place of unseen cards."""

    def follow(self, move: str, said: str) -> tuple[Self, Move, tuple[str, ...]]:
        """Take in a move and what it showed, and give both as a file has them. Raises `MoveError`."""

    def prompt(self, words: Sequence[str], seat: int) -> Prompt | None:
        """For a move of a seat that starts with the words of these choices. None once it is whole."""

    def deal(self, rng: Random) -> Dealt:
        """A start from which every move so far is legal. All that was hidden then is marked a stand-in."""


class Field(NamedTuple):
    """A part of the form for the deal. The fields of one keyword are joined by spaces."""

    keyword: str
    label: Phrase
    choices: Mapping[str, Name]
    size: int = 1
    """How many to choose, or 0 for as many as one likes."""
    default: str = ""
    places: Sequence[str] = ()
    """What to call each of several, in place of its number."""
    rare: bool = False


class Recording(NamedTuple, Generic[S]):
    keywords: tuple[str, ...]
    begin: Callable[..., Follower[S]]
    """Takes `cards`, `rules` and the keywords, as text. Raises `InvalidSetup`."""
    opening: Callable[[S], dict[str, str]]
    """The keywords that a dealt start came from."""
    fields: Callable[[Any, Mapping[str, str]], list[Field]]
    """For a card set, and the keywords as far as they are filled in."""
    notation: Callable[[S, str], str | None] = lambda state, words: None
    """The move that some words mean, if they are the product's own words for it (see `spoken.py`)."""


def check_count(game: str, keyword: str, said: int, wanted: int) -> None:
    if said != wanted:
        label = phrase(f"{game}-record-{keyword}")
        raise InvalidSetup(
            phrase("record-deal-count", label=label, keyword=keyword, wanted=wanted, said=said)
        )


def _words(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\?|[^\W_]+", folded(tidy(text))))


def read_names(text: str, what: str, names: Mapping[str, Iterable[Name]]) -> list[str]:
    """The ids that some words mean, by id or by name in any language. The longest name wins."""
    if not (words := _words(text)):  # Most lines name nothing, and each change reads every line again.
        return []
    meant = {(UNKNOWN,): UNKNOWN} | {
        _words(catalogue(language).word(name)): id
        for id, called in names.items()
        for name in called
        for language in LANGUAGES
    }
    meant |= {_words(id): id for id in names}
    found, longest = [], max(map(len, meant))
    while words:
        size = next((size for size in range(longest, 0, -1) if words[:size] in meant), 0)
        if not size:
            raise MalformedMove(unknown(what, words[0], names))
        found.append(str(meant[words[:size]]))
        words = words[size:]
    return found
