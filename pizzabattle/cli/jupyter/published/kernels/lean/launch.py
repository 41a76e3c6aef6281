"""A visitor's kernel. Nobody types in it, so it starts without a debugger or a completer."""

import gc
import os
import sys
from typing import Any

if __name__ == "__main__":
    # No option keeps ipykernel, or an older IPython, from importing these, but both do without if that fails.
    sys.modules.update(dict.fromkeys(("debugpy", "jedi")))  # type: ignore[arg-type]
    gc.set_threshold(20_000)  # Starting makes many objects and hardly any garbage.

    from ipykernel.ipkernel import IPythonKernel
    from ipykernel.kernelapp import launch_new_instance
    from ipykernel.zmqshell import ZMQInteractiveShell

    class DiscreetShell(ZMQInteractiveShell):
        def _showtraceback(self, etype: Any, evalue: Any, stb: list[str]) -> None:
            """The traceback goes to the terminal. The page gets a sentence, in an `interact` too."""
            from typer import echo

            from pizzabattle.cli.launching import spoken

            echo("\n".join(stb), file=sys.__stderr__)
            sentence = spoken(os.environ.get("HTTP_ACCEPT_LANGUAGE", ""))("served-failed")
            super()._showtraceback(Exception, "", [sentence])  # type: ignore[no-untyped-call]

    IPythonKernel.shell_class.default_value = DiscreetShell
    launch_new_instance()
