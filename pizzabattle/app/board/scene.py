"""From a board to the scene that a game draws: the view, and the controls that are not the game's own."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from markupsafe import Markup

from pizzabattle.app.board.board import Board
from pizzabattle.app.board.rule_card import show_rule
from pizzabattle.app.shell import Shell
from pizzabattle.engine.game import View
from pizzabattle.engine.secrets import ALL_CARDS
from pizzabattle.i18n.text import Phrase, phrase
from pizzabattle.render.canvas import Canvas
from pizzabattle.render.markup import el, glyph, join, mark
from pizzabattle.render.scene import Scene
from pizzabattle.study.study import Study


def scene_of(canvas: Canvas, board: Board, shell: Shell, **more: Any) -> Scene[View]:
    """`more` overrides fields of the scene."""
    study = board.study
    scene = Scene.of(canvas, study.game, study.node, board.viewer, cast=board.cast)
    scene.view, scene.events = board.remembered(study.node, scene.view, scene.events)
    scene.near, scene.acting, scene.picks = board.near, board.acting, board.seating.picks
    scene.on_move, scene.aids, scene.on_aid = board.play, board.seating.aids, board.use_aid
    scene.on_rule = partial(show_rule, shell, study)
    scene.waiting = partial(_waiting, scene, board)
    if "viewpoints" not in more:
        scene.viewpoints = _viewpoints(scene, board, shell)
    vars(scene).update(more)
    return scene


def withholding(study: Study, scene: Scene[View]) -> bool:
    """Whether a page must keep from recalling earlier moves' cards, or reasoning aloud from them."""
    return bool(study.spec.aids and study.spec.aids.withholds(scene.view, scene.aids))


def _viewpoints(scene: Scene[View], board: Board, shell: Shell) -> Markup:
    def look(viewer: int) -> None:
        if viewer != board.own_viewer and viewer != board.viewer and board.rivals_at_screen:
            text = (
                phrase("look-all") if viewer == ALL_CARDS else phrase("look-seat", **board.cast.about(viewer))
            )
            shell.show(phrase("look-title"), partial(ask_first, shell, text, partial(board.look, viewer)))
        else:
            board.look(viewer)

    seats = {seat: scene.say("view-of", seat, seats=len(board.seats)) for seat in board.seats}
    options = seats | {ALL_CARDS: scene.t("view-all")}
    return scene.canvas.switch("view", scene.t("view-label"), options, board.viewer, look)


def ask_first(shell: Shell, text: Phrase, show: Callable[[], object], canvas: Canvas) -> Markup:
    """A dialog before something shows a rival's cards."""

    def look() -> None:
        shell.close()
        show()

    t = canvas.t
    buttons = (
        canvas.button(".pill.main", "stay", shell.close, t("cancel")),
        canvas.button(".pill", "look", look, glyph("eye"), t("look-anyway")),
    )
    return join(el("p", t.say(text)), el(".buttons", buttons))


def _waiting(scene: Scene[View], board: Board, seat: int) -> Markup | None:
    button, t = scene.canvas.button, scene.t
    if seat in board.deciding and not board.forgetting:
        return button(
            ".pill.main", f"sit {seat}", partial(board.hand_over, seat), scene.say("show-hand", seat)
        )
    if board.autoplay.running and not board.forgetting:
        return el("p.thinking", el("i"), el("i"), el("i"), aria_hidden=True)
    if following := board.study.node.next:
        step = partial(board.autoplay.step_to, following)
        past = board.forgetting and el("p.soft", t("past-covered"))
        return join(past, button(".pill.main", "see next", step, t("see-next"), glyph("next")))
    return button(".pill.main", "carry on", board.autoplay.run, glyph("play"), t("carry-on"))


def peeking(scene: Scene[View], board: Board) -> Markup | None:
    """Says so whenever the screen shows more, or other, than the player knows."""
    if board.seating.viewpoint is None or board.seating.viewpoint == board.own_viewer:
        return None
    text = (
        scene.t("peeking-all")
        if board.seating.viewpoint == ALL_CARDS
        else scene.say("peeking-seat", board.seating.viewpoint)
    )
    hide = partial(board.look, board.own_viewer)
    return el(
        "p.peeking",
        glyph("eye"),
        el("span", text),
        scene.canvas.button(".link", "stop peeking", hide, scene.t("peeking-stop")),
    )


def curtain(scene: Scene[View], board: Board) -> Markup | None:
    """Behind it the table is drawn as an onlooker sees it, so there is nothing to glimpse."""
    if (seat := board.curtain) is None:
        return None
    lift = scene.canvas.button(
        ".pill.main", f"lift {seat}", partial(board.hand_over, seat), scene.say("curtain-lift", seat)
    )
    title, node = scene.say("curtain-title", seat), board.study.node
    # The end of a side line is no turn of the game's, so whoever stepped here needs a way out.
    game_on = board.study.chapter.start.main_line()[-1]
    to = node.parent if node is game_on else game_on
    words = scene.t("curtain-back" if node is game_on else "curtain-main-line")
    back = to and scene.canvas.button(".link", "curtain back", partial(board.autoplay.step_to, to), words)
    parts = el("h2", mark(seat), title), el("p", scene.t("curtain-text")), lift
    # Passing the screen here would show the rival the supposer's real cards.
    ended = el("h2", scene.t("supposed-notice")), el("p", scene.t("curtain-supposed"))
    return el(
        ".curtain",
        el("div", ended if node.supposition else parts, back),
        role="alert",
    )
