"""The explorer: it makes each page from what that page uses, and draws the bar above them."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cached_property, partial
from typing import TYPE_CHECKING

from markupsafe import Markup

from pizzabattle.app.app import Screen
from pizzabattle.app.board.board import Board
from pizzabattle.app.cards.own_cards import OwnCards
from pizzabattle.app.cards.page import CardsPage
from pizzabattle.app.editor.page import EditorPage
from pizzabattle.app.files import Files
from pizzabattle.app.home import HomePage
from pizzabattle.app.homework.page import HomeworkPage
from pizzabattle.app.learn.page import LearnPage
from pizzabattle.app.learn.welcome import WelcomePage
from pizzabattle.app.play.challenges import Challenges
from pizzabattle.app.play.new_games import NewGames
from pizzabattle.app.play.scorer import Scorer
from pizzabattle.app.practise.page import PractisePage
from pizzabattle.app.record.page import RecordPage
from pizzabattle.app.router import Page, Router
from pizzabattle.app.rules.check_page import CheckPage
from pizzabattle.app.rules.page import RulebookPage
from pizzabattle.app.rules.score_pad_page import ScorePadPage
from pizzabattle.app.sharing import Sharing
from pizzabattle.app.shell import Shell
from pizzabattle.app.teach.page import TeachPage
from pizzabattle.app.unfinished import WorkPage
from pizzabattle.render.canvas import Canvas, Values
from pizzabattle.render.markup import el, join
from pizzabattle.study.challenge import challenge_of
from pizzabattle.study.study import Study
from pizzabattle.teaching.course import Courses
from pizzabattle.teaching.homework.homework import Homework
from pizzabattle.teaching.writing import check_notes

if TYPE_CHECKING:
    from pizzabattle.app.analyse.page import AnalysePage
    from pizzabattle.app.play.page import PlayPage

NAV = ("class", "learn", "practise", "play", "analyse", "teach", "rules")
_WITHOUT_TABLE = ("home", "welcome", "class", "learn", "practise", "homework", "rules", "score-pad")
"""The pages that show nothing of the study on the table."""


class Explorer(Screen):
    """It has the pages that the shell's host lists."""

    def __init__(self, study: Study, shell: Shell) -> None:
        self.study, self.shell = study, shell
        self.board = board = Board(study, shell.runner)
        self.router = router = Router(shell.host.first, self._pages(), shell.host.href)
        self.files = files = Files(board, shell, self._check, self._opened, self._take_homework)
        self.sharing, self.courses = Sharing(shell), Courses(shell.host.course)
        self.own_cards = own_cards = OwnCards(study, shell)
        self.new_games = new_games = NewGames(board, shell, router, files, own_cards)
        reopen = partial(files.replace, then=partial(router.go, "analyse/review"))
        self.practise, self.homework = PractisePage(study, shell, reopen=reopen), HomeworkPage(shell)
        self.scorer = Scorer(study, shell)
        self.challenges = Challenges(board, shell, self.scorer, self.sharing)
        self.home = HomePage(router, files, new_games, self.homework.kept)
        self.welcome = WelcomePage(shell, router, new_games)
        self.learn = LearnPage(study, shell, self.courses, new_games.choose, shell.host.href)
        self.teach = TeachPage(study, shell, files, self.sharing, self.courses, new_games.choose)
        self.editor = EditorPage(board, router.go, files, own_cards.choices)
        self.rules = RulebookPage(board, shell, router, files, own_cards)
        self._cards = CardsPage(own_cards, shell, new_games.choose)
        self._legality, self._score_pad = CheckPage(study, shell), ScorePadPage(study, shell)
        self._record = RecordPage(board, shell, router, files, own_cards)
        self._document, self._greeted = study.document, False

    def _pages(self) -> dict[str, Callable[[], Page]]:
        every: dict[str, Callable[[], Page]] = {
            "home": lambda: self.home,
            "welcome": lambda: self.welcome,
            "learn": lambda: self.learn,
            "practise": lambda: self.practise,
            "homework": lambda: self.homework,
            "play": lambda: self._play,
            "analyse": lambda: self._analyse,
            "teach": lambda: self.teach,
            "rules": lambda: self.rules,
            "editor": lambda: self.editor,
            "record": lambda: self._record,
            "check": lambda: self._legality,
            "score-pad": lambda: self._score_pad,
            "cards": lambda: self._cards,
            "lab": lambda: self._lab,
        }
        return {name: every[name] for name in self.shell.host.pages} | dict(self.shell.host.own_pages)

    @property
    def work_pages(self) -> Mapping[str, WorkPage]:
        return {"editor": self.editor, "learn": self.learn}

    # The first screen does without these pages, and the numpy that the last two load.

    @cached_property
    def _play(self) -> PlayPage:
        from pizzabattle.app.play.page import PlayPage

        return PlayPage(self.board, self.shell, self.router, self.new_games.choose, self.challenges)

    @cached_property
    def _analyse(self) -> AnalysePage:
        from pizzabattle.app.analyse.page import AnalysePage

        return AnalysePage(
            self.board,
            self.shell,
            self.router,
            self.files,
            self.editor.edit,
            self.scorer.job,
            self._after_review,
            lambda: self.new_games.table_is_bare,
        )

    def _after_review(self, canvas: Canvas) -> Markup:
        has_games = "practise" in self.router.pages and bool(self.scorer.history.finished)
        games = partial(self.shell.go, "practise/")
        return join(
            self.challenges.control(canvas, ".link"),
            has_games and canvas.button(".link", "my games", games, canvas.t("games-title")),
        )

    @cached_property
    def _lab(self) -> Page:
        from pizzabattle.app.lab.page import LabPage

        return LabPage(self.board, self.shell, self.router, self.files, self.own_cards)

    def _take_homework(self, homework: Homework) -> None:
        """A teacher goes on to mark it, and anyone else to do it."""
        teaching = self.router.at == "teach"
        (self.teach.homework if teaching else self.homework).kept.keep(homework)
        self.router.go(f"teach/homework-{homework.id}" if teaching else f"homework/{homework.id}")

    def _check(self, study: Study) -> None:
        """Refuse a file that the page at hand could not show."""
        if self.router.at == "teach":
            check_notes(study)

    def _opened(self, from_file: bool) -> None:
        """Another study is on the table. A teacher writes on it, and an analyst stays with a file."""
        self._follow_study()
        onward = {"teach": "teach/write", "analyse": "analyse/moves" if from_file else "play"}
        # Either page would count as help with a challenge that is still to be played.
        to_play = challenge_of(self.study) and self.study.to_move
        self.router.go("play" if to_play else onward.get(self.router.at, "play"))

    def _follow_study(self) -> None:
        was, self._document = self._document, self.study.document
        if was is not self._document:
            self.teach.reset()
            if was.spec is not self.study.spec:
                self.learn.leave_game()
                self.rules.leave_game()

    def greet(self, browser: Values) -> None:
        self._greeted = True

    def _keep_score(self) -> None:
        """Not before the browser has said what it keeps, since that would be written over."""
        at, bare = self.router.at, self.new_games.table_is_bare
        if at == "analyse":  # With a bare table, its front shows only the ways to get a position.
            helped = (
                not bare or bool(self._analyse.place) or self._analyse.board.seating.viewpoint is not None
            )
        else:
            helped = self._play.advising if at == "play" else at in ("editor", "teach") and not bare
        if self._greeted and (helped or at == "play" or not bare):
            self.scorer.update(helped, bare)

    def turn_page(self) -> None:
        """Go to the page that a control has asked the shell for."""
        if address := self.shell.take_wanted():
            self.router.go(address)

    def update(self) -> None:
        self._follow_study()
        self.turn_page()
        self._keep_score()
        self.router.page.update()

    def draw(self, canvas: Canvas) -> Markup:
        t, whole = canvas.t, self.shell.host.whole_page
        page = el(".page", self.router.page.draw(canvas), data_page=self.router.at, role=whole and "main")
        troubles = (
            whole and el("p.trouble.lost-line", t("lost-page"), role="alert"),
            el("p.trouble.not-kept-line", t("kept-failed"), role="alert"),
            el("p.trouble.not-stored-line", t("stored-failed"), role="alert"),
        )
        # Until the browser has told its address, this may be the wrong page in the wrong language.
        looks = {"whole-page": whole, "unmet": whole and not self.shell.has_met}
        return el(".explorer", troubles, self._awning(canvas), page, cls=looks)

    def _awning(self, canvas: Canvas) -> Markup:
        router, t, button = self.router, canvas.t, canvas.button

        def link(page: str) -> Markup:
            here = page == router.at and "page"
            # On a lesson or a rule, its page's name leads to the list of them.
            address = (
                f"{page}/"
                if here
                and (page in ("learn", "practise", "rules") or (page == "teach" and self.teach.at_homework))
                else page
            )
            return router.link(canvas, "", f"go {page}", address, t(f"page-{page}"), aria_current=here)

        logo = (
            el("svg", el("use", href="#pb-logo"), aria_hidden=True),
            el("span", "Pizza", el("em", "Battle")),
        )
        title = el("h1", router.link(canvas, "", "go home", "home", logo, aria_label="PizzaBattle"))
        pages = el("nav", (link(page) for page in NAV if page in router.pages), aria_label=t("page-label"))
        has_game = not (self.new_games.table_is_bare and router.at in _WITHOUT_TABLE)
        share = partial(self.sharing.show, self.study, instead=self.challenges.control)
        actions = (
            button("", "new game", self.new_games.choose, t("new-game")),
            has_game and button("", "players", self.new_games.reseat, t("players")),
            self.files.open_control(canvas),
            has_game and button("", "save", self.files.save, t("save")),
            has_game and button("", "share table", share, t("share-title")),
        )
        return el(
            "header.awning",
            title,
            pages,
            el(".file", not router.page.has_own_games and actions),
            self.shell.language_buttons(canvas),
        )
