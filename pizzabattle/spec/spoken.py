"""The grammar of typed notes. A line is a run of known words, and one that is not known is refused.

The words are listed in `notes.ftl`, as lines of `TAG…: word, several words, …`. A tag that is one of the
game's verbs says that the word may name that move, and `(verb)` that it may only go with it.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from difflib import get_close_matches
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from pizzabattle.engine.errors import MalformedMove, unknown
from pizzabattle.engine.reading import tidy
from pizzabattle.engine.secrets import UNKNOWN
from pizzabattle.i18n.text import LANGUAGES, Phrase, Term, catalogue, folded, phrase

Name = Term | Phrase | str
Names = Mapping[str, Sequence[str]]
"""The ids that each name may mean."""
_Key = tuple[str, tuple[str, ...]]
"""A language and the stems of some words in it, or no language and the words themselves."""

MOST_COPIES = 20
_SIGNS = {":": "aside", "(": "aside", "[": "aside", "×": "times", UNKNOWN: f"={UNKNOWN}"}
_SIGNS |= dict.fromkeys(',.;!)]+&/|*"“”«»‘…°−–—', "idle")


class NoMove(MalformedMove):
    """A line that has no word of the game in it, and so may be a title."""


class Word(NamedTuple):
    text: str
    tags: frozenset[str]
    """Empty for a word that is not known. An id is a tag that starts with `=`."""

    @property
    def ids(self) -> list[str]:
        return sorted(tag[1:] for tag in self.tags if tag.startswith("="))

    @property
    def number(self) -> int | None:
        return next((int(tag) for tag in self.tags if tag.isdecimal()), None)


def names_of(called: Mapping[str, Name]) -> dict[str, Sequence[str]]:
    """Each id by its name in every language, and by itself."""
    names = defaultdict(list)
    for id, name in called.items():
        for language in LANGUAGES:
            names[catalogue(language).word(name)].append(str(id))
    return {**names, **{str(id): [str(id)] for id in called}}


def halves(line: str) -> tuple[str, str]:
    """What stands before and after the `=`."""
    move, *said = re.split("=>?|--?>|→", line, maxsplit=1)
    return move.strip(), "".join(said).strip()


def tagged(words: Iterable[Word], tag: str) -> list[Word]:
    return [word for word in words if tag in word.tags and not word.ids]


def stray(word: Word) -> MalformedMove:
    return MalformedMove(phrase("notes-stray", word=word.text[:60]))


@cache
def listed(key: str) -> list[tuple[str, list[str], str]]:
    """Each entry of a list of words, with its tags and its language."""
    lines = ((language, line) for language in LANGUAGES for line in catalogue(language)(key).splitlines())
    rows = ((language, *line.split(":", 1)) for language, line in lines)
    return [(word.strip(), tags.split(), language) for language, tags, row in rows for word in row.split(",")]


def _split(text: str) -> tuple[str, ...]:
    """Into words, numbers and signs. A cell such as `c2` is one word, but `x2` is a sign and a number."""
    text = re.sub(r"(?<=\d) ?[x×](?! ?\d)(?= )", "", folded(tidy(text)))
    text = re.sub(r"\bx(?= ?\d)", "×", text)
    return tuple(re.findall(r"\b[a-z][0-9]\b|[^\W\d_]+|\d+|[^\w\s'’-]", text))


@lru_cache(maxsize=4096)
def _stem(word: str, language: str) -> str:
    import snowballstemmer  # Notes in the plain notation never wait for it.

    return str(snowballstemmer.stemmer(catalogue(language)("search-stemmer")).stemWord(word))


@lru_cache(maxsize=8192)
def _keys(words: tuple[str, ...], languages: tuple[str, ...] = LANGUAGES) -> list[_Key]:
    return [("", words), *((each, tuple(_stem(word, each) for word in words)) for each in languages)]


@lru_cache(maxsize=8192)
def _name_keys(name: str) -> list[_Key]:
    return _keys(_split(name))


class Grammar:
    """A game's words, which are in the message `key`, and those that all games share."""

    def __init__(self, key: str, verbs: Collection[str]) -> None:
        self.key, self.verbs = key, verbs

    @cached_property
    def _vocabulary(self) -> dict[_Key, set[str]]:
        found: defaultdict[_Key, set[str]] = defaultdict(set)
        found |= {("", (sign,)): {tag} for sign, tag in _SIGNS.items()}
        for text, tags, language in (*listed("notes-words"), *listed(self.key)):
            # Only verbs are known by their stems, or a word that matters might pass for an idle one.
            for key in _keys(_split(text), (language,) if tags[0] in self.verbs else ()):
                found[key].update(tags)
        return dict(found)

    def words(self, text: str, names: Names) -> list[Word]:
        """The longest entry wins, and then one that is spelt just so."""
        own: defaultdict[_Key, set[str]] = defaultdict(set)
        for name, ids in names.items():
            for key in _name_keys(name):
                own[key].update(f"={id}" for id in ids)
        longest = max(len(words) for _, words in (*own, *self._vocabulary))

        def tags(keys: Iterable[_Key]) -> frozenset[str]:
            return frozenset(tag for k in keys for each in (own, self._vocabulary) for tag in each.get(k, ()))

        def first(rest: tuple[str, ...]) -> tuple[int, frozenset[str]]:
            for size in range(len(rest), 0, -1):
                exact, *stems = _keys(rest[:size])
                if found := tags([exact]) or tags(stems):
                    return size, found
            return 1, frozenset(rest[:1] if re.fullmatch("[0-9]{1,9}", rest[0]) else ())

        split, words, at = _split(text), [], 0
        while at < len(split):
            size, found = first(split[at : at + longest])
            words.append(Word(" ".join(split[at : at + size]), found))
            at += size
        return words

    def ids(self, text: str, what: str, names: Names) -> list[str]:
        """What a mere list names, such as "2 olives, a ham and ?"."""
        words = counted(self.words(text, names))
        for word in words:
            if not word.ids and word.tags.isdisjoint(("idle", "article", "card")):
                raise MalformedMove(unknown(what, word.text, names))
        return [only_id(word) for word in words if word.ids]

    def line(self, text: str, names: Names) -> list[Word]:
        """The words of a move, without its number in a list and without marks such as "?!"."""
        words = self.words(re.sub(r"(?<=[\w)])[?!]+|[?!]*![?!]*", " ", text), names)
        if words[1:] and words[0].text.isdecimal() and not words[0].ids:
            if words[1].ids:
                raise MalformedMove(phrase("notes-number-or-count", number=words[0].text))
            return words[1:]
        return words

    def cues(self, words: Iterable[Word]) -> list[Word]:
        """The words that say something of which move it is."""
        return [word for word in words if any(tag.strip("()") in self.verbs for tag in word.tags)]

    def verb(self, words: Sequence[Word], cues: Sequence[Word], due: Collection[str], names: Names) -> str:
        """The one verb that a cue names and the others allow. Of several, the one that is `due` now."""
        named = [verb for verb in self.verbs if any(verb in cue.tags for cue in cues)]
        fitting = [verb for verb in named if all({verb, f"({verb})"} & cue.tags for cue in cues)]
        if named and (not fitting or len({cue.text for cue in cues}) < len(cues)):
            raise MalformedMove(phrase("notes-two-moves", words=[f"“{cue.text}”" for cue in cues[:4]]))
        strangers = [word.text for word in words if not word.tags]
        if not named:
            raise self._no_verb(words, strangers)
        if strangers:
            near = get_close_matches(strangers[0], names, n=1, cutoff=0.7)
            raise MalformedMove(unknown("card", strangers[0], near) if near else _not_read(strangers[0]))
        fitting = [verb for verb in fitting if verb in due] or fitting
        if fitting[1:]:
            raise MalformedMove(phrase("notes-which-move", verbs=fitting))
        return fitting[0]

    def _no_verb(self, words: Sequence[Word], strangers: Sequence[str]) -> MalformedMove:
        verbs = [text for text, tags, _ in listed(self.key) if tags[0] in self.verbs]
        for word in strangers:
            if near := get_close_matches(word, verbs, n=1, cutoff=0.85):
                return MalformedMove(unknown("move", word, near))
        error = MalformedMove if any(word.ids for word in words) else NoMove
        return error(phrase("notes-no-move", verbs=", ".join(self.verbs)))


