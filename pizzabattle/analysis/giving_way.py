"""Heavy work gives way to clicks, on Linux."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Lock, get_native_id
from time import sleep

NICENESS = 19
_SESSION = Path("/proc/self/autogroup")
_lock, _working = Lock(), 0


def step_back() -> None:
    """Lower the priority of the thread that calls."""
    # Only Linux gives a thread a priority of its own. Elsewhere this would slow the page down too.
    if sys.platform == "linux":
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, get_native_id(), NICENESS)


@contextmanager
def behind_the_class() -> Iterator[None]:
    """In a classroom, lower the priority of this whole kernel meanwhile.

    Linux may share the cores among sessions first, and each kernel is a session. A thread's own priority
    then counts for nothing against other pupils' kernels.
    """
    _count(+1)
    try:
        yield
    finally:
        _count(-1)


def _count(change: int) -> None:
    global _working
    with _lock:
        _working += change
        if "PIZZABATTLE_ROOM" in os.environ and _leads_session():
            _renice_session(NICENESS if _working else 0)


def _leads_session() -> bool:
    """If not, the session is a terminal's or another program's, and not ours to slow down."""
    return sys.platform == "linux" and os.getsid(0) == os.getpid()


def _renice_session(niceness: int) -> None:
    with suppress(OSError):
        for _ in range(50):
            # Linux allows one such change in a tenth of a second, for the whole computer.
            with suppress(BlockingIOError):
                _SESSION.write_text(str(niceness), encoding="ascii")
                return
            sleep(0.1)
