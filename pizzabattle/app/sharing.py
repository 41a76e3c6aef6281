"""Passing a study on: by a link and its QR code where they fit, and otherwise as the file."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache, partial

from markupsafe import Markup

from pizzabattle.app.files import download
from pizzabattle.app.shell import Drawing, Shell
from pizzabattle.engine.errors import GameError
from pizzabattle.engine.notes import Note
from pizzabattle.i18n.text import phrase
from pizzabattle.render.canvas import Canvas
from pizzabattle.render.fields import entry
from pizzabattle.render.markup import el, join
from pizzabattle.study.links import MOST_QR_BYTES, is_local, lesson_link, position_of, study_link
from pizzabattle.study.study import Study
from pizzabattle.teaching.lesson import Lesson
from pizzabattle.teaching.writing import is_walkthrough

LONGEST_ATTACHED = 2024
"""Letters of a link that Google Classroom takes."""


@lru_cache(maxsize=8)
def qr_code(address: str, label: str) -> Markup:
    import segno  # Slow to load, and seldom needed.

    rows = [list(row) for row in segno.make_qr(address, error="l").matrix_iter(border=4)]
    dark = "".join(f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, on in enumerate(row) if on)
    return el(
        "svg.qr", el("path", d=dark), viewBox=f"0 0 {len(rows)} {len(rows)}", role="img", aria_label=label
    )


def fault_for_pupils(study: Study) -> GameError | None:
    """Why a learner could not take the study's steps."""
    try:
        Lesson("", study, handing_out=True)
    except GameError as error:
        return error
    return None


def _as_walkthrough(study: Study) -> Study:
    """A link with comments alone opens on the table. A note that leaves nothing out marks it as steps."""
    if is_walkthrough(study):
        return study
    marked = study.copy()
    marked.put_note(marked.chapters[0].start, Note(untaught=()))
    return marked


class Sharing:
    def __init__(self, shell: Shell) -> None:
        self.shell = shell

    def show(
        self,
        study: Study,
        lesson: str | None = None,
        whole: bool = False,
        taught: bool = False,
        instead: Drawing = lambda canvas: None,
    ) -> None:
        """`lesson` is the study's id in the served course, if it has one. `taught` ones open as steps.

        `instead` draws another way to pass it on.
        """
        linked = _as_walkthrough(study) if taught else study
        self.fault = fault_for_pupils(linked) if is_walkthrough(linked) else None
        self.studies = {"position": position_of(study), "study": study}
        self.links = {
            "position": study_link(self.studies["position"]),
            "study": lesson_link(lesson) if lesson else study_link(linked),
        }
        self.what = "study" if whole else "position"
        self.shell.show(
            phrase("share-title"), lambda canvas: (instead(canvas), self._draw(canvas)), ".wide.sharing"
        )

    def _draw(self, canvas: Canvas) -> Markup:
        t, link = canvas.t, self.links[self.what]
        options = {what: t(f"share-{what}") for what in self.links}
        switch = canvas.switch("share", t("share-title"), options, self.what, partial(setattr, self, "what"))
        file = canvas.button(
            ".pill", "share file", partial(download, self.shell, self.studies[self.what]), t("share-file")
        )
        if self.fault and self.what == "study":
            why = el("p", t("share-faulty"), " ", self.fault.tell(t), role="alert")
            return join(switch, why, el(".buttons", file))
        return self.offer(canvas, link, file, switch, "share-secrets")

    def show_link(self, link: str | None, save: Callable[[], object]) -> None:
        """For homework."""

        def draw(canvas: Canvas) -> Markup:
            file = canvas.button(".pill", "share file", save, canvas.t("share-file"))
            return self.offer(canvas, link, file, None, "homework-secrets")

        self.shell.show(phrase("share-title"), draw, ".wide.sharing")

    def offer(
        self, canvas: Canvas, link: str | None, file: Markup, switch: Markup | None, caution: str
    ) -> Markup:
        t, leads_to = canvas.t, self.shell.host.address
        if link is None or not leads_to:
            why = el("p", t("share-no-link" if leads_to else "share-notebook"))
            return join(switch, why, el(".buttons", file))
        address = f"{leads_to()}#{link}"
        fits = len(address.encode()) <= MOST_QR_BYTES
        copied = partial(self.shell.tell, phrase("share-copied"))
        words = el(
            ".stacked",
            switch,
            entry(t("share-link"), "link", address, readonly=True, data_copied=True),
            not fits and el("p.comment", t("share-no-code")),
            len(address) > LONGEST_ATTACHED and el("p.comment", t("share-long", most=LONGEST_ATTACHED)),
            is_local(address) and el("p.comment", t("share-local")),
            el("p.soft", t(caution)),
            el(
                ".buttons",
                file,
                canvas.button(".pill.main", "copy link", copied, t("share-copy"), data_browser="copy"),
            ),
        )
        return el(".share", fits and qr_code(address, t("share-code")), words)
