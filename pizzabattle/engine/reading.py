"""Turning what users wrote into typed values, with errors that say where the fault is."""

from __future__ import annotations

import csv
import re
import unicodedata
from collections.abc import Callable, Collection, Mapping
from functools import cache, lru_cache, reduce
from numbers import Integral
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec.inspect import ListType, StructType, Type, UnionType, VarTupleType, type_info

from pizzabattle.engine.errors import InvalidSetup, unknown
from pizzabattle.engine.faults import find_fault
from pizzabattle.i18n.text import LANGUAGES, Term, UserText, phrase

T = TypeVar("T")

_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1b\x7f\xad\u200b\u200e\u200f\u2060\ufeff\ud800-\udfff\ufffe\uffff]")
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"
"""Letters and symbols to Unicode, which are drawn as nothing."""
_UNSEEN_ALONE = {"Cc", "Cf", "Cs", "Me", "Mn", "Zl", "Zp", "Zs"}
"""Unicode's categories of controls, accents and spaces."""


@lru_cache(maxsize=1024)
def to_id(name: str) -> str:
    """The id of a name: `Prosciutto cotto` is `prosciutto-cotto`, and `Würstel` is `würstel`."""
    return "-".join(unicodedata.normalize("NFC", name).lower().split())


def tidy(text: str) -> str:
    """Text without stray spaces, invisible characters or a second way to write an accent."""
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).split())


def tidy_name(text: str) -> str:
    """A name that was typed, which is empty if nothing of it could be seen."""
    kinds = {unicodedata.category(char) for char in text if char not in _BLANKS}
    return tidy(text) if kinds - _UNSEEN_ALONE else ""


def convert(value: Any, shape: type[T], where: str) -> T:
    """Check JSON data against a type. `where` is the key that holds it."""
    value = _respelt(value, _type_info(shape))
    try:
        return msgspec.convert(value, shape, strict=False)
    except msgspec.ValidationError as error:
        fault = find_fault(value, _type_info(shape), where)
        unnamed = phrase("error-wrong-value", fault=str(error)[:200], where=where or "/")
        raise InvalidSetup(fault or unnamed) from None
    except UnicodeEncodeError as error:
        raise InvalidSetup(
            phrase("error-wrong-value", fault=ascii(error.object[:60]), where=where or "/")
        ) from None


def with_keys(data: dict[str, Any], known: Collection[str]) -> dict[str, Any]:
    """Respell a key such as `Moves` as the known one, or it would be passed over in silence."""
    respelt: dict[str, Any] = {}
    for key, value in data.items():
        plain = key if key in known else to_id(str(key)).replace("-", "_")
        name = plain if plain in known else key
        if name in respelt:
            raise InvalidSetup(phrase("error-key-twice", key=name))
        respelt[name] = value
    return respelt


_type_info: Callable[[Any], Type] = cache(type_info)


def _respelt(value: Any, shape: Type) -> Any:
    """Respell the keys of each struct in a value. What does not fit is left to be named later."""
    match shape, value:
        case _, Integral() if not isinstance(value, int):  # NumPy's, as from a loop over an array.
            return int(value)
        case StructType(fields=declared), dict():
            fields = {field.encode_name: field.type for field in declared}
            given = with_keys(value, fields).items()
            return {key: _respelt(item, fields[key]) if key in fields else item for key, item in given}
        case ListType(item_type=StructType() as row) | VarTupleType(item_type=StructType() as row), [*items]:
            return [_respelt(item, row) for item in items]
        case UnionType(types=choices), _:
            return reduce(_respelt, choices, value)
    return value


def read_language(name: object) -> str:
    if (language := to_id(str(name))) not in LANGUAGES:
        raise InvalidSetup(unknown("language", name, LANGUAGES))
    return language


def read_rulings(given: Any, readings: Mapping[str, tuple[str, ...]]) -> dict[str, str]:
    """Every ruling's reading. A misspelt one is an error, since a default would change the game."""
    chosen = {name: options[0] for name, options in readings.items()}
    defects = []
    for written, reading in convert({} if given is None else given, dict[str, str], "rules").items():
        name = to_id(written).replace("-", "_")
        if name not in readings:
            defects.append(unknown("ruling", written, readings))
        elif to_id(reading) not in readings[name]:
            defects.append(unknown("reading", reading, readings[name]))
        else:
            chosen[name] = to_id(reading)
    if defects:
        raise InvalidSetup(*defects)
    return chosen


def named(written: str, kind: str, name: UserText | None = None) -> Term:
    """A name that is not already an id, such as `Prosciutto cotto`, is shown as it was written."""
    id = to_id(written)
    return Term(id, f"{kind}-{id}", name or (" ".join(written.split()) if written.strip() != id else None))


def shipped_rows(path: Path) -> list[dict[str, Any]]:
    """The rows of one of our own CSV files, with whole numbers as numbers and empty cells as None."""
    rows = csv.DictReader(path.read_text(encoding="utf-8").splitlines())
    return [{key: int(cell) if cell.isdigit() else cell or None for key, cell in row.items()} for row in rows]


def plain(value: Any) -> Any:
    """Structs and tuples as the dicts and lists that reading their JSON gives."""
    return msgspec.json.decode(as_json(value))


def as_json(value: Any) -> bytes:
    """An id that a user took from a view is a `Term`, and is written as the string that it is."""
    return msgspec.json.encode(value, enc_hook=str.__str__)
