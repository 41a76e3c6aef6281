"""One visitor's explorer: the study, the pages, and the way from one to another."""

from __future__ import annotations

from collections.abc import Mapping
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, Protocol

from markupsafe import Markup

from pizzabattle.core.canvas import Canvas
from pizzabattle.core.game import AnyGame
from pizzabattle.core.study import Study
from pizzabattle.ui.autosave import Autosave
from pizzabattle.ui.files import Files
from pizzabattle.ui.kept import Bookmark
from pizzabattle.ui.new_games import NewGames
from pizzabattle.ui.shell import Shell
from pizzabattle.ui.sitting import Sitting

if TYPE_CHECKING:
    from pizzabattle.teaching.course import Course

# Each is loaded on its first visit, so that the first screen comes quickly.
PAGES = {
    "home": "pizzabattle.ui.home:HomePage",
    "learn": "pizzabattle.ui.learn_page:LearnPage",
    "play": "pizzabattle.ui.play_page:PlayPage",
    "rules": "pizzabattle.ui.rulebook_page:RulebookPage",
    "analyse": "pizzabattle.ui.analysis.page:AnalysePage",
    "teach": "pizzabattle.ui.teach.page:TeachPage",
    "score-pad": "pizzabattle.ui.score_pad_page:ScorePadPage",
    "editor": "pizzabattle.ui.editor_page:EditorPage",
    "cards": "pizzabattle.ui.cards_page:CardsPage",
    "check": "pizzabattle.ui.check_page:CheckPage",
    "lab": "pizzabattle.ui.lab.page:LabPage",
}


class Page(Protocol):
    def __init__(self, visit: Visit) -> None: ...

    def draw(self, canvas: Canvas) -> Markup: ...


class Visit:
    def __init__(self, sitting: Sitting, shell: Shell, page: str, whole_page: bool) -> None:
        self.sitting, self.shell, self.study = sitting, shell, sitting.study
        self.at = page
        self.whole_page = whole_page
        """A dashboard, rather than a widget in a notebook."""
        self.browser: Mapping[str, str] = {}
        """What the browser said on arrival: `language`, `address`, `hash`, and `stored NAME`."""
        self.by_link = False
        """The last arrival followed a link."""
        self.own_course: str | None = None
        """The file or folder that is published in place of the game's course."""
        self.files = Files(sitting, shell, self._check, self._opened)
        self.new_games = NewGames(self)
        self.autosave = Autosave(self)
        self._pages: dict[str, Page] = {}
        self._courses: dict[str, Course] = {}
        shell.look_up = self._look_up

    @property
    def address(self) -> str:
        """Where this page's links lead."""
        return self.browser.get("address", "").partition("?")[0]

    def arrive(self, browser: Mapping[str, str]) -> None:
        """A page has opened, or its address has changed."""
        link, followed = browser.get("hash"), self.browser.get("hash")
        self.browser = browser
        self.shell.meet(browser)
        if not self.whole_page:
            return
        before = self.shell.dialog
        # A reload keeps the address's link, but the visitor has moved on since.
        if kept := self.autosave.start(browser):
            followed = kept.hash
        refusal = None if self.shell.dialog is before else self.shell.dialog
        self.by_link = bool(link) and link != followed
        if link and self.by_link:
            from pizzabattle.ui.following import follow

            follow(self, link)
            self.shell.dialog = self.shell.dialog or refusal

    @property
    def bookmark(self) -> Bookmark | None:
        learn = self.opened_page("learn")
        return learn.bookmark if learn else None

    def reopen(self, bookmark: Bookmark, link: str) -> None:
        """`link` is needed for a walkthrough that came by it."""
        from pizzabattle.ui.following import shelve

        shelve(self, bookmark.lesson, link)
        self.page("learn").reopen(bookmark)

    def share(self) -> None:
        """Offer the link to what is on the table."""
        from pizzabattle.ui.sharing import Sharing

        Sharing(self, self.study).show()

    def course(self, game: AnyGame) -> Course:
        """The course that is served: the teacher's own, or else the game's."""
        from pizzabattle.teaching.course import load_course

        if game.id not in self._courses:
            self._courses[game.id] = load_course(game, self.own_course)
        return self._courses[game.id]

    def _check(self, study: Study) -> None:
        """Refuse a file that the page at hand could not show."""
        if self.at == "teach":
            from pizzabattle.teaching.writing import check_notes

            check_notes(study)

    def _opened(self) -> None:
        """Another study is on the table. A teacher goes on to write on it, and anyone else to play."""
        self._pages.pop("teach", None)
        if self.at == "teach":
            self.page("teach").write()
        else:
            self.go("play")

    def _look_up(self, rule: str) -> None:
        self.shell.close()
        self.page("rules").look_up(rule)
        self.go("rules")

    def go(self, page: str) -> None:
        self.at = page

    def has_page(self, name: str) -> bool:
        return name in PAGES

    def opened_page(self, name: str) -> Any:
        """None until its first visit."""
        return self._pages.get(name)

    def page(self, name: str) -> Any:
        if name not in self._pages:
            page = resolve_name(PAGES[name])(self)
            if name == "learn" and self.own_course:
                page.course = self.course(self.study.game)
            self._pages[name] = page
        return self._pages[name]
