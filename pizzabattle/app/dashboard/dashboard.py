"""An explorer that has the browser's tab to itself: the tab's address and history follow its pages."""

from __future__ import annotations

from functools import partial
from typing import NamedTuple
from urllib.parse import quote, unquote

from markupsafe import Markup

from pizzabattle.ai.computers import USUAL
from pizzabattle.app.app import Screen
from pizzabattle.app.dashboard.autosave import Autosave
from pizzabattle.app.dashboard.links import FollowedLinks
from pizzabattle.app.explorer import Explorer
from pizzabattle.app.router import no_such_page
from pizzabattle.app.shell import Shell
from pizzabattle.cardsets.box import read_cards
from pizzabattle.engine.errors import GameError
from pizzabattle.engine.game import Json
from pizzabattle.i18n.text import catalogue
from pizzabattle.registry import FRONT_DOOR, find_game, games
from pizzabattle.render.canvas import Canvas, Values
from pizzabattle.render.markup import join
from pizzabattle.study.seating import PERSON
from pizzabattle.study.starting import new_game


class Location(NamedTuple):
    hash: str
    title: str
    covered: bool
    """A dialog or the presenter is open, and Back must close it."""


class Dashboard(Screen):
    """`course`, `cards` and `site` are what `pizzabattle serve` was given. `cards` may be the set itself."""

    def __init__(
        self, shell: Shell, course: str | None = None, cards: str | Json | None = None, site: str = ""
    ) -> None:
        served, self._cards_fault = cards if isinstance(cards, dict) else None, None
        try:
            if cards and isinstance(cards, str):
                served = read_cards(find_game(FRONT_DOOR).box, cards)[0]
        except GameError as error:  # The files were sound when the server started, and have since changed.
            self._cards_fault = error
        self.study, self.shell, self.site = new_game(cards=served), shell, site
        self.study.seat([PERSON, USUAL])
        self.explorer = explorer = Explorer(self.study, shell, "home", whole_page=True, course=course)
        self.router, self.followed = (
            explorer.router,
            FollowedLinks(explorer.router, explorer.files, explorer.learn),
        )
        self.autosave = Autosave(self.router, explorer.files, explorer.learn, explorer.editor, self.followed)
        self.browser: Values = {}
        """What the browser said on arrival."""
        self.by_link = False
        """The visitor arrived by a link that this tab had not followed before."""
        self._told: Location | None = None
        self._drafts_told = 0
        if served:
            explorer.own_cards.served[FRONT_DOOR] = served
        explorer.new_games.offered = self.study.document
        explorer.home.recent = lambda canvas: (
            self.autosave.recent.draw(canvas),
            explorer.files.undo_control(canvas),
        )
        explorer.sharing.address = lambda: site or self.browser.get("address", "").partition("?")[0]
        self.router.href = lambda address: f"#{self._hash(address)}"

    def greet(self, browser: Values) -> None:
        self.browser, hash, shell = browser, browser.get("hash", ""), self.shell
        self._told = None
        shell.held.meet(browser)
        shell.drafts.restore(browser.get("drafts", ""))
        shell.tell(self._cards_fault)
        self.autosave.start(browser)
        self.by_link = hash[:1] not in ("", "/") and hash not in (
            self.followed.lesson_link,
            self.followed.table_link,
        )
        refusal = shell.dialog
        try:
            if hash:
                self._open(hash, again=False)
        finally:
            shell.dialog = shell.dialog or refusal

    def visit(self, hash: str, again: bool) -> None:
        here, self._told = self._location(), None
        dismiss = self.router.page.dismiss
        if self.shell.dialog:
            self.shell.close()
            if hash == here.hash:
                return
        if dismiss:
            dismiss()
        if hash != here.hash:
            self._open(hash or "/", again)

    def _open(self, hash: str, again: bool) -> None:
        if not hash.startswith("/"):
            self.followed.follow(hash, again)
            return
        game, _, rest = hash[1:].partition("/")
        game, address = (game, rest) if game in games() else (FRONT_DOOR, hash[1:])
        page, _, place = address.partition("/")
        if (page := page or "home") not in self.router.pages:
            raise no_such_page()
        place = unquote(place.rstrip("/"))
        go = partial(self.router.go, f"{page}/{place}")
        if game == self.study.spec.id:
            go()
        elif self.explorer.new_games.table_is_bare:
            self.explorer.new_games.switch_game(game, go)
        elif page == "rules" and place:  # An address never sweeps a game off the table.
            self.router.go(f"rules/{place}" if "." in place else f"rules/{game}.{place}")
        else:
            go()

    def _hash(self, address: str) -> str:
        if link := self.followed.link_to(address):
            return link
        page, _, place = address.partition("/")
        parts = (
            self.study.spec.id != FRONT_DOOR and self.study.spec.id,
            page != "home" and page,
            quote(place, ""),
        )
        return "/" + "/".join(part for part in parts if part)

    def _location(self) -> Location:
        t, router = catalogue(self.shell.language), self.router
        names = (
            router.page.title(t),
            router.at != "home" and t(f"page-{router.at}"),
            t(f"{self.study.spec.id}-title"),
        )
        covered = bool(self.shell.dialog or router.page.dismiss)
        return Location(self._hash(router.address), " · ".join(name for name in names if name), covered)

    def update(self) -> None:
        self.explorer.update()
        self.autosave.update()
        if self.browser and (now := self._location()) != self._told:
            # The answer to the browser's own move corrects its address, and adds nothing to the history.
            self.shell.do(
                {"navigate": now.hash, "title": now.title, "covered": now.covered, "replace": not self._told}
            )
            self._told = now
        if self._drafts_told != self.shell.drafts.revision:
            self._drafts_told = self.shell.drafts.revision
            self.shell.do({"drafts": self.shell.drafts.to_text()})

    def draw(self, canvas: Canvas) -> Markup:
        return join(self.explorer.draw(canvas), self.autosave.timer(canvas))
