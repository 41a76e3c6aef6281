"""Writing a walkthrough: the edits that the Teach page and a notebook share."""

from __future__ import annotations

from typing import Any

from pizzabattle.engine.errors import GameError, InvalidSetup, Unreadable, unknown
from pizzabattle.engine.notes import Note, Task
from pizzabattle.engine.reading import convert, plain
from pizzabattle.engine.tree import Chapter
from pizzabattle.i18n.text import phrase
from pizzabattle.study.deletions import record, remember
from pizzabattle.study.study import Study
from pizzabattle.teaching.notes import read_note, write_note

_KEYS = ("lit", "untaught", "aids", "seat", "task", "pause")


def annotate(study: Study, **keys: Any) -> None:
    """Set `lit`, `task`, `untaught`, `aids`, `seat` or `pause` on the step on the table. None removes one."""
    node, task = study.node, keys.get("task")
    strangers = [unknown("note-key", key, _KEYS) for key in keys if key not in _KEYS]
    if isinstance(task, dict):
        fields = Task.__struct_fields__
        strangers += [unknown("note-key", key, fields) for key in task if key not in fields]
    if strangers:
        raise InvalidSetup(*strangers)
    old = node.as_read if isinstance(node.note, Unreadable) else plain(node.note)
    merged = {key: value for key, value in (old | keys).items() if value is not None}
    write_note(study, node, convert(merged | {"pause": bool(merged.get("pause"))}, Note, ""))


def check_notes(study: Study) -> None:
    """Raise `InvalidSetup` for a note that cannot be drawn. A goal may still lack its solution."""
    for number, chapter in enumerate(study.chapters, 1):
        for node in chapter.start.walk():
            try:
                read_note(study.spec, node)
            except GameError as error:
                where = phrase("lesson-in-note", chapter=number, move=node.depth)
                raise InvalidSetup(where, *error.causes) from None


def is_walkthrough(study: Study) -> bool:
    """Whether a study has more of a lesson's notes than comments."""
    plain_notes = Note(), Note(voted=True)
    return any(node.note not in plain_notes for each in study.chapters for node in each.start.walk())


def move_chapter(study: Study, chapter: Chapter, to: int) -> None:
    _check_free(study)
    others = [each for each in study.chapters if each is not chapter]
    study.arrange([*others[:to], chapter, *others[to:]])


def delete_chapter(study: Study, chapter: Chapter) -> None:
    _check_free(study)
    if len(study.chapters) == 1:
        raise GameError(phrase("write-last-chapter"))
    with study.changing():
        remember(study, record(study, "chapter", chapter.start))
        place = study.chapters.index(chapter)
        if chapter is study.chapter:
            study.go_to(study.chapters[place - 1 if place else 1])
        study.arrange([each for each in study.chapters if each is not chapter])


def _check_free(study: Study) -> None:
    # A championship knows its games by their places among the chapters.
    if study.document.championship:
        raise GameError(phrase("write-championship"))
