"""What the browser keeps of a course: the lessons that are done, and the place in those that are not."""

from __future__ import annotations

from pizzabattle.app.storage import Storage
from pizzabattle.teaching.attempt import Attempt, Bookmark
from pizzabattle.teaching.course import Course
from pizzabattle.teaching.lesson import Lesson
from pizzabattle.teaching.progress import Progress


class KeptCourse:
    """A teacher's lessons are known by their signatures, so that their folder may have any name."""

    def __init__(self, storage: Storage, course: Course) -> None:
        self.course = course
        self._by_id = storage.slot(f"progress {course.id}", Progress)
        self._slot = storage.slot("progress own", Progress) if course.own else self._by_id
        self._places = storage.slot("lesson places", dict[str, Bookmark], "tab")

    def _key(self, lesson: Lesson) -> str:
        return lesson.signature if self.course.own else lesson.id

    @property
    def unreadable(self) -> bool:
        return self._slot.unreadable

    @property
    def done(self) -> dict[str, int]:
        """By a lesson's id, the most tasks that were right at the first try."""
        progress, kept = self._by_id.get() or Progress(1), self._progress.done
        for lesson in self.course:
            if self._key(lesson) in kept:
                progress = progress.after(lesson.id, kept[self._key(lesson)])
        return progress.done

    @property
    def _progress(self) -> Progress:
        return self._slot.get() or Progress(1)

    def finish(self, attempt: Attempt) -> None:
        self._slot.put(self._progress.after(self._key(attempt.lesson), attempt.score[0]))

    def forget(self) -> None:
        ours = set(map(self._key, self.course))
        self._slot.put(Progress(1, {key: n for key, n in self._progress.done.items() if key not in ours}))
        self._by_id.put(Progress(1))
        self._places.put(None)

    def place_in(self, lesson: Lesson) -> Bookmark | None:
        return (self._places.get() or {}).get(lesson.signature)

    def mark_place(self, attempt: Attempt) -> None:
        places = self._places.get() or {}
        places.pop(attempt.lesson.signature, None)
        self._places.put(
            places if attempt.finished else places | {attempt.lesson.signature: attempt.bookmark}
        )
