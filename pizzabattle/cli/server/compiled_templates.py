"""Voila compiles its templates afresh for each visitor, while every other waits. This compiles them once."""

from jinja2 import BytecodeCache, pass_context
from jinja2.bccache import Bucket
from jinja2.runtime import Context

_compiled: dict[str, bytes] = {}


class _InMemory(BytecodeCache):
    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(_compiled.get(bucket.key, b""))

    def dump_bytecode(self, bucket: Bucket) -> None:
        _compiled[bucket.key] = bucket.bytecode_to_string()


@pass_context
def compiled_once(context: Context, template: str) -> str:
    """A filter for the name that a template extends. No other option reaches Voila's Jinja environment."""
    context.environment.bytecode_cache = _InMemory()
    return template
