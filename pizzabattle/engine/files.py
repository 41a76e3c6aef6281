"""Users' files: their paths as typed, their bytes as text, and writing them safely."""

from __future__ import annotations

import os
from contextlib import suppress
from os import PathLike
from os.path import expanduser
from pathlib import Path

from pizzabattle.engine.errors import GameError
from pizzabattle.i18n.text import phrase

# With Mac Roman or Windows-1251 here, some short Windows-1252 files, as of "Città vecchia", are misread.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "cp1252"),
    *("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
)


def typed_path(path: str | PathLike[str]) -> Path:
    """With `~` as the home folder. `Path.expanduser` would fail on a name such as Excel's `~$cards.xlsx`."""
    return Path(expanduser(path))  # noqa: PTH111


def to_text(content: bytes) -> str:
    """A user's file as text. What is no text at all comes out as nonsense, for its reader to refuse."""
    from chardet import detect  # It takes 0.1 s and 25 MB, and most kernels never open a user's file.

    # All of it, since the only accent may be at the end.
    found = detect(content, include_encodings=_ENCODINGS, max_bytes=len(content) + 1)
    return content.decode(found["encoding"] or "cp1252", errors="replace")


def write_whole(path: str | PathLike[str], content: bytes) -> None:
    """A failure leaves any old file as it was."""
    target = typed_path(path).resolve()
    draft = target.parent / f".{target.name}.{os.getpid()}.tmp"
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        raise GameError(phrase("error-unwritable", path=str(path), cause=error.strerror)) from None
    finally:
        with suppress(OSError):
            draft.unlink()
