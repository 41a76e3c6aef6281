"""The games' replicas as WebAssembly: numba's own LLVM code, given to LLVM's wasm32 target."""

from __future__ import annotations

import json
import sys
from collections.abc import Callable
from functools import partial
from importlib import import_module
from importlib.metadata import version
from pathlib import Path
from typing import Any

from pizzabattle.ai.replicas import replica
from website.tools import ROOT, cached, digest, install, run

LINKER = "ziglang==0.17.1"
"""The one wheel that has `wasm-ld` for every system."""


def replica_modules() -> list[str]:
    files = sorted(ROOT.glob("pizzabattle/games/**/*.py"))
    found = (file for file in files if "\n@entry(" in file.read_text(encoding="utf-8"))
    return [".".join(file.relative_to(ROOT).with_suffix("").parts) for file in found]


def compiled_replica(module: str) -> Path:
    """A folder with `MODULE.wasm`, and the arguments of its entry points in `MODULE.json`."""
    key = digest(Path(__file__), version("numba"), version("llvmlite"), *replica(module).sources)
    return cached(module, key, partial(_make, module))


def _make(module: str, folder: Path) -> None:
    linker = cached("linker", digest(LINKER), lambda into: install(into, [LINKER]))
    # In a process of its own, since it changes how the replica's modules are compiled.
    run(f"compile {module}", sys.executable, "-m", __name__, module, folder)
    code, entries = folder / f"{module}.o", json.loads((folder / f"{module}.json").read_bytes())
    exports = (f"--export={name}" for name in (*entries, "__heap_base"))
    options = ("--no-entry", "--strip-all", "--stack-first", "-zstack-size=1048576", *exports)
    link = ("-m", "ziglang", "wasm-ld", *options, str(code), "-o", str(code.with_suffix(".wasm")))
    run(f"link {module}", sys.executable, *link, folder=linker)
    code.unlink()


def _entries(module: str) -> dict[str, Any]:
    """Numba's result for each entry point, compiled for no processor in particular."""
    from numba.core import config

    vars(config).update(CPU_NAME="generic", CPU_FEATURES="")
    compiling, found = import_module("pizzabattle.ai.compiling"), {}

    def entry(*arguments: Any) -> Callable[[Any], Any]:
        def decorate(function: Any) -> Any:
            made = compiling.lazily(function, no_cpython_wrapper=True)
            made.compile(arguments)
            (found[function.__name__],) = made.overloads.values()
            return made

        return decorate

    vars(compiling)["entry"] = entry
    import_module(module)
    return found


def _doorway(name: str, inner: str, kinds: list[str]) -> str:
    """LLVM code for a function that takes the arguments of `inner` as one row of 64-bit words."""
    loads = (
        f"%at{n} = getelementptr i64, ptr %words, i32 {n}\n%word{n} = load {kind}, ptr %at{n}\n"
        for n, kind in enumerate(kinds)
    )
    given = ", ".join(f"{kind} %word{n}" for n, kind in enumerate(kinds))
    body = f'{"".join(loads)}%status = call i32 @"{inner}"({given})\nret i32 %status'
    return f'declare i32 @"{inner}"({", ".join(kinds)})\ndefine i32 @{name}(ptr %words) {{\n{body}\n}}'


def _write_object(module: str, folder: Path) -> None:
    import llvmlite.binding as llvm

    entries, arguments = _entries(module), {}
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    target = llvm.Target.from_triple("wasm32-unknown-unknown")
    # Every browser that the site runs in has WebAssembly's vector instructions.
    machine = target.create_target_machine(features="+simd128", opt=3, reloc="static", codemodel="default")

    def parsed(text: str) -> Any:
        part = llvm.parse_assembly(text)
        part.triple, part.data_layout = machine.triple, str(machine.target_data)
        return part

    whole = parsed("")
    for name, result in entries.items():
        part, inner = parsed(result.library.get_llvm_str()), result.fndesc.mangled_name
        kinds = [str(each.type) for each in part.get_function(inner).arguments]
        ranks = arguments[name] = [getattr(each, "ndim", 0) for each in result.signature.args]
        # What `inside/replicas.py` sends. A numba that calls otherwise must not get as far as a visitor.
        words = (["ptr", "ptr", "i64", "i64", "ptr", *["i64"] * 2 * n] if n else ["i64"] for n in ranks)
        if kinds != sum(words, ["ptr", "ptr"]):
            sys.exit(f"numba {version('numba')} passes the arguments of {name} in a way that is new to us.")
        whole.link_in(part)
        whole.link_in(parsed(_doorway(name, inner, kinds)))
    for variable in whole.global_variables:
        if variable.linkage == llvm.Linkage.common:  # Unused, and WebAssembly has no such linkage.
            variable.linkage = llvm.Linkage.internal
    (folder / f"{module}.o").write_bytes(machine.emit_object(whole))
    (folder / f"{module}.json").write_text(json.dumps(arguments), encoding="utf-8")


if __name__ == "__main__":
    _write_object(sys.argv[1], Path(sys.argv[2]))
