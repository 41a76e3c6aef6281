"""An explorer that has the browser's tab to itself: the tab's address and history follow its pages."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from urllib.parse import quote, unquote

from markupsafe import Markup
from msgspec import structs

from pizzabattle.ai.computers import USUAL
from pizzabattle.ai.tasks import Runner
from pizzabattle.app.app import Screen
from pizzabattle.app.dashboard.autosave import Autosave
from pizzabattle.app.dashboard.links import FollowedLinks
from pizzabattle.app.effects import Navigate
from pizzabattle.app.explorer import Explorer
from pizzabattle.app.host import EVERY_PAGE, Host
from pizzabattle.app.kiosk.stand import Stand
from pizzabattle.app.router import no_such_page
from pizzabattle.app.shell import Shell
from pizzabattle.cardsets.box import read_cards
from pizzabattle.engine.errors import GameError
from pizzabattle.i18n.text import catalogue
from pizzabattle.registry import FRONT_DOOR, find_game, games
from pizzabattle.render.canvas import Canvas, Values
from pizzabattle.render.markup import join
from pizzabattle.study.seating import PERSON
from pizzabattle.study.starting import new_game
from pizzabattle.teaching.course import has_guided_game

VISITOR = Host(pages=EVERY_PAGE)
STAND = "kiosk"


class Dashboard(Screen):
    """To what its `host` offers it adds the tab's addresses, and the studies that the browser keeps."""

    def __init__(self, runner: Runner, host: Host = VISITOR) -> None:
        served, self._cards_fault = host.cards, None
        try:
            served = read_cards(find_game(FRONT_DOOR).box, served)[0] if isinstance(served, str) else served
        except GameError as error:  # The files were sound when the server started, and have since changed.
            served, self._cards_fault = None, error
        here = host.address or (lambda: self.browser.get("address", "").partition("?")[0])
        in_tab = replace(
            host,
            whole_page=True,
            own_tab=True,
            cards=served,
            address=lambda: host.site or here(),
            href=lambda address: f"#{self._hash(address)}",
            recent=lambda canvas, page: self.autosave.recent.draw(canvas, page),
        )
        self.study, self.shell = new_game(cards=served), Shell(runner, host=in_tab)
        self.study.seat([PERSON, USUAL])
        self.explorer = explorer = Explorer(self.study, self.shell)
        self.router = explorer.router
        self.followed = FollowedLinks(self.router, explorer.files, explorer.learn)
        self.autosave = Autosave(explorer, self.followed)
        self.browser: Values = {}
        """What the browser said on arrival."""
        self.by_link = False
        """The visitor arrived by a link that this tab had not followed before."""
        self._told: Navigate | None = None
        self.stand: Stand | None = None
        """While there is one it has the whole page, and the explorer and its autosave rest."""

    def greet(self, browser: Values) -> None:
        self.browser, hash, shell = browser, browser.get("hash", ""), self.shell
        self._told = None
        self.explorer.greet(browser)
        if self._serve_stand(hash):
            return
        shell.tell(self._cards_fault)
        self.autosave.start()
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
        # A visitor's Back stays at the stand. Its owner leaves by typing an address.
        if (self.stand and again) or self._serve_stand(hash):
            return
        self.autosave.start()
        dismiss = self.router.page.dismiss
        if self.shell.dialog:
            self.shell.close()
            if hash == here.navigate:
                return
        if dismiss:
            dismiss()
        if hash != here.navigate:
            self._open(hash or "/", again)

    def _serve_stand(self, hash: str) -> bool:
        """Put up the stand if that is the address, and otherwise take it down. A classroom has none."""
        if self.stand:
            self.stand.reset()
        game, page = _game_and_address(hash.rstrip("/"))
        spec = find_game(game)
        wanted = page == STAND and has_guided_game(spec) and not self.shell.host.own_pages
        self.stand = Stand(spec, self.shell) if wanted else None
        if wanted:
            self.shell.close()
        return wanted

    def _open(self, hash: str, again: bool) -> None:
        if not hash.startswith("/"):
            self.followed.follow(hash, again)
            return
        game, address = _game_and_address(hash)
        page, _, place = address.partition("/")
        if (page := page or "home") not in self.router.pages:
            raise no_such_page()
        place = unquote(place.rstrip("/"))
        go = partial(self.router.go, f"{page}/{place}")
        if game == self.study.spec.id or (page == "welcome" and place):
            go()
        elif self.explorer.new_games.table_is_bare:
            self.explorer.new_games.switch_game(game, go)
        elif page == "welcome":  # An address never sweeps a game off the table.
            self.router.go(f"welcome/{game}")
        elif page == "rules" and place:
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

    def _location(self) -> Navigate:
        t, router = catalogue(self.shell.language), self.router
        if self.stand:
            game = self.stand.spec.id
            hash = f"/{STAND}" if game == FRONT_DOOR else f"/{game}/{STAND}"
            return Navigate(hash, t(f"{game}-title"), covered=True)
        names = (
            router.page.title(t),
            router.at != "home" and t(f"page-{router.at}"),
            t(f"{self.study.spec.id}-title"),
        )
        covered = bool(self.shell.dialog or router.page.dismiss)
        return Navigate(self._hash(router.address), " · ".join(name for name in names if name), covered)

    def update(self) -> None:
        if self.stand:
            self.stand.update()
        else:
            self.explorer.update()
            self.autosave.update()
        if self.browser and (now := self._location()) != self._told:
            # The answer to the browser's own move corrects its address, and adds nothing to the history.
            self.shell.do(structs.replace(now, replace=not self._told))
            self._told = now

    def draw(self, canvas: Canvas) -> Markup:
        if self.stand:
            return self.stand.draw(canvas)
        return join(self.explorer.draw(canvas), self.autosave.timer(canvas))


def _game_and_address(hash: str) -> tuple[str, str]:
    game, _, rest = hash[1:].partition("/")
    return (game, rest) if game in games() else (FRONT_DOOR, hash[1:])
