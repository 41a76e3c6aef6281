"""Checking the arguments of a public call against its type annotations."""

from __future__ import annotations

import re
import reprlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cache, wraps
from inspect import Parameter, Signature, signature, unwrap
from numbers import Number
from types import NoneType, UnionType
from typing import Any, NewType, ParamSpec, TypeVar, Union, get_args, get_origin

from pizzabattle.engine.errors import InvalidSetup, unknown
from pizzabattle.engine.game import Move
from pizzabattle.engine.reading import convert
from pizzabattle.i18n.text import Phrase, phrase

P = ParamSpec("P")
T = TypeVar("T")

_MISFIT = object()
_HALF_A_LETTER = re.compile("[\ud800-\udfff]")
"""No page or file can hold one."""


def checked(function: Callable[P, T]) -> Callable[P, T]:
    """Refuse a wrong argument in a sentence. `argument-CLASS` is how that sentence names a class."""
    call = function.__name__.replace("__init__", "")

    @wraps(function)
    def public(*args: Any, **keywords: Any) -> T:
        form, kinds = _annotations(function)
        name = f"{call or type(args[0]).__name__}()"
        keywords = {key: _plain(value, key) for key, value in keywords.items()}
        try:
            bound = form.bind(*args, **keywords)
        except TypeError:
            raise InvalidSetup(_misshapen(name, form, keywords)) from None
        given = bound.arguments
        for key in given.keys() & kinds.keys():
            if form.parameters[key].kind is Parameter.VAR_POSITIONAL:
                given[key] = [_argument(each, kinds[key], name, key) for each in given[key]]
            else:
                given[key] = _argument(given[key], kinds[key], name, key)
        return function(*bound.args, **bound.kwargs)

    return public


@cache
def _annotations(function: Callable[..., object]) -> tuple[Signature, dict[str, Any]]:
    """Not `get_type_hints`, which also wants the return type, and that may wait for a heavy import."""
    form, names = signature(function), unwrap(function).__globals__
    typed = (each for each in form.parameters.values() if each.annotation not in (each.empty, "Any"))
    return form, {each.name: eval(each.annotation, names) for each in typed}


def _misshapen(call: str, form: Signature, keywords: Mapping[str, object]) -> Phrase:
    known = [each for each in form.parameters.values() if each.name != "self"]
    names = [each.name for each in known]
    is_open = any(each.kind is each.VAR_KEYWORD for each in known)
    if names and not is_open and (strangers := [name for name in keywords if name not in names]):
        return unknown("option", strangers[0], names)
    bare = Signature([each.replace(annotation=each.empty) for each in known])
    return phrase("error-call-form", call=call, form=f"{call.removesuffix('()')}{bare}")


def _plain(value: Any, name: str) -> object:
    """NumPy's and pandas' values as Python's, since theirs raise when they are compared."""
    if not hasattr(type(value), "__array__"):
        return value
    if hasattr(value, "tolist"):
        return value.tolist()
    raise InvalidSetup(phrase("error-wrong-value", where=name, fault=type(value).__name__))


def _argument(value: object, kind: Any, call: str, name: str) -> object:
    if (fitted := _fitted(value, kind)) is _MISFIT:
        short = reprlib.Repr()
        short.maxstring = short.maxother = 60
        given = " ".join(short.repr(value).split())
        raise InvalidSetup(phrase("error-argument", call=call, name=name, wanted=_wanted(kind), given=given))
    return fitted


def _fitted(value: Any, kind: Any) -> object:
    """The value as that type, such as NumPy's 3 as 3, or else `_MISFIT`."""
    if type(value) is kind and kind is not str:
        return value
    origin, inner = get_origin(kind) or kind, get_args(kind)
    if origin in (Union, UnionType):
        # The value's own type comes first, or the text "2" would become a number where text will do.
        choices = (type(value),) if type(value) in inner else inner
        return next((fit for each in choices if (fit := _fitted(value, each)) is not _MISFIT), _MISFIT)
    if origin in (int, bool):
        with suppress(InvalidSetup):
            plain = _plain(value, "")
            return convert(plain, origin, "") if isinstance(plain, Number | str) else _MISFIT
    elif origin is str:
        return str(value) if isinstance(value, str) and not _HALF_A_LETTER.search(value) else _MISFIT
    elif origin is Sequence:
        if isinstance(value, Iterable) and not isinstance(value, str | bytes | Mapping):
            items = [_fitted(item, inner[0]) for item in value]
            return _MISFIT if any(item is _MISFIT for item in items) else items
    elif origin is Mapping:
        if isinstance(value, Mapping):
            pairs = {_fitted(key, inner[0]): _fitted(item, inner[1]) for key, item in value.items()}
            return _MISFIT if _MISFIT in (*pairs, *pairs.values()) else pairs
    elif origin is Callable:
        return value if _takes(value, len(inner[0])) else _MISFIT
    elif isinstance(kind, NewType) or (hasattr(value, "verb") if kind is Move else isinstance(value, origin)):
        return value
    return _MISFIT


def _takes(function: Any, count: int) -> bool:
    try:
        with suppress(ValueError):  # A built-in function may have no signature.
            signature(function).bind(*range(count))
    except TypeError:
        return False
    return True


def _wanted(kind: Any) -> Phrase:
    origin, inner = get_origin(kind) or kind, get_args(kind)
    if origin in (Union, UnionType):
        *others, last = (_wanted(each) for each in inner if each is not NoneType)
        for other in reversed(others):
            last = phrase("argument-or", one=other, other=last)
        return last
    if origin is Sequence:
        return phrase("argument-sequence", each=_wanted(inner[0]))
    if origin is Callable:
        return phrase("argument-callable", count=len(inner[0]))
    return phrase(f"argument-{origin.__name__.lower()}")
