"""What a game offers so that a real game of it can be typed in, from one player's notes."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeVar

from pizzabattle.engine.errors import InvalidSetup, MoveError
from pizzabattle.engine.game import Move, S
from pizzabattle.engine.secrets import UNKNOWN
from pizzabattle.i18n.text import Phrase, phrase
from pizzabattle.spec.spoken import Name, halves

Dealt = TypeVar("Dealt", covariant=True)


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
    columns: Sequence[int] = ()
    """Where each of several stands, counting from 1, if they lie in rows on the real table."""
    rare: bool = False


class Recording(NamedTuple, Generic[S]):
    keywords: tuple[str, ...]
    begin: Callable[..., Follower[S]]
    """Takes `cards`, `rules` and the keywords, as text. Raises `InvalidSetup`."""
    opening: Callable[[S], dict[str, str]]
    """The keywords that a dealt start came from."""
    fields: Callable[[Any, Mapping[str, str]], list[Field]]
    """For a card set, and the keywords as far as they are filled in."""
    notation: Callable[[S, str], tuple[str, str]] = lambda state, line: halves(line)
    """The move that a line means and what it showed, for `follow`. Raises `MoveError`. See `spoken.py`."""
    shipped: Callable[[], Mapping[str, Any]] = dict
    """The card sets that have a name, as a file holds them. The first is the default."""


def check_count(game: str, keyword: str, said: int, wanted: int) -> None:
    if said != wanted:
        label = phrase(f"{game}-record-{keyword}")
        raise InvalidSetup(
            phrase("record-deal-count", label=label, keyword=keyword, wanted=wanted, said=said)
        )