def _not_read(word: str) -> Phrase:
    return phrase("notes-unknown-word", word=word[:60])


def only_id(word: Word) -> str:
    if word.ids[1:]:
        raise MalformedMove(phrase("notes-which-card", name=word.text, cards=word.ids[:12]))
    return word.ids[0]


def counted(words: Sequence[Word]) -> list[Word]:
    """With "2 olives" and "olive x2" written out as two names."""

    def copies(count: Word) -> int:
        fits = count.number and count.number <= MOST_COPIES and not count.ids and "place" not in count.tags
        return count.number or 0 if fits else 0

    def written_out() -> Iterator[Word]:
        rest = list(words)
        while rest:
            match rest:
                case [name, times, count, *_] if name.ids and "times" in times.tags and copies(count):
                    yield from [name] * copies(count)
                    del rest[:3]
                case [count, name, *_] if name.ids and copies(count):
                    yield from [name] * copies(count)
                    del rest[:2]
                case _:
                    yield rest.pop(0)

    return [*written_out()]


def speaker(line: str, seats: Sequence[Term]) -> tuple[str | None, str]:
    """Whom a line starts with, as `me`, `rival` or one of the seats, and the line without them."""
    who = {folded(text): tags[0] for text, tags, _ in listed("notes-speakers")}
    who |= {folded(name): ids[0] for name, ids in names_of({seat: seat for seat in seats}).items()}
    articles = "|".join(name for name, tag in who.items() if tag == "article")
    people = "|".join(re.escape(name) for name, tag in who.items() if tag != "article")
    start = (
        rf"(?:\d+ )?([ab]: *)?(?:(?:{articles})[ '’])?({people})(?:['’][a-z]{{1,2}})?(?![\w'’-]) *[:,–—-]?"
    )
    if found := re.match(start, line.strip(), re.IGNORECASE):
        return who.get(folded(found[2])), (found[1] or "") + line.strip()[found.end() :].strip()
    return None, line
