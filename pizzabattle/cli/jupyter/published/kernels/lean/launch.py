"""A visitor's kernel. Nobody types in it, so it starts without a debugger or a completer."""

import gc
import logging
import os
import signal
import sys
from functools import cache
from importlib import import_module
from threading import Thread
from typing import Any


@cache
def loading() -> Thread:
    thread = Thread(target=import_module, args=["pizzabattle.widgets.explorer"], daemon=True)
    thread.start()
    return thread


@cache
def finish_starting() -> None:
    loading().join()
    gc.freeze()
    gc.enable()


if __name__ == "__main__":
    # No option keeps ipykernel, or an older IPython, from importing these, but both do without if that fails.
    sys.modules.update(dict.fromkeys(("debugpy", "jedi")))  # type: ignore[arg-type]
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # As ipykernel does later. A server that stops sends it.
    # What a kernel prints goes to its page, where a fault that is only logged would be lost.
    logging.getLogger("pizzabattle").addHandler(logging.StreamHandler(sys.__stderr__))
    gc.set_threshold(20_000)
    gc.disable()  # Starting makes many objects and hardly any garbage.

    from ipykernel.ipkernel import IPythonKernel
    from ipykernel.kernelapp import launch_new_instance
    from ipykernel.zmqshell import ZMQInteractiveShell

    class DiscreetShell(ZMQInteractiveShell):
        def _showtraceback(self, etype: Any, evalue: Any, stb: list[str]) -> None:
            """The traceback goes to the terminal. The page gets a sentence, in an `interact` too."""
            from typer import echo

            from pizzabattle.i18n.text import spoken

            echo("\n".join(stb), file=sys.__stderr__)
            sentence = spoken(os.environ.get("HTTP_ACCEPT_LANGUAGE", ""))("served-failed")
            super()._showtraceback(Exception, "", [sentence])  # type: ignore[no-untyped-call]

    class EagerKernel(IPythonKernel):
        async def kernel_info_request(self, *request: Any) -> None:
            """After its first answer Jupyter listens for 0.2 s of silence, in which the package can load."""
            await super().kernel_info_request(*request)  # type: ignore[no-untyped-call]
            self.io_loop.add_callback(loading)

        async def execute_request(self, *request: Any) -> None:
            """The rest is waited for here, where the kernel counts as busy and not as stalled."""
            finish_starting()
            await super().execute_request(*request)  # type: ignore[no-untyped-call]

    IPythonKernel.shell_class.default_value = DiscreetShell
    launch_new_instance(kernel_class=EagerKernel)
