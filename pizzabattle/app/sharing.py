"""Passing a study on: by a link and its QR code where they fit, and otherwise as the file."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache, partial

from markupsafe import Markup

from pizzabattle.app.files import download
from pizzabattle.app.shell import Shell
from pizzabattle.i18n.text import phrase
from pizzabattle.render.canvas import Canvas
from pizzabattle.render.fields import entry
from pizzabattle.render.markup import el, join
from pizzabattle.study.links import MOST_QR_BYTES, is_local, lesson_link, position_of, study_link
from pizzabattle.study.study import Study


@lru_cache(maxsize=8)
def qr_code(address: str, label: str) -> Markup:
    import segno  # Slow to load, and seldom needed.

    rows = [list(row) for row in segno.make_qr(address, error="l").matrix_iter(border=4)]
    dark = "".join(f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, on in enumerate(row) if on)
    return el(
        "svg.qr", el("path", d=dark), viewBox=f"0 0 {len(rows)} {len(rows)}", role="img", aria_label=label
    )


class Sharing:
    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.address: Callable[[], str] | None = None
        """Where links lead. A notebook's address opens no link, and may hold its token."""

    def show(self, study: Study, lesson: str | None = None, whole: bool = False) -> None:
        """`lesson` is the study's id if it is a lesson of the served course."""
        self.studies = {"position": position_of(study), "study": study}
        self.links = {
            "position": study_link(self.studies["position"]),
            "study": lesson_link(lesson) if lesson else study_link(study),
        }
        self.what = "study" if whole else "position"
        self.shell.show(phrase("share-title"), self._draw, ".wide.sharing")

    def _draw(self, canvas: Canvas) -> Markup:
        t, link = canvas.t, self.links[self.what]
        options = {what: t(f"share-{what}") for what in self.links}
        switch = canvas.switch("share", t("share-title"), options, self.what, partial(setattr, self, "what"))
        file = canvas.button(
            ".pill", "share file", partial(download, self.shell, self.studies[self.what]), t("share-file")
        )
        if link is None or not self.address:
            why = t("share-no-link" if self.address else "share-notebook")
            return join(switch, el("p", why), el(".buttons", file))
        address = f"{self.address()}#{link}"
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
