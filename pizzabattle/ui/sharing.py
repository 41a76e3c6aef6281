"""Passing a study on: by a link and its QR code where they fit, and otherwise as the file."""

from __future__ import annotations

from functools import lru_cache, partial
from typing import TYPE_CHECKING

import segno
from markupsafe import Markup

from pizzabattle.core.canvas import Canvas
from pizzabattle.core.fields import entry
from pizzabattle.core.markup import el, join
from pizzabattle.core.study import Study
from pizzabattle.core.text import phrase
from pizzabattle.teaching.links import MOST_QR_BYTES, is_local, lesson_link, position_of, study_link
from pizzabattle.ui.files import download

if TYPE_CHECKING:
    from pizzabattle.ui.visit import Visit


@lru_cache(maxsize=8)
def qr_code(address: str, label: str) -> Markup:
    rows = [list(row) for row in segno.make_qr(address, error="l").matrix_iter(border=4)]
    dark = "".join(f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, on in enumerate(row) if on)
    return el(
        "svg.qr", el("path", d=dark), viewBox=f"0 0 {len(rows)} {len(rows)}", role="img", aria_label=label
    )


class Sharing:
    """The dialog for one study. `lesson` is its id if it is a lesson of the served course."""

    def __init__(self, visit: Visit, study: Study, lesson: str | None = None, whole: bool = False) -> None:
        self.visit, self.shell = visit, visit.shell
        self.studies = {"position": position_of(study), "study": study}
        self.links = {
            "position": study_link(self.studies["position"]),
            "study": lesson_link(lesson) if lesson else study_link(study),
        }
        self.what = "study" if whole else "position"

    def show(self) -> None:
        self.shell.show(phrase("share-title"), self._draw, ".wide.sharing")

    def _draw(self, canvas: Canvas) -> Markup:
        t, link = canvas.t, self.links[self.what]
        options = {what: t(f"share-{what}") for what in self.links}
        switch = canvas.switch("share", t("share-title"), options, self.what, partial(setattr, self, "what"))
        file = canvas.button(
            ".pill", "share file", partial(download, self.shell, self.studies[self.what]), t("share-file")
        )
        # A notebook's address opens no link, and may hold its token.
        if link is None or not self.visit.whole_page:
            why = t("share-no-link" if self.visit.whole_page else "share-notebook")
            return join(switch, el("p", why), el(".buttons", file))
        address = f"{self.visit.address}#{link}"
        fits = len(address.encode()) <= MOST_QR_BYTES
        copied = partial(self.shell.tell, phrase("share-copied"))
        words = el(
            ".stacked",
            switch,
            entry(t("share-link"), "link", address, readonly=True, data_copied=True),
            not fits and el("p.comment", t("share-no-code")),
            is_local(address) and el("p.comment", t("share-local")),
            el("p.soft", t("share-secrets")),
            el(
                ".buttons",
                file,
                canvas.button(".pill.main", "copy link", copied, t("share-copy"), data_browser="copy"),
            ),
        )
        return el(".share", fits and qr_code(address, t("share-code")), words)
