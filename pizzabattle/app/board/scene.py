"""From a board to the scene that a game draws: the view, and the controls that are not the game's own."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from markupsafe import Markup

from pizzabattle.app.board.beliefs import show_beliefs
from pizzabattle.app.board.board import Board
from pizzabattle.app.board.news import news
from pizzabattle.app.board.rule_card import show_rule
from pizzabattle.app.shell import Option, Shell
from pizzabattle.engine.game import View
from pizzabattle.engine.secrets import ALL_CARDS, ONLOOKER
from pizzabattle.i18n.text import Phrase, phrase
from pizzabattle.render.canvas import Canvas
from pizzabattle.render.markup import el, glyph, join, mark
from pizzabattle.render.scene import Scene, whereabouts
from pizzabattle.study.seating import Seating
from pizzabattle.study.study import Study


def scene_of(canvas: Canvas, board: Board, shell: Shell, **more: Any) -> Scene[View]:
    """`more` overrides fields of the scene."""
    study = board.study
    scene = Scene.of(canvas, study.game, study.node, board.viewer, cast=board.cast)
    view, events = board.remembered(study.node, scene.view, scene.events)
    if "viewpoints" not in more:
        more["viewpoints"] = _viewpoints(scene, board, shell)
    usual = {
        "view": view,
        "events": events,
        "near": board.near,
        "acting": board.acting,
        "picks": board.playback.picks,
        "aids": board.seating.aids,
        "on_move": board.play,
        "on_moves": board.play,
        "news": partial(news, board),
        "on_aid": board.use_aid,
        "on_rule": partial(show_rule, shell, study),
        "on_show": lambda seat: turn_to(board, shell, board.showing(seat)),
        "on_unseen": partial(show_beliefs, board, shell),
        "stand_by": partial(_stand_by, board),
    }
    if (pointed := study.table.playback.pointed) and pointed[0] is study.node:
        usual["lit"] = pointed[1]
    if study.node in board.playback.followed_on and study.node.parent:
        earlier = study.node.parent.seen_events(study.game, board.viewer)
        usual |= {"earlier": earlier, "whereabouts": whereabouts(study.node, 2)}
    return scene.but(**usual | more)


def turn_to(board: Board, shell: Shell, seating: Seating, then: Callable[[], object] = lambda: None) -> None:
    """Change who has the screen, who plays or whose cards show. It asks first if that gives a secret away."""

    def turn() -> None:
        board.reseat(seating)
        then()

    if warning := board.warning(seating):
        ask_before_showing(shell, warning, turn)
    else:
        turn()


def ask_before_showing(shell: Shell, warning: Phrase, show: Callable[[], object]) -> None:
    shell.confirm(phrase("look-title"), warning, Option("look", phrase("look-anyway"), show, ".pill"))


def show_hand(scene: Scene[View], seat: int, style: str) -> Markup:
    return scene.canvas.button(
        style, f"sit {seat}", partial(scene.on_show, seat), scene.say("show-hand", seat)
    )


def withholding(study: Study, scene: Scene[View]) -> bool:
    """Whether a page must keep from recalling earlier moves' cards, or reasoning aloud from them."""
    return bool(study.spec.aids and study.spec.aids.withholds(scene.view, scene.aids))


def _viewpoints(scene: Scene[View], board: Board, shell: Shell) -> Markup | None:
    if board.seating.way == "apart":
        return None
    seats = {seat: scene.say("view-of", seat, seats=len(board.seats)) for seat in board.seats}
    options = seats | {ALL_CARDS: scene.t("view-all")}

    def look(viewer: int) -> None:
        turn_to(board, shell, board.looking(viewer))

    return scene.canvas.switch("view", scene.t("view-label"), options, board.viewer, look)


def _stand_by(board: Board, scene: Scene[View], seat: int) -> Markup | None:
    """What stands in place of the controls of a seat that must decide, but is not acting."""
    button, t, following = scene.canvas.button, scene.t, board.study.node.next
    may_sit = seat in board.sight.deciding and not board.forgetting and board.seating.way != "apart"
    # Someone who has stepped back to see what a rival did wants the next move, and not that rival's hand.
    if may_sit and not (following and board.sight.rivals):
        return show_hand(scene, seat, ".pill.main")
    if board.autoplay.running and not board.forgetting and not may_sit:
        return el("p.thinking", el("i"), el("i"), el("i"), aria_hidden=True)
    if following:
        step = partial(board.autoplay.step_to, following)
        past = board.forgetting and el("p.soft", t("past-covered"))
        onward = button(".pill.main", "see next", step, t("see-next"), glyph("next"))
        return join(past, onward, may_sit and show_hand(scene, seat, ".pill.quiet"))
    return button(".pill.main", "carry on", board.autoplay.run, glyph("play"), t("carry-on"))


def peeking(scene: Scene[View], board: Board) -> Markup | None:
    """Says so whenever the screen shows more, or other, than the player knows."""
    sight = board.sight
    if sight.viewer in (sight.own_viewer, ONLOOKER):
        return None
    text = scene.t("peeking-all") if sight.viewer == ALL_CARDS else scene.say("peeking-seat", sight.viewer)
    hide = partial(board.reseat, board.seating.looking(None))
    return el(
        "p.peeking",
        glyph("eye"),
        el("span", text),
        scene.canvas.button(".link", "stop peeking", hide, scene.t("peeking-stop")),
    )


def curtain(scene: Scene[View], board: Board) -> Markup | None:
    """Behind it the table is drawn as an onlooker sees it, so there is nothing to glimpse."""
    if (seat := board.sight.curtain) is None:
        return None
    # Lifting the curtain is itself the asking.
    lift = scene.canvas.button(
        ".pill.main",
        f"lift {seat}",
        partial(board.reseat, board.showing(seat)),
        scene.say("curtain-lift", seat),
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
