"""`pizzabattle lab`: JupyterLab on the notebooks."""

import os
import shutil
from pathlib import Path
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

FOLDER = "pizzabattle-notebooks"

Folder = Annotated[Path | None, typer.Argument(help=catalogue()("cli-folder", folder=FOLDER))]
AllowRoot = Annotated[bool, typer.Option("--allow-root", help=catalogue()("cli-allow-root"))]


def lab(
    folder: Folder = None, port: Port = 8888, no_browser: NoBrowser = False, allow_root: AllowRoot = False
) -> None:
    root = own_notebooks(shipped("notebooks"), shipped("dashboards"), folder)
    typer.echo(catalogue()("cli-notebooks", folder=str(root)))
    use_own_jupyter_files()

    from jupyterlab.labapp import LabApp

    flags = [f"--ServerApp.root_dir={root}", "--ip=127.0.0.1", f"--port={port}"]
    flags += [f"--ServerApp.kernel_websocket_connection_class={CONNECTION}"]
    flags += ["--no-browser"] if no_browser else []
    flags += ["--allow-root"] if allow_root else []
    LabApp.launch_instance(flags)  # type: ignore[no-untyped-call]


def own_notebooks(source: Path, dashboards: Path, folder: Path | None) -> Path:
    """A folder that the user may edit: the checkout's own, or copies. No file is ever overwritten."""
    if folder is None and not source.is_relative_to(PACKAGE):
        return source
    folder = typed_path(folder or Path.home() / FOLDER).resolve()
    try:
        _copy_missing(source, folder)
        _copy_missing(dashboards, folder / "dashboards")
    except OSError as error:
        fail("cli-folder-refused", folder=str(folder), cause=error.strerror)
    return folder


def _copy_missing(source: Path, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for each in source.glob("[!._]*"):
        if each.is_dir():
            _copy_missing(each, folder / each.name)
        elif not os.path.lexists(folder / each.name):
            shutil.copyfile(each, folder / each.name)
