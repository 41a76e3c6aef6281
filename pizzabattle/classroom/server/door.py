"""The way into a room, and the page for those who are turned away."""

from __future__ import annotations

import gzip
import secrets

from markupsafe import Markup
from voila.tornado.handler import TornadoVoilaHandler

from pizzabattle.classroom.joining import join_addresses
from pizzabattle.classroom.kept_rooms import PAUSED_DAYS
from pizzabattle.classroom.pages.room_page import invitation
from pizzabattle.classroom.server.visitors import KEY, VISITOR, cookie_name, signed
from pizzabattle.i18n.text import LANGUAGES, Catalogue, catalogue, spoken
from pizzabattle.render.markup import el

_STYLE = Markup(
    "body{max-width:26em;margin:12vh auto;padding:0 20px;background:#f4e9d3;color:#2b1d14;"
    "font:18px/1.4 system-ui}h1{margin:1.4em 0 0;color:#b3261e;font:700 26px Georgia,serif}"
    "input,button{margin:0 6px 6px 0;padding:9px 14px;border:1px solid;border-radius:10px;font:inherit}"
)


class Entrance(TornadoVoilaHandler):  # type: ignore[misc]
    """`/CODE` is the dashboard, and `/CODE?key=KEY` makes the browser the teacher's."""

    async def get(self, path: str = "") -> None:
        room, admission = self.kernel_manager.room, self.kernel_manager.admission
        code, typed = room.door.code, self.get_query_argument("code", path)
        if not secrets.compare_digest("".join(typed.lower().strip("/").split()).encode(), code.encode()):
            return self._turn_away(403, "wrong-code" if typed else "code")
        if (key := self.get_query_argument("key", None)) is not None:
            if not room.unlock(key):
                return self._turn_away(403, "wrong-key")
            self._keep("key", key)
        # A seat goes only to a browser that will be known again, or each retry would take another.
        visitor, tested = signed(self, "visitor"), "cookie" in self.request.query_arguments
        if not visitor and tested:
            return self._turn_away(403, "cookies")
        self._keep("visitor", visitor or secrets.token_hex(16))
        # The key leaves the address bar, which a projector shows.
        if key or path != code or tested or not visitor:
            self.redirect(f"{self.base_url}{code}{'' if visitor else '?cookie'}")
            return None
        key = signed(self, "key")
        if not room.unlock(key) and not admission.admit(visitor):
            return self._turn_away(503, "full")
        if self.settings["pupils_page"] and not room.unlock(key):
            return self._send_zipped(self.settings["pupils_page"](self._spoken))
        self.request.headers[VISITOR], self.request.headers[KEY] = visitor, key
        # A few at a time: all at once, each would start so slowly that Voila gave up on it.
        async with self.settings["starting"]:
            if not self.request.connection.stream.closed():
                await super().get()
        return None

    def invitation(self, t: Catalogue) -> str:
        """The way in, for the teacher of a class that is served a notebook, which has no Class page."""
        room = self.kernel_manager.room
        if not room.unlock(signed(self, "key")):
            return ""
        way_in = invitation(t, next(iter(join_addresses(room.door))))
        return str(el("details.class-door", el("summary", t("room-title")), way_in, open=True))

    def _send_zipped(self, page: bytes) -> None:
        if "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
        else:
            page = gzip.decompress(page)
        self.set_header("Cache-Control", "no-cache")
        self.finish(page)

    @property
    def _spoken(self) -> Catalogue:
        return spoken(self.request.headers.get("Accept-Language", ""))

    def _keep(self, name: str, value: str) -> None:
        days = 1 if name == "key" else PAUSED_DAYS  # A player comes back to their seat in a paused game.
        self.set_signed_cookie(
            cookie_name(self, name), value, expires_days=days, httponly=True, samesite="Lax"
        )

    def _turn_away(self, status: int, why: str) -> None:
        """In every language, the browser's first."""
        first = self._spoken
        others = [catalogue(language) for language in LANGUAGES if language != first.language]
        told = [
            el("section", el("h1", t(f"door-{why}")), el("p", t(f"door-{why}-text")), lang=t.language)
            for t in (first, *others)
        ]
        field = el("input", name="code", size=10, autocapitalize="none", aria_label=first("door-code"))
        if why == "cookies":
            field = el("input", type="hidden", name="code", value=self.kernel_manager.room.door.code)
        form = why.endswith(("code", "cookies")) and el(
            "form", field, el("button", first("door-enter")), action=self.base_url
        )
        head = (
            el("meta", charset="utf-8"),
            el("meta", name="viewport", content="width=device-width"),
            why == "full" and el("meta", http_equiv="refresh", content=20),
            el("title", "PizzaBattle"),
            el("style", _STYLE),
        )
        body = el("body", el("main", told[0], form, told[1:]))
        self.set_status(status)
        self.set_header("Pizzabattle-Door", why)  # An open page then knows that it is no proxy that answers.
        self.finish(f"<!doctype html>{el('html', el('head', head), body, lang=first.language)}")
