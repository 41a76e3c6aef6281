"""Finding the rule that answers a player's question, by BM25 over stems, their synonyms and their pairs."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from functools import lru_cache
from itertools import pairwise
from math import log

from pizzabattle.i18n.text import Catalogue, folded

SATURATION, LENGTH = 2.0, 0.4
"""BM25's k1 and b."""
PAIR = 0.6
"""What two neighbouring words count for, beside each of them alone."""

Term = tuple[str, ...]
"""One word, or two that stand together in either order."""


@lru_cache(maxsize=8192)
def _stem(word: str, algorithm: str) -> str:
    import snowballstemmer  # Only someone who searches waits for it.

    # A stemmer holds the word that it works on, so visitors cannot share one.
    return str(snowballstemmer.stemmer(algorithm).stemWord(word))


def _split(text: str) -> list[str]:
    """The words. The "+2" of a title is none, and must not answer a question about two of something."""
    return re.findall(r"[^\W_]+", re.sub(r"[−+]\d", "", folded(text)))


class Index:
    """The entries of one language. Each is some texts, with the weight of each."""

    def __init__(self, t: Catalogue, synonyms: str, entries: Mapping[str, Iterable[tuple[str, int]]]) -> None:
        """Each line of `synonyms` lists words or phrases that mean the same, with commas between them."""
        self._algorithm, self._idle = t("search-stemmer"), frozenset(_split(t("search-idle-words")))
        self._meant: dict[Term, str] = {}
        self._exactly: dict[str, str] = {}
        """Two meanings may share a stem, as "top" and "topping" do. Other forms go to the earlier line."""
        for line in synonyms.splitlines():
            for words in map(_split, line.split(",")):
                self._meant.setdefault(self._stems(words), line)
                self._exactly[" ".join(words)] = line
        self._counts = {id: Counter[Term]() for id in entries}
        self._spelt = {*_split(synonyms)}
        for id, texts in entries.items():
            for text, weight in texts:
                self._spelt.update(_split(text))
                for clause in re.split(r"[.;:?\n]", text):
                    self._counts[id].update(dict.fromkeys(self._terms(_split(clause)), weight))
        self._known = {*self._stems(self._spelt)}
        holders = Counter(term for counts in self._counts.values() for term in counts)
        self._worth = {
            term: log(1 + (len(entries) - n + 0.5) / (n + 0.5)) * PAIR ** (len(term) - 1)
            for term, n in holders.items()
        }
        self._usual = sum(counts.total() for counts in self._counts.values()) / len(entries)

    def _stems(self, words: Iterable[str]) -> Term:
        return tuple(_stem(word, self._algorithm) for word in words)

    def _terms(self, words: list[str]) -> set[Term]:
        stems, kept, at = self._stems(words), [], 0
        while at < len(words):
            phrases = (stems[at : at + size] for size in (5, 4, 3, 2))
            if found := next((each for each in phrases if len(each) > 1 and each in self._meant), None):
                kept.append(self._meant[found])
            elif words[at] not in self._idle:
                kept.append(self._exactly.get(words[at]) or self._meant.get(stems[at : at + 1], stems[at]))
            at += len(found) if found else 1
        return {(each,) for each in kept} | {tuple(sorted(pair)) for pair in pairwise(kept)}

    def _knows(self, word: str) -> bool:
        return word in self._idle or _stem(word, self._algorithm) in self._known

    def understands(self, question: str) -> int:
        """How many of its words are of this language."""
        return sum(map(self._knows, _split(question)))

    def read(self, question: str) -> set[Term]:
        """A word that no entry has may be misspelt, or if it is the last, half typed."""
        words = _split(question)
        for at, word in enumerate(words):
            if len(word) > 2 and not self._knows(word):
                longer = (each for each in self._spelt - self._idle if each.startswith(word))
                guesses = sorted(longer, key=lambda each: (len(each), each)) if at == len(words) - 1 else []
                words[at] = (guesses or get_close_matches(word, self._spelt, 1, 0.84) or [word])[0]
        return self._terms(words) & self._worth.keys()

    def scores(self, asked: set[Term]) -> dict[str, float]:
        def score(counts: Counter[Term]) -> float:
            damping = SATURATION * (1 - LENGTH + LENGTH * counts.total() / self._usual)
            return sum(self._worth[term] * counts[term] / (counts[term] + damping) for term in sorted(asked))

        return {id: score(counts) for id, counts in self._counts.items()}

    def likeness(self, asked: set[Term], question: str) -> float:
        """From 0 to 1: how nearly another question asks the same."""
        ours, theirs = ({term for term in terms if len(term) == 1} for terms in (asked, self.read(question)))
        shared, either = (
            sum(self._worth[term] for term in sorted(s)) for s in (ours & theirs, ours | theirs)
        )
        return shared / either if either else 0
