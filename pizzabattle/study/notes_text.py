"""A player's notes as text: the lines of the deal, the moves and their comments, both ways.

A value that plain text would change is written as JSON, after `:=` or `#=`.
"""

from __future__ import annotations

import json
import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import msgspec

from pizzabattle.engine.errors import InvalidSetup
from pizzabattle.engine.reading import convert, tidy
from pizzabattle.i18n.text import UserText, folded, phrase
from pizzabattle.spec.spoken import listed, speaker
from pizzabattle.study.entries import Entry

MOST_LETTERS, LONGEST_LINE = 200_000, 1_000

_LIST_MARK = r"(?:(?:{words}) (?=\d+\W+[^\W\d])|#|\()?\d+(?: ?[.):–—-]+ |[.)]+(?!\d))|#\d+ |[-*•–—>·]+ ?(?!>)"
_COMMENT = re.compile(r"(?:^|(?<=\s))#(?:(?<!^#)|(?!\d+[ .):]))")
_KEYED = re.compile(r"\D*:|.*=")
"""Such a line may be a misspelt one of the deal, so it never passes for a title."""
_FILLER = " .,-–—=_*"


class Notes(NamedTuple):
    deal: dict[str, Any]
    entries: list[Entry]
    title: UserText | None = None
    comment: UserText | None = None
    """On the start."""
    heading: str = ""
    """The first entry, if its place and its form are those of a title."""
    above_deal: bool = False
    strays: Sequence[str] = ()
    """The first entries that look like lines of the deal."""


def keyword_name(words: str) -> str:
    """The same for "rival_order", "Rival order" and "Your rival's order"."""
    return " ".join(re.findall(r"[^\W_]+", re.sub(r"^(your|my|the) |['’]s\b", "", folded(words.strip()))))


def read_notes(text: str, keywords: Mapping[str, str] | None = None) -> Notes:
    """`keywords` gives the keyword for each of its names, as `keyword_name` spells them.

    Without them the text is only some moves, and a comment above the first belongs to it.
    """
    too_long = InvalidSetup(phrase("record-too-long", most=MOST_LETTERS, line=LONGEST_LINE))
    if len(text) > MOST_LETTERS:
        raise too_long
    keys = {**{name: tags[0] for name, tags, _ in listed("notes-keys")}, **keywords} if keywords else {}
    mark = re.compile(_LIST_MARK.format(words="|".join(w for w, _, _ in listed("notes-numbering"))), re.I)
    deal: dict[str, Any] = {}
    moves: list[str] = []
    comments: dict[int, list[UserText]] = {}
    heading, before_deal = "", 0

    def put(keyword: str, value: Any) -> None:
        if keyword in deal:
            raise InvalidSetup(phrase("error-key-twice", key=keyword))
        deal[keyword] = value

    def unmarked(part: str) -> str:
        found = mark.match(part := part.strip())
        return part[found.end() if found else 0 :].strip()

    for raw in text.splitlines():
        key, exact, value = raw.partition(":=")
        if exact and (keyword := keys.get(keyword_name(key))) in ("title", "cards"):
            put(keyword, _decoded(value, raw))
            continue
        line, *comment = _COMMENT.split(raw.strip().lstrip("\ufeff"), maxsplit=1)
        if len(line := tidy(line)) > LONGEST_LINE:
            raise too_long
        key, *values = re.split("[:=]", unmarked(line), maxsplit=1)
        if values and (keyword := keys.get(keyword_name(key))):
            put(keyword, values[0].strip(" " if keyword == "title" else " .,;"))
            before_deal = len(moves)
        else:
            parts = [unmarked(part).strip(" .,") for part in line.split(";") if part.strip(_FILLER)]
            parts = [part for part in parts if speaker(part, ())[1]]
            if (
                not moves
                and not deal
                and len(parts) == 1
                and unmarked(line) == line
                and not _KEYED.match(line)
            ):
                heading = line
            moves += parts
        for words in comment:
            said = _text(_decoded(words[1:], raw), "#") if words[:1] == "=" else tidy(words)
            comments.setdefault(len(moves) if keywords is not None else len(moves) or 1, []).append(said)
    joined = {at: _joined(said) for at, said in comments.items()}
    entries = [
        Entry(move, {"comment": joined[at]} if at in joined else {}) for at, move in enumerate(moves, 1)
    ]
    title = _text(deal.pop("title", ""), "title") or None
    if "rules" in deal:
        words = re.findall(r"[\w-]+", deal["rules"])
        deal["rules"] = dict(zip(words[::2], [*words[1::2], ""], strict=False))
    # Those among the lines of the deal and the next, unless they start with who moved.
    strays = [move for move in moves[: before_deal + 1] if ":" in speaker(move, ())[1][2:]]
    heading = heading if deal or moves[1:] else ""
    return Notes(deal, entries, title, joined.get(0), heading, before_deal == 1, strays)


def _decoded(value: str, line: str) -> Any:
    try:
        return msgspec.json.decode(value)
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        raise InvalidSetup(phrase("notes-not-exact", line=tidy(line)[:80])) from None


def _text(value: Any, where: str) -> UserText:
    return value if isinstance(value, str) else convert(value, dict[str, str], where)


def _joined(lines: Sequence[UserText]) -> UserText:
    """A line that is added to a comment in several languages is added to each."""
    languages = {language: None for line in lines if not isinstance(line, str) for language in line}
    if not languages:
        return "\n".join(line for line in lines if isinstance(line, str))
    return {
        language: "\n".join(line if isinstance(line, str) else line.get(language, "") for line in lines)
        for language in languages
    }


def written(deal: Mapping[str, Any], comment: UserText | None, entries: Sequence[Entry]) -> str:
    head = [_deal_line(keyword.replace("_", " "), value) for keyword, value in deal.items() if value]
    head += [_comment(comment)] if comment else []
    moves = [f"{entry.move} {_comment(entry.note.get('comment'))}".rstrip() for entry in entries]
    return "\n".join([*head, *([""] if head else []), *moves])


def _deal_line(key: str, value: Any) -> str:
    is_plain = isinstance(value, str) and tidy(value) == value and "#" not in value and len(value) < 900
    return f"{key}: {value}" if is_plain or key not in ("title", "cards") else f"{key}:= {_exact(value)}"


def _comment(text: Any) -> str:
    if not text:
        return ""
    if isinstance(text, str) and all(tidy(line) == line for line in text.split("\n")):
        return "\n".join(f"# {line}".rstrip() for line in text.split("\n"))
    return f"#= {_exact(text)}"


def _exact(value: Any) -> str:
    text = json.dumps(value, ensure_ascii=False)
    return text if text.isprintable() else json.dumps(value)
