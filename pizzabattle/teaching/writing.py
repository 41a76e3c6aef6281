"""Writing a walkthrough: the edits that the Teach page and a notebook share."""

from __future__ import annotations

from typing import Any

from pizzabattle.core.errors import GameError, InvalidSetup, unknown
from pizzabattle.core.reading import convert
from pizzabattle.core.study import Study
from pizzabattle.core.text import phrase
from pizzabattle.core.tree import Chapter
from pizzabattle.teaching.notes import Note, Task, read_note, write_note

_KEYS = (*Note.__struct_fields__, "pause")


def annotate(study: Study, **keys: Any) -> None:
    """Set `lit`, `task`, `untaught`, `aids`, `seat` or `pause` on the step on the table. None removes one."""
    node, task = study.node, keys.get("task")
    strangers = [unknown("note-key", key, _KEYS) for key in keys if key not in _KEYS]
    if isinstance(task, dict):
        fields = Task.__struct_fields__
        strangers += [unknown("note-key", key, fields) for key in task if key not in fields]
    if strangers:
        raise InvalidSetup(*strangers)
    merged = {key: value for key, value in (node.extra | keys).items() if value is not None}
    with study.changing():
        write_note(study, node, convert(merged, Note, ""))
        node.extra.pop("pause", None)
        if merged.get("pause"):
            node.extra["pause"] = True


def check_notes(study: Study) -> None:
    """Raise `InvalidSetup` for a note that cannot be drawn. A goal may still lack its solution."""
    for number, chapter in enumerate(study.chapters, 1):
        for node in chapter.start.walk():
            try:
                read_note(study.game, node)
            except GameError as error:
                where = phrase("lesson-in-note", chapter=number, move=node.depth)
                raise InvalidSetup(where, *error.causes) from None


def is_walkthrough(study: Study) -> bool:
    """Whether a study has more of a lesson's notes than comments."""
    return any(key in node.extra for each in study.chapters for node in each.start.walk() for key in _KEYS)


def move_chapter(study: Study, chapter: Chapter, to: int) -> None:
    _check_free(study)
    with study.changing(edit=True):
        study.chapters.remove(chapter)
        study.chapters.insert(to, chapter)


def delete_chapter(study: Study, chapter: Chapter) -> None:
    _check_free(study)
    if len(study.chapters) == 1:
        raise GameError(phrase("write-last-chapter"))
    with study.changing(edit=True):
        place = study.chapters.index(chapter)
        if chapter is study.chapter:
            study.go_to(study.chapters[place - 1 if place else 1])
        study.chapters.remove(chapter)


def _check_free(study: Study) -> None:
    # A championship knows its games by their places among the chapters.
    if "championship" in study.extra:
        raise GameError(phrase("write-championship"))
