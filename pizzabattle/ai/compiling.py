"""Turning a replica's source into machine code. Only a module of entry points imports this."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, cast

from llvmlite import ir
from numba import from_dtype, njit, types
from numba.core import cgutils, config
from numba.core.compiler_lock import global_compiler_lock
from numba.extending import intrinsic, overload, register_jitable

from pizzabattle.ai import jit
from pizzabattle.ai.evaluation.network import MIND, NETWORK
from pizzabattle.ai.jit import F
from pizzabattle.ai.replicas import replica

# A replica allocates nothing, so it needs none of numba's counting of references.
_PLAIN: dict[str, Any] = {"error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}
_INNER: dict[str, Any] = _PLAIN | {"no_cpython_wrapper": True}
_LANES = 16
"""The floats in one vector. LLVM splits these for narrower registers, but makes poor code of longer ones."""


def lazily(function: F, **options: Any) -> F:
    """Numba's form of a function that calls marked ones. It runs without the GIL."""
    with global_compiler_lock:
        while jit.marked:
            inner, inline = jit.marked.pop()
            register_jitable(**_INNER, forceinline=inline)(inner)
    return cast(F, njit(nogil=True, **_PLAIN, **options)(function))


def entry(*arguments: Any) -> Callable[[F], F]:
    """For a function that Python calls, in a `Replica`'s module: compiled at once, and kept on disk."""

    def decorate(function: F) -> F:
        made: Any = lazily(function)
        if folder := replica(function.__module__).folder:
            usual = vars(config)["CACHE_DIR"]
            vars(config)["CACHE_DIR"] = str(folder)
            try:
                made.enable_caching()
            finally:
                vars(config)["CACHE_DIR"] = usual
        try:
            made.compile(arguments)
        except OSError:  # It has been compiled, and only the disk is full.
            made.compile(arguments)
        made.disable_compile()
        return cast(F, made)

    return decorate


def thinking_types(table: Any) -> tuple[Any, ...]:
    """The arguments of `Search.think`, for a game's type of table."""
    records = (from_dtype(record)[::1] for record in (table, MIND, NETWORK))
    return *records, types.int64[::1], types.int64[:, ::1], types.int64[:, ::1], types.float64[:, :, ::1]


def _add_rows(typing: Any, total: Any, start: Any, rows: Any, which: Any, scales: Any, count: Any) -> Any:
    """The sum is kept in LLVM vectors, which become the widest registers that the processor has.

    Each product is rounded before it is added, so every processor and WebAssembly give the same bits.
    """
    width = total.shape[0]
    lanes = min(width, _LANES)
    vector = ir.VectorType(ir.FloatType(), lanes)
    everywhere = ir.Constant(ir.VectorType(ir.IntType(32), lanes), None)

    variable: Any = cgutils.alloca_once_value

    def generate(context: Any, builder: Any, signature: Any, given: Any) -> Any:
        arrays = zip(signature.args[:5], given, strict=False)
        to, first, table, numbers, factors = (
            context.make_array(t)(context, builder, a).data for t, a in arrays
        )

        def parts(row: Any) -> list[Any]:
            places = (builder.gep(row, [ir.IntType(32)(at)]) for at in range(0, width, lanes))
            return [builder.bitcast(place, vector.as_pointer()) for place in places]

        sums = [variable(builder, builder.load(part, align=4)) for part in parts(first)]
        with cgutils.for_range(builder, given[5]) as loop:
            number = builder.load(builder.gep(numbers, [loop.index]))
            row = builder.gep(table, [builder.mul(number, number.type(width))])
            factor = builder.load(builder.gep(factors, [loop.index]))
            alone = builder.insert_element(ir.Constant(vector, ir.Undefined), factor, ir.IntType(32)(0))
            scale = builder.shuffle_vector(alone, alone, everywhere)
            for so_far, part in zip(sums, parts(row), strict=True):
                product = builder.fmul(builder.load(part, align=4), scale)
                builder.store(builder.fadd(builder.load(so_far), product), so_far)
        for so_far, part in zip(sums, parts(to), strict=True):
            builder.store(builder.load(so_far), part, align=4)
        return context.get_dummy_value()

    return types.none(total, start, rows, which, scales, types.int64), generate


_vectorised: Any = intrinsic(_add_rows)
overload(jit.add_rows, jit_options=cast(Any, _INNER | {"forceinline": True}), strict=False)(
    lambda *types: (
        lambda total, start, rows, which, scales, count: _vectorised(total, start, rows, which, scales, count)
    )
)
