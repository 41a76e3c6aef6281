"""Where and why a value does not fit its type. msgspec says so only as a sentence in English."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

import msgspec
from msgspec import inspect as types

from pizzabattle.i18n.text import Phrase, phrase

_KINDS: dict[type[types.Type], str] = {
    types.BoolType: "bool",
    types.IntType: "int",
    types.StrType: "str",
    types.StructType: "object",
    types.DictType: "object",
    types.ListType: "array",
    types.VarTupleType: "array",
}
_ORDER = list(dict.fromkeys(_KINDS.values()))
_HELD_BY: dict[str, Any] = {"str": str, "object": Mapping, "array": list | tuple | set | frozenset}


def find_fault(value: Any, shape: types.Type, where: str) -> Phrase | None:
    """The first, in a value that msgspec has refused. A type that is not known here is taken to fit."""
    return next(_faults(value, shape, where), None)


def _faults(value: Any, shape: types.Type, path: str) -> Iterator[Phrase]:
    where = path.lstrip(".") or "/"
    choices = shape.types if isinstance(shape, types.UnionType) else (shape,)
    if value is None and types.NoneType() in choices:
        return
    kinds = {_kind(choice): choice for choice in choices if choice != types.NoneType()}
    if not kinds or not kinds.keys() <= set(_ORDER):
        return
    # Text is read as a number only where text itself will not do.
    kind = next((kind for kind in reversed(_ORDER) if kind in kinds and _is(kind, value)), None)
    if kind is None:
        yield phrase("error-wrong-type", wanted=min(kinds, key=_ORDER.index), where=where)
        return
    value = _leniently(value, int) if kind == "int" else value
    yield from _beyond_limits(value, kinds[kind], where)
    match kinds[kind]:
        case types.StructType(fields=fields):
            for field in fields:
                if field.encode_name in value:
                    yield from _faults(value[field.encode_name], field.type, f"{path}.{field.encode_name}")
            for field in fields:
                if field.required and field.encode_name not in value:
                    yield phrase("error-key-missing", key=field.encode_name, where=where)
        case types.DictType(key_type=key_type, value_type=value_type):
            for key, item in value.items():
                if isinstance(key_type, types.IntType) and _leniently(key, int) is None:
                    yield phrase("error-key-not-number", where=where)
                yield from _faults(key, key_type, f"{path}.{str(key)[:60]}")
                yield from _faults(item, value_type, f"{path}.{str(key)[:60]}")
        case types.ListType(item_type=item_type) | types.VarTupleType(item_type=item_type):
            for index, item in enumerate(value):
                yield from _faults(item, item_type, f"{path}[{index}]")


def _beyond_limits(value: Any, shape: types.Type, where: str) -> Iterator[Phrase]:
    match shape:
        case types.LiteralType(values=allowed) if value not in allowed:
            yield phrase("error-not-among", known=", ".join(map(str, allowed)), where=where)
        case types.IntType(ge=int(least)) if value < least:
            yield phrase("error-below-least", least=least, where=where)
        case types.IntType(le=int(most)) if value > most:
            yield phrase("error-above-most", most=most, where=where)
        case types.StrType(max_length=int(most)) if len(value) > most:
            yield phrase("error-most-letters", most=most, where=where)
        case types.CollectionType(max_length=int(most)) if len(value) > most:
            yield phrase("error-most-entries", most=most, where=where)


def _kind(shape: types.Type) -> str:
    """As `error-wrong-type` names it."""
    if isinstance(shape, types.LiteralType):
        return type(shape.values[0]).__name__
    return _KINDS.get(type(shape), "")


def _is(kind: str, value: Any) -> bool:
    if kind in _HELD_BY:
        return isinstance(value, _HELD_BY[kind])
    return _leniently(value, bool if kind == "bool" else int) is not None


def _leniently(value: Any, scalar: type[int]) -> int | None:
    """msgspec itself says whether such as `"2"` or `2.0` will do."""
    try:
        return msgspec.convert(value, scalar, strict=False)
    except msgspec.ValidationError:
        return None
