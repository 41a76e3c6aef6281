"""`pizzabattle lab`: JupyterLab on the notebooks."""

import shutil
from pathlib import Path
from typing import Annotated

import typer

from pizzabattle.cli.launching import (
    CONNECTION,
    HOST,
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
    root = own_notebooks(shipped("notebooks"), folder)
    typer.echo(catalogue()("cli-notebooks", folder=str(root)))
    use_own_jupyter_files()

    from jupyterlab.labapp import LabApp

    flags = [f"--ServerApp.root_dir={root}", f"--ip={HOST}", f"--port={port}"]
    flags += [f"--ServerApp.kernel_websocket_connection_class={CONNECTION}"]
    flags += ["--no-browser"] if no_browser else []
    flags += ["--allow-root"] if allow_root else []
    LabApp.launch_instance(flags)  # type: ignore[no-untyped-call]


def own_notebooks(source: Path, folder: Path | None) -> Path:
    """A folder that the user may edit: the checkout's own, or copies. No file is ever overwritten."""
    if folder is None and not source.is_relative_to(PACKAGE):
        return source
    folder = typed_path(folder or Path.home() / FOLDER).resolve()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for file in source.glob("[!.]*"):
            if file.is_file() and not (folder / file.name).exists():
                shutil.copyfile(file, folder / file.name)
    except OSError as error:
        fail("cli-folder-refused", folder=str(folder), cause=error.strerror)
    return folder
