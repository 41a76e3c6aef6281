"""Spreading jobs over cores or a cluster, with a progress bar."""

from __future__ import annotations

import os
import signal
import threading
import time
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import islice
from typing import Any, TypeVar

import psutil
from joblib import Parallel, delayed, effective_n_jobs, parallel_config
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from pizzabattle.engine.errors import GameError
from pizzabattle.i18n.text import catalogue, phrase

J = TypeVar("J")
T = TypeVar("T")

AHEAD = 4
"""Jobs for each worker in one round. joblib would otherwise run ahead of a slow reader, and fill memory."""


def spread(
    work: Callable[[J], T], jobs: Iterator[J], workers: int = -1, cluster: Any = None, threads: bool = False
) -> Generator[T]:
    """The results in the order of the jobs. `threads` do for work that needs no GIL."""
    with ExitStack() as stack:
        client = None if cluster is None else stack.enter_context(_client(cluster))
        local = {"prefer": "threads" if threads else "processes"}
        with parallel_config(**{"backend": "dask", "client": client} if client else local):
            parallel = Parallel(workers, batch_size=1, initializer=work_for, initargs=(os.getpid(),))
            size = AHEAD * max(effective_n_jobs(workers), 1)
        stack.enter_context(parallel)
        while some := list(islice(jobs, size)):
            with _quiet_abort():
                done = parallel(delayed(work)(job) for job in some)
            yield from done


def work_for(owner: int) -> None:
    """Makes a worker leave Ctrl+C to the process that owns it, and end with that one even if it is killed."""

    def watch() -> None:
        with suppress(psutil.NoSuchProcess):
            process = psutil.Process(owner)
            while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
                time.sleep(0.5)
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


@contextmanager
def _quiet_abort() -> Iterator[None]:
    """Stopped just after jobs were sent, joblib's pool ends its workers and then trips over those jobs."""
    usual = threading.excepthook

    def report(fault: threading.ExceptHookArgs) -> None:
        if not (fault.exc_type is KeyError and fault.thread and fault.thread.name == "ExecutorManagerThread"):
            usual(fault)

    threading.excepthook = report
    try:
        yield
    finally:
        threading.excepthook = usual


@contextmanager
def _client(cluster: Any) -> Iterator[Any]:
    """A Dask client, which is closed afterwards unless it is the caller's."""
    try:
        from distributed import Client
    except ImportError:
        raise GameError(phrase("lab-no-dask")) from None
    if isinstance(cluster, Client):
        yield cluster
        return
    try:
        client: Any = Client(cluster)  # type: ignore[no-untyped-call]
    except (OSError, ValueError, TypeError) as error:
        raise GameError(phrase("lab-no-cluster", cluster=str(cluster), fault=str(error))) from None
    with client:
        yield client


@contextmanager
def progress_bar(total: int, words: str, shown: bool = True) -> Iterator[Callable[[int], None]]:
    """Gives the function to tell how many are done. The bar is for terminals and notebooks only."""
    console = Console(stderr=True)
    if not (shown and (console.is_terminal or console.is_jupyter)):
        yield lambda done: None
        return
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    # Only this thread draws the bar, since a notebook loses what another prints.
    with Progress(
        *columns, console=console, auto_refresh=False, transient=True, redirect_stdout=False
    ) as bar:
        task = bar.add_task(catalogue()(words), total=total)
        yield lambda done: bar.update(task, completed=done, refresh=True)
