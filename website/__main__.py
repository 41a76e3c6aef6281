"""What `make site` runs."""

import json
from hashlib import sha256
from pathlib import Path

import typer

from pizzabattle.cli.cards import checked_cards
from pizzabattle.cli.output import say
from pizzabattle.cli.serve import checked_course
from pizzabattle.engine.errors import GameError
from pizzabattle.engine.files import typed_path
from pizzabattle.teaching.course import lesson_files
from website import page
from website.bundles import bundles
from website.folder import INDEX, earlier_files, publish
from website.tools import BuildError, check_node, digest, forget_unused


def served_files(course: Path | None, cards: Path | None) -> dict[str, bytes]:
    """Only the lessons and the checked set are published, whatever else lies beside them."""
    files = {"cards.json": json.dumps(checked_cards(cards)).encode()} if cards else {}
    if course:
        place = checked_course(course)
        for file in lesson_files(place):
            files[f"course/{file.relative_to(place.parent).as_posix()}"] = file.read_bytes()
    return files


def build(output: Path, served: dict[str, bytes]) -> str:
    """A file's name holds a digest of its content, so no browser or host can mix two builds."""
    first, later, licences = bundles(served)
    files: dict[str, bytes] = {}

    def add(path: str, content: bytes, name: str = "") -> dict[str, object]:
        files[path] = content
        return {"name": name, "path": path, "size": len(content), "sha256": sha256(content).hexdigest()}

    def add_bundles(some: dict[str, bytes]) -> list[dict[str, object]]:
        return [add(f"files/{digest(each)}-{name}.bin", each, name) for name, each in some.items()]

    scripts = page.scripts()
    folder = f"files/{digest(*scripts, *scripts.values())}"
    manifest = {
        "first": add_bundles(first),
        "later": add_bundles(later),
        "scripts": [add(f"{folder}/{name}", content) for name, content in scripts.items()],
    }
    files[INDEX] = page.index(manifest, folder, json.loads(served.get("cards.json", "null")))
    files["offline.js"] = (page.STATIC / "offline.js").read_bytes()
    files |= page.home_screen()
    early = sum(map(len, files.values())) - sum(map(len, later.values()))
    publish(output, files | {"licences.txt": page.NOTICE.encode() + licences})
    forget_unused()
    total = sum(map(len, files.values()))
    return (
        f"The site is in {output}: {total / 1e6:.1f} MB, of which the first screen needs {early / 1e6:.1f}."
    )


def main(output: str = "", course: Path | None = None, cards: Path | None = None) -> None:
    """Build the static site."""
    try:
        if not output:
            raise BuildError("Say where the site is to go: make site OUTPUT=DIR")
        earlier_files(folder := typed_path(output))
        served = served_files(course, cards)
        check_node()
        say(build(folder, served))
    except (BuildError, GameError, OSError) as error:
        say(str(error), err=True)
        raise typer.Exit(1) from None


if __name__ == "__main__":
    typer.run(main)
