"""The what-if of a decision: attacks as trees, defences or spoils side by side, and the odds of a search."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from functools import cache, partial
from typing import Any, cast

from markupsafe import Markup

from pizzabattle.ai.advice import LEVEL_WIN, Advice, Candidate, Line
from pizzabattle.games.pizza.ai import what_if
from pizzabattle.games.pizza.ai.answers import answers
from pizzabattle.games.pizza.ai.odds import steals
from pizzabattle.games.pizza.render.artist import PizzaArtist
from pizzabattle.games.pizza.render.attack_tree import NO_ATTACK, attack_tree, counting, no_attack
from pizzabattle.games.pizza.render.outcome import chips, standing, values
from pizzabattle.games.pizza.render.search_odds import search_odds
from pizzabattle.games.pizza.rules.legality import legal_moves
from pizzabattle.games.pizza.rules.moves import Move
from pizzabattle.games.pizza.rules.views import View
from pizzabattle.i18n.text import percent
from pizzabattle.render.markup import el, glyph, join, state
from pizzabattle.render.scene import Scene
from pizzabattle.render.what_if import Asked, awaited_bar, chance


class Sheet:
    def __init__(self, view: View) -> None:
        self.view, self.pair = view, view.pairs[view.seat // 2]
        self.step, self.concede = self.pair.step, Move("concede", (), view.seat // 2)
        self.attacks = answers(view)
        self.spoils = what_if.spoils(view, self.pair.turn ^ 1)
        self.moves = {
            "defence": [self.concede, *what_if.defences(view)],
            "spoils": self.spoils,
        }.get(self.step, list(self.attacks))
        self.candidates: tuple[Any, ...] = (*self.moves, *[NO_ATTACK] * bool(self.attacks))
        outcomes = (each.outcome for found in self.attacks.values() for each in found)
        self.sequels: Mapping[Hashable, View] = {each.line.moves: each.after for each in outcomes if each}
        self.topic = "fight" if self.moves else "search"
        self.picked: int | None = None
        """Which attack the user has asked to see."""
        self.more = False
        """Whether the panel shows more than that tree."""
        self.spoil = self.spoils[:1]
        """What the attacker takes, if the mover concedes."""
        self._outcome = cache(partial(what_if.outcome, view))

    def brief(self, scene: Scene[View], asked: Asked) -> Markup | None:
        t, search = scene.t, search_odds(scene, self.view)
        if not self.moves and not search and self.step != "actions":
            return None
        rest = self._refused(scene), search and el("h4.cap", t("pizza-if-topic-search")), search
        if not self.attacks:
            return join((el(".if-row", self._head(scene, asked, move)) for move in self.moves), rest)
        move = self.moves[self._shown(asked.advice)]
        trees = (
            attack_tree(scene, self.view, asked, move, self.attacks[move]),
            no_attack(scene, self.view, asked),
        )
        toggle, label = partial(setattr, self, "more", not self.more), t("pizza-if-more", shown=self.more)
        return join(
            self._choose_attack(scene, asked),
            el(".trees", el("div", trees)),
            el("p.basis", t("pizza-if-click")),
            scene.canvas.button(".link", "more odds", toggle, label, aria_expanded=state(self.more)),
            self.more and (el("p", counting(scene, self.view, move)), rest),
        )

    def full(self, scene: Scene[View], asked: Asked) -> Markup:
        t, search = scene.t, search_odds(scene, self.view, asked.play_out)
        topics = {topic: t(f"pizza-if-topic-{topic}") for topic in ("fight", "search")}
        choose = partial(setattr, self, "topic")
        switch = (
            search and self.moves and scene.canvas.switch("topic", t("if-topic"), topics, self.topic, choose)
        )
        if search and self.topic == "search":
            return join(el(".if-head", switch or None), search)
        if self.attacks:
            beside = self._forest(scene, asked)
        else:
            beside = el(".if-columns", (self._answer(scene, asked, move) for move in self.moves))
        hint = el("p.basis", t("pizza-if-click")) if self.attacks else self._spoils(scene)
        return join(el(".if-head", switch or None, hint), beside, self._refused(scene))

    # The sentence that leads

    def lead(self, scene: Scene[View], advice: Advice | None) -> Markup | None:
        t = scene.t
        if not self.moves or self.step == "spoils":
            return None
        if self.moves == [self.concede]:
            return el("p.if-lead", t("pizza-if-no-defence"))
        said = el("span.soft", t("pizza-if-lead-waiting", attack=bool(self.attacks)))
        if advice and advice.candidates:
            verb, baseline = ("attack", NO_ATTACK) if self.attacks else ("defend", self.concede)
            fight, other = _best_with(advice, verb), advice.candidate(baseline)
            plan = cast(tuple[Move, ...], fight.plan)
            move = next(each for each in plan if each.verb == verb)
            basis = "first" if not advice.done else "exact" if fight.exact and other.exact else "estimate"
            figures = chance(fight.win), chance(other.win)
            verdict, sure = self._words(
                scene, move, plan[0], _verdict(advice, plan[0], baseline), basis, *figures
            )
            said = el("span", el("b", verdict), " ", sure)
        return el("p.if-lead", said, data_longest=self._longest(scene))

    def _words(
        self, scene: Scene[View], move: Move, first: Move, verdict: str, basis: str, *figures: str
    ) -> tuple[str, str]:
        t, facts = scene.t, dict(zip(("with", "without"), figures, strict=True))
        key = "pizza-if-lead-attack" if self.attacks else "pizza-if-lead-defence"
        sure = t("pizza-if-lead-sure", **facts, basis=basis, attack=bool(self.attacks))
        if first != move and basis != "first":
            sure = t("pizza-if-lead-later", **facts, move=PizzaArtist().label(self.view, first, (), t).text)
        return t(key, cards=self.view.cards.terms(move.cards), verdict=verdict), sure

    def _longest(self, scene: Scene[View]) -> str:
        """The most that the sentence may come to. Room is kept for it, so that nothing under it moves."""
        view = self.view
        move = max(self.moves, key=lambda move: len(scene.t.word(view.cards.terms(move.cards))))
        firsts = [move, *(legal_moves(view, view.seat) if self.attacks else ())]
        return max(
            (" ".join(self._words(scene, move, m, "close", "exact", "99%", "99%")) for m in firsts), key=len
        )

    # Attacks

    def _shown(self, advice: Advice | None) -> int:
        """Unless the user has picked one, the attack that the settled sentence is about."""
        if self.picked is not None or not (advice and advice.done):
            return self.picked or 0
        named = next(move for move in _best_with(advice, "attack").plan if move.verb == "attack")
        return next((at for at, move in enumerate(self.moves) if move == named), 0)

    def _choose_attack(self, scene: Scene[View], asked: Asked) -> Markup | None:
        def option(move: Move) -> Markup:
            found = asked.candidate(move)
            return join(chips(scene, move.cards), el("span", chance(found.win) if found else "…"))

        if len(self.moves) < 2:
            return None
        options, choose = dict(enumerate(map(option, self.moves))), partial(setattr, self, "picked")
        return el(
            ".if-attacks",
            scene.canvas.switch(
                "attack", scene.t("pizza-if-which"), options, self._shown(asked.advice), choose
            ),
        )

    def _forest(self, scene: Scene[View], asked: Asked) -> Markup:
        view = self.view
        trees = (
            el(
                "section",
                attack_tree(scene, view, asked, move, found),
                el("p.soft", counting(scene, view, move), " ", scene.t("pizza-odds-counted")),
            )
            for move, found in self.attacks.items()
        )
        return el(".if-forest", trees, el("section", no_attack(scene, view, asked)))

    # Defences and spoils

    def _answer(self, scene: Scene[View], asked: Asked, move: Move) -> Markup:
        view, note = self.view, None
        if move.verb == "defend":
            listed = tuple(c for c in move.cards if view.cards[c].ingredient in view.listed(view.seat))
            facts = {"count": len(move.cards), "listed": view.cards.terms(listed), "spare": not listed}
            note = el("p", scene.t("pizza-if-defence-cost", **facts))
        ending = self._ending(scene, asked, move, *(self.spoil if move == self.concede else ()))
        return el("section.if-column", el("div", self._head(scene, asked, move)), el("div", note), ending)

    def _head(self, scene: Scene[View], asked: Asked, move: Move) -> Markup:
        text = el("span", PizzaArtist().label(self.view, move, (), scene.t).text)
        title = el(
            "h3.if-title", chips(scene, move.cards), text, move.verb == "defend" and values(scene, move.cards)
        )
        return join(title, awaited_bar(scene, asked.candidate(move)))

    def _spoils(self, scene: Scene[View]) -> Markup | None:
        if self.step != "defence" or len(self.spoils) < 2:
            return None
        t, title = scene.t, scene.t("pizza-if-endings")
        options = {move: PizzaArtist().label(self.view, move, (), t).text for move in self.spoils}
        switch = scene.canvas.switch(
            "ending", title, options, self.spoil[0], lambda m: setattr(self, "spoil", [m])
        )
        return el(".if-endings", el("span.cap", title), switch)

    def _ending(self, scene: Scene[View], asked: Asked, *moves: Move) -> Markup:
        t, view, last = scene.t, self.view, moves[-1]
        if (outcome := self._outcome(*moves)) is None:
            return el(".if-ending", el("p.soft", t("pizza-no-fridge-busy")))
        notes = [t("pizza-if-draw-back")] if last.verb == "defend" else []
        if last.verb == "steal" and self.pair.turn == view.seat and (kinds := what_if.wanted(view)):
            notes.append(t("pizza-if-steal", chance=percent(steals(view, kinds))))
        if last.verb == "steal" and self.pair.turn != view.seat:
            notes.append(t("pizza-if-robbed"))
        go = scene.canvas.button(
            ".pill",
            f"line {moves[0]}",
            partial(asked.play_out, outcome.line),
            glyph("branch"),
            t("if-play-out"),
        )
        heading = el("h4", t.say(outcome.line.label))
        return el(
            ".if-ending",
            heading,
            standing(scene, outcome.after, view),
            (el("p.soft", note) for note in notes),
            go,
        )

    def _refused(self, scene: Scene[View]) -> Markup | None:
        verb = {"actions": "attack", "defence": "defend"}.get(self.step)
        rows = [
            scene.refused(
                scene.t(f"pizza-if-refused-{verb}", cards=self.view.cards.terms(cards), count=len(cards)), why
            )
            for cards, why in (what_if.refused(self.view, verb) if verb else ())
        ]
        return el(".if-refused", el("h4.cap", scene.t("pizza-if-refused")), rows) if rows else None


def _best_with(advice: Advice, verb: str) -> Candidate:
    """The best plan that has such a move. One that starts with it is preferred, if it is as good."""
    fights = [each for each in advice.candidates if any(move.verb == verb for move in each.plan)]
    at_once = next(each for each in fights if each.plan[0].verb == verb)
    return at_once if fights[0].win.value - at_once.win.value <= LEVEL_WIN else fights[0]


def _verdict(advice: Advice, move: Any, baseline: Move | Line) -> str:
    gap = advice.gap(move, baseline)
    if advice.level(move) and advice.level(baseline):
        return "level"
    if not (gap.win.clear or gap.margin.clear):
        return "close"
    return "better" if (gap.win if gap.win.clear else gap.margin).value > 0 else "worse"
