"""What `serve` and `lab` share."""

import os
from pathlib import Path
from typing import Annotated

import typer

from pizzabattle.i18n.text import catalogue

HOST = "localhost"
"""A browser keeps its storage by the host's name, so every way of serving must open this one."""
PACKAGE = Path(__file__).resolve().parent.parent
CONNECTION = "pizzabattle.cli.server.connection.PromptConnection"
"""By name, since Jupyter is slow to import and most commands do without it."""

Port = Annotated[int, typer.Option(min=1, max=65535, help=catalogue()("cli-port"))]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help=catalogue()("cli-no-browser"))]


def shipped(folder: str) -> Path:
    """`notebooks` or `dashboards`: inside the package in a wheel, and beside it in a checkout."""
    return PACKAGE / folder if (PACKAGE / folder).is_dir() else PACKAGE.parent / folder


def front_page() -> Path:
    return shipped("dashboards") / "pizzabattle.ipynb"


def use_own_jupyter_files(published: bool = False) -> None:
    """Put our template and kernel first, since a user's own `python3` kernel may lack this package.

    Jupyter runs a kernel whose command is a bare `python` with the interpreter that it runs on itself.
    A `published` page's kernel hides tracebacks, so JupyterLab must not offer it.
    """
    ours = PACKAGE / "cli" / "jupyter"
    paths = [str(ours), str(ours / "published") if published else None, os.environ.get("JUPYTER_PATH")]
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, paths))
