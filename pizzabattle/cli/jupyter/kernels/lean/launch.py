"""A kernel in which nobody types, and which so starts without a debugger or a completer."""

import gc
import sys

if __name__ == "__main__":
    # No option keeps ipykernel, or an older IPython, from importing these, but both do without if that fails.
    sys.modules.update(dict.fromkeys(("debugpy", "jedi")))  # type: ignore[arg-type]
    gc.set_threshold(20_000)  # Starting makes many objects and hardly any garbage.

    from ipykernel.kernelapp import launch_new_instance

    launch_new_instance()
