"""Links: the part of an address after `#` that opens a lesson, a position or a whole study.

`v1/lesson/ID` names a lesson of the served course. `v1/GAME/DATA` holds a study or homework file in URL-safe
base64, compressed with zlib against the game's `link_words`. A link gives a shipped card set by its name, so
those sets may never change.
"""

from __future__ import annotations

import re
import zlib
from base64 import b64decode, urlsafe_b64encode
from collections.abc import Callable
from contextlib import suppress
from ipaddress import ip_address
from typing import TypeVar
from urllib.parse import quote, unquote, urlsplit

from pizzabattle.engine.errors import GameError, InvalidSetup
from pizzabattle.engine.game import Json
from pizzabattle.engine.reading import as_json
from pizzabattle.i18n.text import phrase
from pizzabattle.registry import games
from pizzabattle.spec.game_spec import AnySpec
from pizzabattle.study.file_format import as_text
from pizzabattle.study.files import to_json
from pizzabattle.study.study import Study

VERSION = 1
MOST_LETTERS = 16_000
"""Longer links do not survive mail and chat."""
MOST_UNPACKED = 250_000
MOST_QR_BYTES = 600
"""A denser code cannot be scanned from across a room."""

T = TypeVar("T")

_LINK = re.compile(r"v([0-9]{1,6})/(\w*)/?(.*)", re.DOTALL)


def lesson_link(id: str) -> str:
    return f"v{VERSION}/lesson/{quote(id, safe='')}"


def position_of(study: Study) -> Study:
    """The position on the table, without the moves before and after it."""
    position = Study.at(study.spec, study.state, study.seed)
    position.seat_names = study.seat_names
    return position


def study_link(study: Study) -> str | None:
    """The link that holds a study, or None if the study is too large for one."""
    return link_to(study.spec, shortened(study))


def link_to(spec: AnySpec, data: Json) -> str | None:
    if len(text := as_json(data)) > MOST_UNPACKED:
        return None
    packer = zlib.compressobj(9, zdict=spec.link_words)
    packed = urlsafe_b64encode(packer.compress(text) + packer.flush()).decode().rstrip("=")
    link = f"v{VERSION}/{spec.id}/{packed}"
    return link if len(link) <= MOST_LETTERS else None


def shortened(study: Study) -> Json:
    data = to_json(study)
    for chapter in data.get("chapters", []):
        _shorten(study.spec, chapter, data)
    _shorten(study.spec, data, data)
    return data


def short_text(study: Study) -> str:
    return as_text(shortened(study))


def _shorten(spec: AnySpec, chapter: Json, first: Json) -> None:
    """Name the cards if they are a shipped set, and leave out the rulings that have their default."""
    game, rules = spec.game, chapter.get("rules", first.get("rules"))
    for name in spec.box.shipped if spec.load_box and "cards" in chapter else ():
        with suppress(GameError):  # The position may need cards that this set lacks.
            if game.write(game.read(name, rules, chapter["position"]))["cards"] == chapter["cards"]:
                chapter["cards"] = name
                break
    if "rules" in chapter:
        chapter["rules"] = {
            name: now for name, now in chapter["rules"].items() if now != game.readings[name][0]
        }


def read_link(link: str, read: Callable[[str], T]) -> T | str | None:
    """The file in a link, as `read` gives it, or the id of its lesson. None for a hash that is not ours."""
    # A mail or a chat may take the end of the sentence for a part of the link.
    if not (found := _LINK.fullmatch(link.rstrip(".,;:!?)]>\"'"))):
        return None
    version, kind, data = found.groups()
    if int(version) != VERSION:
        raise InvalidSetup(phrase("link-version", found=version))
    if len(link) > MOST_LETTERS:
        raise InvalidSetup(phrase("link-too-big"))
    if kind not in ("lesson", *games()) or not data:
        raise InvalidSetup(phrase("link-damaged"))
    if kind == "lesson":
        return unquote(data)
    text = _unpacked(games()[kind], data)
    try:
        return read(text.decode(errors="replace"))
    except GameError as error:
        raise InvalidSetup(phrase("link-refused"), *error.causes) from None


def _unpacked(spec: AnySpec, data: str) -> bytes:
    unpacker = zlib.decompressobj(zdict=spec.link_words)
    try:
        packed = b64decode(data + "=" * (-len(data) % 4), altchars=b"-_", validate=True)
        text = unpacker.decompress(packed, MOST_UNPACKED + 1)
    except (ValueError, zlib.error):
        raise InvalidSetup(phrase("link-damaged")) from None
    if len(text) > MOST_UNPACKED:
        raise InvalidSetup(phrase("link-too-big"))
    if not unpacker.eof:
        raise InvalidSetup(phrase("link-damaged"))
    return text


def is_local(address: str) -> bool:
    """Whether an address means "this computer", and so leads nowhere on a phone."""
    try:
        host = urlsplit(address).hostname or "localhost"
        return host.split(".")[-1] == "localhost" or (ip := ip_address(host)).is_loopback or ip.is_unspecified
    except ValueError:
        return False
