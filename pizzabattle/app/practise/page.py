"""The Practise page: puzzles at the learner's level, how each theme is going, and lessons on playing well."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache, partial

from markupsafe import Markup
from msgspec import Struct

from pizzabattle.app.files import chosen_files
from pizzabattle.app.learn.lesson_table import LessonTable
from pizzabattle.app.learn.page import LearnPage
from pizzabattle.app.practise.improving import Improving
from pizzabattle.app.practise.record import Record, merge_progress, own_puzzle, saved_progress
from pizzabattle.app.router import Page, no_such_page
from pizzabattle.app.shell import Shell
from pizzabattle.engine.errors import GameError
from pizzabattle.i18n.text import Catalogue, phrase
from pizzabattle.registry import GAMES
from pizzabattle.render.canvas import Canvas, Values
from pizzabattle.render.markup import el, glyph
from pizzabattle.spec.game_spec import AnySpec
from pizzabattle.study.file_format import MOST_BYTES, parsed
from pizzabattle.study.files import from_json
from pizzabattle.study.study import Study
from pizzabattle.teaching.attempt import Attempt, Bookmark
from pizzabattle.teaching.course import Course, Courses, shipped_lessons
from pizzabattle.teaching.puzzles.practice import Try, failed, level, next_puzzle
from pizzabattle.teaching.puzzles.shelf import ShelfPuzzle, shipped, theme_names

MIXED, OWN = "mixed", "own"
_DOTS = 8
"""The latest tries that a theme shows."""


class _Place(Struct):
    """What a tab holds through a reload."""

    serving: str
    bookmark: Bookmark | None
    counted: bool


class PractisePage(Page):
    def __init__(
        self,
        study: Study,
        shell: Shell,
        given: Sequence[ShelfPuzzle] = (),
        reopen: Callable[[Study], object] | None = None,
    ) -> None:
        """`given` puzzles are served in place of the game's."""
        self.study, self.shell, self.given = study, shell, given
        self.lessons = LearnPage(study, shell, Courses())
        self.improving = Improving(study, shell, self.enter, self.serve, reopen)
        self._place = shell.storage.slot("practise", _Place, "tab")
        self.serving, self.counted = MIXED, False
        self.puzzle: ShelfPuzzle | None = None
        self.table: LessonTable | None = None

    @property
    def record(self) -> Record:
        return Record(self.shell.storage, self.table.attempt.spec if self.table else self.study.spec)

    def _shelves(self) -> dict[str, list[ShelfPuzzle]]:
        """What can be served, by the name of each choice."""
        spec, own = self.record.spec, list(self.record.own.values())
        every = self.given or list(shipped(spec).values())
        shelves = {
            theme: [each for each in every if each.about.theme == theme] for theme in theme_names(spec)
        }
        mixed = list(self.given) or [each for shelf in shelves.values() for each in shelf]
        return {name: shelf for name, shelf in ({MIXED: mixed} | shelves | {OWN: own}).items() if shelf}

    @property
    def place(self) -> str:
        return self.puzzle.id if self.puzzle else self.lessons.place

    def title(self, t: Catalogue) -> str | None:
        return t.own(self.table.attempt.lesson.title) if self.table else self.lessons.title(t)

    def enter(self, place: str) -> None:
        """Any game's puzzle opens. The one that this tab had open carries on from where it was."""
        self._close()
        for spec in GAMES if place else ():
            if puzzle := shipped(spec).get(place) or Record(self.shell.storage, spec).own.get(place):
                self._open(puzzle)
                self.serving = self.serving if place in shipped(spec) else OWN
                # Back must not give a second go at a puzzle whose answer has just been shown.
                self.counted = any(each.puzzle == place for each in self.record.tries)
            elif place in _playing_well(spec).ids:
                self.lessons.course = _playing_well(spec)
                self.lessons.open(place)
        if place and not self.place:
            self._open_lesson(place)
        held = self._place.get()
        if held and held.bookmark and held.bookmark.lesson == place and (attempt := self._attempt):
            self.serving, self.counted = held.serving, held.counted
            attempt.resume(held.bookmark)

    def _open_lesson(self, id: str) -> None:
        """One of the game's own course, to which a kind of mistake may lead."""
        course = self.lessons.courses.of(self.study.spec)
        if id not in course.ids:
            raise no_such_page()
        self.lessons.course = course
        self.lessons.open(id)

    @property
    def _attempt(self) -> Attempt | None:
        return table.attempt if (table := self.table or self.lessons.table) else None

    def serve(self, shelf: str) -> None:
        shelves = self._shelves()
        self.serving = shelf if shelf in shelves else MIXED
        self._open(next_puzzle(self.record.tries, shelves[self.serving]))

    def _open(self, puzzle: ShelfPuzzle) -> None:
        attempt, onward = Attempt(puzzle.lesson()), lambda: self.serve(self.serving)
        self.table = LessonTable(attempt, self.shell, self._close, onward, "practise")
        self.puzzle, self.counted = puzzle, False

    def _close(self) -> None:
        self.puzzle = self.table = None
        self.lessons.close()

    def update(self) -> None:
        if self.table and self.puzzle:
            self.table.update()
            attempt = self.table.attempt
            if not self.counted and (attempt.solved or attempt.helped):
                self.counted = True
                self.record.tried(self.puzzle, right=not attempt.helped)
        elif not self.lessons.table:
            self.lessons.course = _playing_well(self.study.spec)
        self.lessons.update()
        self.improving.update()
        if (open := self._attempt) and not open.finished:
            self._place.put(_Place(self.serving, open.bookmark, self.counted))

    def _read(self, values: Values) -> None:
        """Saved progress and puzzles, in any mix. A bad file does not stop the others."""
        puzzles, faults, merged = dict[AnySpec, list[ShelfPuzzle]](), [], False
        for file in chosen_files(values):
            try:
                if isinstance(data := parsed(file.read()), dict) and "progress" in data:
                    merge_progress(self.shell.storage, data)
                    merged = True
                else:
                    puzzle = own_puzzle(study := from_json(data))
                    puzzles.setdefault(study.spec, []).append(puzzle)
            except GameError as error:
                faults += [phrase("error-open", name=file.name), *error.causes]
        for spec, own in puzzles.items():
            Record(self.shell.storage, spec).add_own(own)
        if faults:
            raise GameError(*faults)
        count = sum(map(len, puzzles.values()))
        self.shell.tell(phrase("practise-merged") if merged else phrase("practise-added", count=count))

    def _save(self) -> None:
        self.shell.download(
            "pizzabattle-progress.json", saved_progress(self.shell.storage), "application/json"
        )

    def _clear_own(self) -> None:
        """They go to a file first, so that nothing is lost."""
        self._save()
        self.record.clear_own()
        self.shell.tell(phrase("practise-cleared"))

    def draw(self, canvas: Canvas) -> Markup:
        if self.table:
            return self.table.draw(canvas)
        if self.lessons.table:
            return self.lessons.draw(canvas)
        t, shelves, tries = canvas.t, self._shelves(), self.record.tries
        words = el("h2", t("practise-title")), el("p", t("practise-intro" if shelves else "practise-none"))
        start = MIXED in shelves and canvas.button(
            ".pill.main", f"practise {MIXED}", partial(self.serve, MIXED), t("practise-start"), glyph("right")
        )
        themes = (self._theme(canvas, name, shelf, tries) for name, shelf in shelves.items() if name != MIXED)
        picker = el(
            "input", canvas.on_file("open progress", self._read, MOST_BYTES), type="file", multiple=True
        )
        files = (
            canvas.button(".pill", "save progress", self._save, glyph("down"), t("practise-save")),
            el("label.picker.pill", t("practise-open"), picker),
            OWN in shelves
            and canvas.button(".pill.quiet", "clear own", self._clear_own, t("practise-clear")),
        )
        lessons = bool(self.lessons.course.lessons) and not self.given
        return el(
            ".course-map.practise",
            el("header", el("div", words), start),
            not self.given and self.improving.draw(canvas),
            el("ol.themes", themes),
            lessons and (el("h3", t("practise-well")), self.lessons.entries(canvas)),
            el(".buttons", files),
        )

    def _theme(self, canvas: Canvas, name: str, shelf: Sequence[ShelfPuzzle], tries: Sequence[Try]) -> Markup:
        t, ids = canvas.t, {each.id for each in shelf}
        mine = [each for each in tries if each.puzzle in ids]
        solved, again = len({each.puzzle for each in mine if each.right}), len(failed(mine))
        dots = (
            el("u", glyph("tick" if each.right else "no"), cls={"right": each.right})
            for each in mine[-_DOTS:]
        )
        parts = (
            el("b", t(f"theme-{name}"), name != OWN and el("small.grade", t(f"grade-{level(tries, name)}"))),
            el("span", t(f"theme-{name}-text")),
            el(
                "span.tally",
                el("em", t("practise-tally", solved=solved, count=len(shelf), again=again)),
                dots,
            ),
        )
        return el("li", canvas.button("", f"practise {name}", partial(self.serve, name), parts))


@cache
def _playing_well(spec: AnySpec) -> Course:
    folder = spec.load_puzzles().lessons if spec.load_puzzles else None
    return Course(f"{spec.id} played well", shipped_lessons(folder) if folder else [])
