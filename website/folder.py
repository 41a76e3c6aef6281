"""The folder that is published. The build removes from it only what an earlier build wrote."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from pizzabattle.engine.files import write_whole
from website.tools import BuildError

RECORD = "pizzabattle-site.txt"
"""Lists the files that the build wrote."""
INDEX = "index.html"


def earlier_files(folder: Path) -> set[str]:
    """Refuses a folder that holds anything but a site and hidden files, such as `.git`."""
    if folder.exists() and not folder.is_dir():
        raise BuildError(f"{folder} is a file. Give OUTPUT a new folder.")
    if (folder / RECORD).is_file():
        names = (folder / RECORD).read_text(encoding="utf-8", errors="replace").splitlines()
        return {name for name in names if folder.resolve() in (folder / name).resolve().parents}
    if any(folder.glob("[!.]*")):
        raise BuildError(f"{folder} holds files that this build did not make. Give OUTPUT a new folder.")
    return set()


def publish(folder: Path, files: Mapping[str, bytes]) -> None:
    """The page is written last, so the folder holds a whole site at every moment."""
    earlier = earlier_files(folder)

    def write(name: str, content: bytes) -> None:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        write_whole(folder / name, content)

    write(RECORD, "\n".join(sorted({*earlier, *files})).encode())
    for name in sorted(files, key=lambda name: name == INDEX):
        write(name, files[name])
    for name in earlier - files.keys():
        (folder / name).unlink(missing_ok=True)
        with suppress(OSError):  # The first that is not empty ends it.
            for parent in Path(name).parents[:-1]:
                (folder / parent).rmdir()
    write(RECORD, "\n".join(sorted(files)).encode())
