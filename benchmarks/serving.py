"""Servers and a browser for the benchmarks that need them."""

import json
import os
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, sync_playwright


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def listening(server: subprocess.Popen, port: int) -> None:
    """Wait until it is."""
    while server.poll() is None:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.1)


@contextmanager
def server(*command: str) -> Iterator[tuple[subprocess.Popen, int]]:
    port = free_port()
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "encoding": "utf-8"}
    whole = [sys.executable, "-m", *command, "--no-browser", f"--port={port}"]
    with (
        TemporaryDirectory() as data,  # Or a class of made-up pupils would join the user's own rooms.
        subprocess.Popen(whole, env=os.environ | {"PIZZABATTLE_DATA": data}, **pipes) as running,
    ):
        try:
            listening(running, port)
            yield running, port
        finally:
            running.terminate()


@contextmanager
def bare_voila() -> Iterator[str]:
    """Voila as it comes, with one button that counts its clicks."""
    source = (
        "import ipywidgets; button = ipywidgets.Button(description='0')\n"
        "button.on_click(lambda _: setattr(button, 'description', str(int(button.description) + 1)))\n"
        "button"
    )
    cell = {"cell_type": "code", "source": source, "metadata": {}, "outputs": [], "execution_count": None}
    about = {"kernelspec": {"name": "python3", "display_name": "Python", "language": "python"}}
    with TemporaryDirectory() as folder:
        file = Path(folder, "bare.ipynb")
        notebook = {"cells": [cell], "metadata": about, "nbformat": 4, "nbformat_minor": 4}
        file.write_text(json.dumps(notebook), encoding="utf-8")
        with server("voila", str(file), "--Voila.ip=127.0.0.1") as (_, port):
            yield f"http://127.0.0.1:{port}/"


@contextmanager
def dashboard() -> Iterator[str]:
    with server("pizzabattle", "serve") as (_, port):
        yield f"http://127.0.0.1:{port}/"


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))
