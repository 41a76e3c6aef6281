"""`pizzabattle lab`: JupyterLab on the notebooks."""

import os
from contextlib import suppress
from pathlib import Path
from time import time
from typing import Annotated

import typer

from pizzabattle.cli.launching import (
    CONNECTION,
    PACKAGE,
    NoBrowser,
    Port,
    shipped,
    use_own_jupyter_files,
)
from pizzabattle.cli.output import fail
from pizzabattle.engine.files import typed_path
from pizzabattle.i18n.text import catalogue
from pizzabattle.study.files import data_folder

FOLDER = "pizzabattle-notebooks"
PICTURES = "pizzabattle.cli.server.pictures"
STILL_DAYS = 30

Folder = Annotated[Path | None, typer.Argument(help=catalogue()("cli-folder", folder=FOLDER))]
AllowRoot = Annotated[bool, typer.Option("--allow-root", help=catalogue()("cli-allow-root"))]


def lab(
    folder: Folder = None, port: Port = 8888, no_browser: NoBrowser = False, allow_root: AllowRoot = False
) -> None:
    root = own_notebooks(shipped("notebooks").parent, folder)
    typer.echo(catalogue()("cli-notebooks", folder=str(root)))
    use_own_jupyter_files()
    _make_room_for_stills()
    # Our settings open the manual's pages to be read, and not to be edited.
    settings = [str(PACKAGE / "cli" / "jupyter"), os.environ.get("JUPYTER_CONFIG_PATH")]
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, settings))

    from jupyterlab.labapp import LabApp

    flags = [f"--ServerApp.root_dir={root}", "--ip=127.0.0.1", f"--port={port}"]
    flags += [f"--ServerApp.kernel_websocket_connection_class={CONNECTION}"]
    flags += [f"--ServerApp.contents_manager_class={PICTURES}.Notebooks"]
    flags += [f"--HTMLExporter.preprocessors={PICTURES}.AsPictures"]
    flags += (
        ["--LabApp.default_url=/lab/tree/notebooks"]
        if (root / "pyproject.toml").exists() and not folder
        else []
    )
    flags += ["--no-browser"] if no_browser else []
    flags += ["--allow-root"] if allow_root else []
    LabApp.launch_instance(flags)  # type: ignore[no-untyped-call]


def _make_room_for_stills() -> None:
    from pizzabattle.widgets import stills

    with suppress(OSError):
        folder = data_folder() / "stills"
        folder.mkdir(parents=True, exist_ok=True)
        for file in folder.iterdir():
            if file.stat().st_mtime < time() - STILL_DAYS * 24 * 3600:
                file.unlink()
    os.environ[stills.FOLDER] = str(folder)


def own_notebooks(source: Path, folder: Path | None) -> Path:
    """A folder that the user may edit: the checkout, or copies. No file is ever overwritten.

    `source` has the notebooks, the dashboards and the manual side by side.
    """
    if folder is None and not source.is_relative_to(PACKAGE):
        return source
    folder = typed_path(folder or Path.home() / FOLDER).resolve()
    try:
        _copy_missing(source / "notebooks", folder)
        for name in ("dashboards", "docs"):
            _copy_missing(source / name, folder / name)
    except OSError as error:
        fail("cli-folder-refused", folder=str(folder), cause=error.strerror)
    return folder


def _copy_missing(source: Path, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for each in source.glob("[!._]*"):
        if each.is_dir():
            _copy_missing(each, folder / each.name)
        elif not os.path.lexists(folder / each.name):
            content = each.read_bytes()
            if each.suffix in (".ipynb", ".md"):  # In the copy, the notebooks lie at the top.
                content = content.replace(b"](../docs/", b"](docs/").replace(
                    b"](../dashboards/", b"](dashboards/"
                )
                content = content.replace(b"](../notebooks/", b"](../")
            (folder / each.name).write_bytes(content)
