"""The last step in a sentence, and the buttons that step through a line."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from typing import Any

from markupsafe import Markup

from pizzabattle.app.board.board import Board
from pizzabattle.engine.game import View
from pizzabattle.engine.story import sentences
from pizzabattle.engine.tree import Node
from pizzabattle.render.canvas import Values
from pizzabattle.render.markup import el, glyph
from pizzabattle.render.scene import Scene
from pizzabattle.study.study import Study


def story(scene: Scene[View], board: Board) -> Markup:
    t, game, node = scene.t, scene.game, board.study.node
    told = sentences(game, node, board.viewer, t, scene.cast, scene.events)
    comment = node.comment and el("p.comment", t.own(node.comment))
    body: tuple[Any, ...]
    if told and node.move:
        first, rule = told[0], told[0].event.rule
        picture = board.study.spec.artist.label(scene.view, node.move, scene.events, t, scene.aids).picture
        rest = [el("li", each.head, each.detail and f". {each.detail}") for each in told[1:]]
        body = el("h3", el("span", first.head), picture), el("p", first.detail), bool(rest) and el("ul", rest)
    else:
        rule = next(iter(game.rules))
        heading = t.own(node.name) or t("story-supposition" if node.parent else "story-start")
        body = el("h3", heading), node.is_supposition and el("p", t("story-supposition-detail"))
    cited = el(
        "p.cited",
        scene.rule_tag(rule),
        scene.canvas.button(
            ".link", f"rule {rule}", partial(scene.on_rule, rule), t(f"{game.id}-rule-{rule}")
        ),
    )
    return el(
        ".story",
        el("p.cap", t("story-step", number=node.depth)),
        body,
        comment,
        cited,
        aria_live="polite",
        tabindex=0,
    )


def starts_turn(study: Study, node: Node) -> bool:
    """Whether the move that led here ended a turn, or the game."""
    if node.parent is None or node.seat is None:
        return True
    return study.game.on_turn(node.state, node.seat) != study.game.on_turn(node.parent.state, node.seat)


def _turn(study: Study, nodes: Iterable[Node]) -> Node | None:
    node = None
    for node in nodes:
        if starts_turn(study, node):
            break
    return node


def slider(scene: Scene[View], board: Board) -> Markup:
    line, now = board.study.node.line(), board.study.node.depth

    def slide(values: Values) -> None:
        if node := {str(node.depth): node for node in line}.get(values.get("move", "")):
            board.autoplay.step_to(node)

    field = el("input", type="range", name="move", max=len(line) - 1, value=now, disabled=len(line) == 1)
    place = el("span", scene.t("stepper-place", number=now, last=len(line) - 1))
    return el("label.slider", place, field, scene.canvas.as_typed("slide", slide))


def steps(scene: Scene[View], board: Board) -> Markup:
    study, autoplay, t = board.study, board.autoplay, scene.t
    node = study.node

    def step(name: str, sign: str, to: Node | None, keys: str) -> Markup:
        go = partial(autoplay.step_to, to) if to else None
        label = t(f"step-{name}")
        caption = t("step-turn" if "turn" in name else "step-move")
        return scene.canvas.button(
            "", name, go, glyph(sign), caption, aria_label=label, title=label, data_keys=keys
        )

    if autoplay.moving:
        auto = scene.canvas.button(
            ".auto", "autoplay", autoplay.stop, glyph("pause"), t("step-pause"), data_keys="p"
        )
    elif node.next is None and not autoplay.running:
        auto = scene.canvas.button(
            ".auto", "autoplay", autoplay.run, glyph("play"), t("step-play"), data_keys="p"
        )
    else:
        start = autoplay.replay if node.next or node.parent else None
        auto = scene.canvas.button(
            ".auto",
            "autoplay",
            start,
            glyph("play"),
            t("step-play" if node.next else "step-replay"),
            data_keys="p",
        )
    ends = (
        scene.canvas.button(
            "", "start", lambda: autoplay.step_to(study.chapter.start), data_keys="Home", hidden=True
        ),
        scene.canvas.button(
            "", "end", lambda: autoplay.step_to([node, *node.onward()][-1]), data_keys="End", hidden=True
        ),
    )
    return el(
        ".steps",
        step(
            "turn-back",
            "prev2",
            node.parent and _turn(study, node.parent.ancestry()),
            "Shift+ArrowLeft ArrowUp",
        ),
        step("back", "prev", node.parent, "ArrowLeft"),
        auto,
        step("forward", "next", node.next, "ArrowRight"),
        step("turn-forward", "next2", _turn(study, node.onward()), "Shift+ArrowRight ArrowDown"),
        ends,
        role="group",
        aria_label=t("step-label"),
    )
