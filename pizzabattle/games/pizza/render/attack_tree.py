"""An attack as a small tree: the rival's answers with their odds, and where each leads."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from itertools import takewhile
from typing import cast

from markupsafe import Markup

from pizzabattle.ai.advice import Estimate, Line
from pizzabattle.engine.secrets import UNKNOWN
from pizzabattle.games.pizza.ai.answers import Answer, shared_out
from pizzabattle.games.pizza.ai.odds import can_repel, defenders, known_hand
from pizzabattle.games.pizza.ai.prospects import prospect
from pizzabattle.games.pizza.render.artist import PizzaArtist
from pizzabattle.games.pizza.render.outcome import chips, miniature, values
from pizzabattle.games.pizza.rules.deals import deal
from pizzabattle.games.pizza.rules.moves import Move
from pizzabattle.games.pizza.rules.views import View
from pizzabattle.i18n.text import percent, phrase
from pizzabattle.render.markup import el, join
from pizzabattle.render.scene import Scene
from pizzabattle.render.what_if import Asked, Supposition, chance

NO_ATTACK = Line(without="attack")


def attack_tree(
    scene: Scene[View], view: View, asked: Asked, move: Move, answers: Sequence[Answer]
) -> Markup:
    """It has the same shape before its win chances have come, so nothing moves when they do."""
    t, found = scene.t, asked.candidate(move)
    worths = [asked.worths.get(each.outcome.line.moves) if each.outcome else None for each in answers]
    wins: Sequence[Estimate | None] = [None] * len(answers)
    if found and None not in worths:
        wins = shared_out(found.win, [each.cost.chance for each in answers], cast(list[float], worths))

    def leaf(answer: Answer, win: Estimate | None) -> Markup:
        cost, outcome = answer.cost, answer.outcome
        words = el(
            "span.tree-words", el("b", percent(cost.chance)), " ", t("pizza-if-answer", cost=cost.name)
        )
        parts = words, chips(scene, cost.likeliest or move.cards * (cost.name == "none"))
        if not outcome:
            return el("li", el(".tree-leaf", parts))
        key, go = f"line {move} {cost.name}", partial(asked.play_out, outcome.line)
        picture = miniature(scene, outcome.after), _win(scene, win)
        title = t.say(outcome.line.label)
        return el("li", scene.canvas.button(".tree-leaf", key, go, parts, picture, title=title))

    name = PizzaArtist().label(view, move, (), t).text
    root = _root(
        scene, name, found.win if found else None, chips(scene, move.cards), values(scene, move.cards)
    )
    return el(".tree", root, el("ul", map(leaf, answers, wins)), style=f"--leaves:{len(answers)}")


def no_attack(scene: Scene[View], view: View, asked: Asked) -> Markup:
    """The best plan that has no attack, as a tree of one branch."""
    t, found = scene.t, asked.candidate(NO_ATTACK)
    plan = cast(tuple[Move, ...], found.plan if found else ())
    win, first = found.win if found else None, PizzaArtist().label(view, plan[0], (), t).text if plan else "…"
    line = Supposition(phrase("pizza-suppose-no-attack"), partial(deal, view), plan)
    words = el("span.tree-words.tree-plan", t("pizza-if-plan", move=first, more=len(plan) > 1))
    # A pizza that is baked is shown as it goes into the oven.
    ahead = list(takewhile(lambda move: move.verb != "stack", plan))
    parts = words, miniature(scene, prospect(view, view.seat, ahead).view), _win(scene, win)
    go = partial(asked.play_out, line) if plan else None
    leaf = scene.canvas.button(".tree-leaf", "line no attack", go, parts, title=t.say(line.label))
    root = _root(scene, t("answer-without", verb="attack"), win)
    return el(".tree.tree-calm", root, el("ul", el("li", leaf)), style="--leaves:1")


def _root(scene: Scene[View], name: str, win: Estimate | None, *cards: Markup) -> Markup:
    return el("p.tree-root", el("b", name), cards, _win(scene, win))


def _win(scene: Scene[View], win: Estimate | None) -> Markup:
    figure = scene.t("pizza-if-wins", chance=chance(win) if win else "…")
    return el("span.tree-win", figure, style=f"--to:{win.value if win else 0:.1%}")


def counting(scene: Scene[View], view: View, move: Move) -> Markup:
    """How the odds of a defence are counted."""
    card, repel = view.cards[move.cards[0]], can_repel(view, move.cards[0])
    able = defenders(view, card.id)
    known = [held for held in known_hand(view) if held in able]
    total, blanks = view.cards.attack(known), view.rival.hand.count(UNKNOWN)
    case = "known" if total > card.attack else "counted" if blanks else "short"
    return join(
        scene.t(
            f"pizza-if-why-{case}",
            known=view.cards.terms(known),
            count=len(known),
            total=total,
            attack=card.attack,
            need=card.attack + 1 - total,
            kind=card.ingredient,
            blanks=blanks,
            unseen=len(view.unseen),
            good=repel.good,
            hands=repel.hands,
        )
    )
