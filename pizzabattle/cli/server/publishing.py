"""Standalone Voila, set up to publish notebooks. It runs no code that a visitor sends."""

from __future__ import annotations

import logging
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from jupyter_server.serverapp import ServerApp
from nbclient.exceptions import CellExecutionError
from tornado.web import RedirectHandler
from traitlets.config import Config
from voila.app import Voila

from pizzabattle.cli.launching import CONNECTION, front_page
from pizzabattle.cli.output import say
from pizzabattle.cli.server.compiled_templates import compiled_once
from pizzabattle.cli.server.stalling import BEAT, GivingUp
from pizzabattle.i18n.text import catalogue, spoken

_WORDS = ("back", "failed", "old", "scripts", "server", "websocket", "ended", "stalled")
"""What the template may have to say. Each is `served-NAME` in the catalogue."""


def _prepare(handler: Any, notebook: Any, **_: Any) -> None:
    """Choose our kernel, whichever the notebook was written in, and tell the template what it needs."""
    t, file = spoken(handler.request.headers.get("Accept-Language", "")), handler.notebook_path
    first = Path(handler.settings["voila"].notebook_path)
    notebook.metadata.kernelspec.name = "lean"
    notebook.metadata.served = {
        "language": t.language,
        "words": {name: t(f"served-{name}") for name in _WORDS},
        "whole_page": first.with_name(file) == front_page(),
        "aside": file != first.name,
    }
    if not notebook.metadata.served["whole_page"] and hasattr(handler, "invitation"):
        notebook.metadata.served["invitation"] = handler.invitation(t)


def _name_the_cell(cell: Any, cell_index: int, execute_reply: Any) -> None:
    """The kernel has printed the traceback, but does not know which cell it was running."""
    error, start = execute_reply["content"], cell.source.strip().partition("\n")[0]
    facts = {"number": cell_index + 1, "start": start, "error": f"{error['ename']}: {error['evalue']}"}
    say(catalogue()("cli-cell-failed", **facts), err=True)


def _is_news(record: logging.LogRecord) -> bool:
    return not (record.exc_info and isinstance(record.exc_info[1], CellExecutionError))


SETTINGS: dict[str, dict[str, Any]] = {
    "Voila": {"kernel_websocket_connection_class": CONNECTION},
    "VoilaConfiguration": {
        "template": "pizzabattle",
        "allow_template_override": "NO",
        "allow_theme_override": "NO",
        "extension_denylist": ["@jupyter-notebook/lab-extension"],  # It only adds to JupyterLab's menus.
        "file_allowlist": [],
        "http_header_envs": ["Accept-Language"],
        "http_keep_alive_timeout": BEAT,
        "prelaunch_hook": _prepare,
    },
    "VoilaExecutor": {"on_cell_error": _name_the_cell},
    "VoilaExporter": {"filters": {"compiled_once": compiled_once}},
    # For a tab that went without saying so. The kernel of a connected tab is never culled.
    "MappingKernelManager": {"cull_idle_timeout": 600, "cull_interval": 60},
}


class Publisher(Voila):  # type: ignore[misc]
    beside: Sequence[str] = ()
    """Further notebooks of the same folder. Each is served at its name."""
    listening: Callable[[], None]

    def init_handlers(self) -> list[Any]:
        *handlers, (route, page, options) = super().init_handlers()
        page = type(page.__name__, (GivingUp, page), {})
        handlers += [(f"/{name}", page, options | {"notebook_path": f"{name}.ipynb"}) for name in self.beside]
        handlers.append((route, page, options))
        if not (base := self.base_url.rstrip("/")):
            return list(handlers)
        # One proxy passes the base on, and another takes it off.
        based = [(re.escape(base) + route, *rest) for route, *rest in handlers]
        return [(re.escape(base), RedirectHandler, {"url": self.base_url}), *based, *handlers]

    def launch_browser(self) -> None:
        """Voila calls this once it listens. Its own opens a file that a snap browser cannot read."""
        self.listening()


def publish(
    voila: type, notebook: Path, beside: Sequence[str], listening: Callable[[], None], **address: Any
) -> None:
    """Serve until Ctrl+C. `voila` is Voila itself, or a classroom's."""
    jupyter = ServerApp()
    jupyter.init_resources()  # A visitor costs 14 open files, and a Mac allows only 256 unless asked.
    jupyter.init_mime_overrides()  # Windows' registry may call a script plain text, which no browser runs.
    # Tornado remarks on Jupyter's ping settings at every visit.
    logging.getLogger("tornado.general").setLevel(logging.ERROR)
    # With no `config_file_paths`, Voila does not run a `voila.py` that lies in the current folder.
    server = type("Server", (Publisher, voila), {})(
        config=Config(SETTINGS),
        config_file_paths=[],
        server_url="/",
        port_retries=0,
        open_browser=True,
        log_level="ERROR",
        **address,
    )
    server.beside, server.listening = beside, listening
    server.initialize([str(notebook)])
    server.log.addFilter(_is_news)
    server.start()
