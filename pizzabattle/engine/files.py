"""Users' files: their paths as typed, their bytes as text, and writing them safely."""

from __future__ import annotations

import errno
import os
import platform
import re
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from os import PathLike
from os.path import expanduser
from pathlib import Path
from typing import Literal
from zlib import crc32

from pizzabattle.engine.errors import GameError, InvalidSetup
from pizzabattle.i18n.text import phrase

_UNICODE = (
    *("ascii", "utf-8", "utf-8-sig"),
    *("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
)
_OLD_ENCODINGS = ("cp1252", "mac-roman", "cp1251")
_PAUSES = (0.05, 0.1, 0.2, 0.4, 0.8, 1.6)
"""Seconds between tries at a rename. On Windows, a virus scanner holds a new file for a moment."""

Kind = Literal["page", "simulation", "tournament", "study", "homework"]
_BEGINNINGS: dict[Kind, bytes] = {
    "page": rb"\s*<(!doctype html|html)",
    "simulation": rb"game,(winner|seat),",
    "tournament": rb"name,|game,deal,",
    "study": rb'\s*\{.*"format"\s*:',
    "homework": rb'\s*\{.*"homework"\s*:',
}


def typed_path(path: str | PathLike[str]) -> Path:
    """With `~` as the home folder. `Path.expanduser` would fail on a name such as Excel's `~$cards.xlsx`."""
    with suppress(TypeError, ValueError):
        if b"\0" not in os.fsencode(path):
            return Path(expanduser(path))  # noqa: PTH111
    raise InvalidSetup(phrase("error-not-path", path=repr(path)[:80]))


def to_text(content: bytes) -> str:
    """A user's study as text. What is no text at all comes out as nonsense, for its reader to refuse."""
    return content.decode(_encoding(content, "cp1252"), errors="replace")


def table_text(content: bytes) -> tuple[str, bool]:
    """A table as text, and whether it is in one of the old encodings, between which one can only guess."""
    # chardet knows prose. A table misleads it less as bare words, with more weight on the accented ones.
    words = re.sub(rb"[\t\n\r -@]", b",", content.lower())
    accented = b"".join(
        b"," + word for word in re.findall(rb"[a-z\x80-\xff]{3,}", words) if not word.isascii()
    )
    encoding = _encoding(words + accented * 2, *_OLD_ENCODINGS)
    return content.decode(encoding, errors="replace"), encoding in _OLD_ENCODINGS


def _encoding(sample: bytes, *old: str) -> str:
    from chardet import detect  # It takes 0.1 s and 25 MB, and most kernels never open a user's file.

    # All of it, since the only accent may be at the end.
    found = detect(sample, include_encodings=(*_UNICODE, *old), max_bytes=len(sample) + 1, compat_names=False)
    return found["encoding"] or "cp1252"


def made_folder(path: str | PathLike[str]) -> Path:
    with _blaming(path):
        (folder := typed_path(path)).mkdir(parents=True, exist_ok=True)
    return folder


def write_whole(path: str | PathLike[str], content: bytes, replaces: Kind | None = None) -> None:
    with writing(path, replaces) as write:
        write(content)


@contextmanager
def writing(path: str | PathLike[str], replaces: Kind | None = None) -> Iterator[Callable[[bytes], None]]:
    """Gives the function that writes to a draft, which becomes the file only if the block ends well.

    With `replaces`, an old file of any other kind is refused, before the block does its work.
    """

    def write(content: bytes) -> None:
        with _blaming(path):
            file.write(content)
            file.flush()

    with ExitStack() as cleanup:
        with _blaming(path):
            target, draft = typed_path(path), None
            # A device or a pipe, such as /dev/null, must stay what it is, and holds nothing to lose.
            if target.is_file() or not target.exists():
                target = Path(os.path.realpath(target))
                draft = _new_draft(target)
            file = draft.open("xb") if draft else target.open("wb")
            cleanup.callback(_discard, file.close, draft)
            if draft and os.path.lexists(target):
                _check_replaceable(target, replaces, str(path))
                with suppress(OSError, AttributeError):  # Not everyone may, and Windows cannot.
                    os.chown(draft, target.stat().st_uid, target.stat().st_gid)
                shutil.copymode(target, draft)
        yield write
        if draft:
            with _blaming(path):
                os.fsync(file.fileno())
                file.close()
                _finish(draft, target, str(path))


def rename(old: Path, new: Path) -> None:
    """Replaces `new`, and waits a little for a program that holds either."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            old.replace(new)
            return
        time.sleep(pause)
    old.replace(new)


def _new_draft(target: Path) -> Path:
    """A draft's name holds its computer and its process, so those that a killed one left can be cleared."""
    computer = f"{crc32(os.fsencode(platform.node())):08x}"
    with suppress(OSError):
        for name in os.listdir(target.parent):  # noqa: PTH208
            if name.endswith(".tmp") and (found := re.search(rf"\.{computer}-(\d{{1,9}})-\w+\.tmp$", name)):
                from psutil import pid_exists

                if not pid_exists(int(found[1])):
                    (target.parent / name).unlink()
    return target.with_name(f".{target.name[:40]}.{computer}-{os.getpid()}-{os.urandom(4).hex()}.tmp")


def _finish(draft: Path, target: Path, name: str) -> None:
    """If the old file has been opened elsewhere meanwhile, the finished work is kept beside it."""
    try:
        rename(draft, target)
    except PermissionError:
        spares = (target.with_stem(f"{target.stem} ({number})") for number in count(2))
        spare = next(each for each in spares if not os.path.lexists(each))
        try:
            draft.rename(spare)
        except PermissionError:  # It is the draft that is held.
            shutil.copy(draft, spare)
        raise GameError(phrase("error-kept-beside", path=name, spare=str(spare))) from None


def _check_replaceable(old: Path, kind: Kind | None, name: str) -> None:
    with old.open("rb") as file:
        beginning = file.read(4096).removeprefix(b"\xef\xbb\xbf")
    if kind and beginning and not re.match(_BEGINNINGS[kind], beginning, re.IGNORECASE | re.DOTALL):
        raise GameError(phrase("error-other-kind", path=name, kind=kind))
    if not os.access(old, os.W_OK):  # Renaming would ask only the folder's permission.
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    try:
        old.open("r+b").close()
    except PermissionError:  # Windows says so of a file that Excel has open.
        raise GameError(phrase("error-in-use", path=name)) from None


def _discard(close: Callable[[], None], draft: Path | None) -> None:
    with suppress(OSError):
        close()
    if draft:
        with suppress(OSError):
            draft.unlink()


@contextmanager
def _blaming(path: str | PathLike[str]) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise GameError(phrase("error-unwritable", path=str(path), cause=error.strerror)) from None
