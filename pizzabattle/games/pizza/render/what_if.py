"""The what-if of a decision: attacks, defences or spoils side by side, and the odds of a search."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, partial
from typing import Any, cast

from markupsafe import Markup

from pizzabattle.ai.advice import LEVEL_WIN, Advice, Candidate, Line
from pizzabattle.engine.secrets import UNKNOWN
from pizzabattle.games.pizza.ai import what_if
from pizzabattle.games.pizza.ai.defences import Cost
from pizzabattle.games.pizza.ai.odds import defenders, known_hand, percent, steals
from pizzabattle.games.pizza.ai.what_if import Attack
from pizzabattle.games.pizza.render.artist import PizzaArtist
from pizzabattle.games.pizza.render.outcome import chips, standing, values
from pizzabattle.games.pizza.render.search_odds import search_odds
from pizzabattle.games.pizza.rules.moves import Move
from pizzabattle.games.pizza.rules.state import Cards
from pizzabattle.games.pizza.rules.views import View
from pizzabattle.i18n.text import capital
from pizzabattle.render.markup import el, glyph, join
from pizzabattle.render.scene import Scene
from pizzabattle.render.what_if import Supposition, chance, win_bar

PlayOut = Callable[[Supposition], object]
NO_ATTACK = Line(without="attack")


class Sheet:
    def __init__(self, view: View) -> None:
        self.view, self.pair = view, view.pairs[view.seat // 2]
        self.step, self.concede = self.pair.step, Move("concede", (), view.seat // 2)
        self.attacks = what_if.attacks(view)
        self.spoils = what_if.spoils(view, self.pair.turn ^ 1)
        self.moves = {
            "defence": [self.concede, *what_if.defences(view)],
            "spoils": self.spoils,
        }.get(self.step, [attack.move for attack in self.attacks])
        self.candidates: tuple[Any, ...] = (*self.moves, *[NO_ATTACK] * bool(self.attacks))
        self.topic = "fight" if self.moves else "search"
        self.ending = "repelled"
        """Which outcome the columns show: `repelled`, or the text of a move of the spoils."""
        self.defence: dict[Move, Cards] = {}
        """The defence that was picked to answer an attack."""
        self._outcome = cache(partial(what_if.outcome, view))

    def brief(self, scene: Scene[View], advice: Advice | None) -> Markup | None:
        t, search = scene.t, search_odds(scene, self.view)
        if not self.moves and not search and self.step != "actions":
            return None
        heads = (el("th", t(f"pizza-if-column-{name}"), scope="col") for name in ("attack", "repel", "spare"))
        rows = (
            el(
                "tr",
                el("th", self._title(scene, a.move, short=True), scope="row"),
                (el("td", el("b", percent(odds.chance))) for odds in (a.repel, a.spare)),
            )
            for a in self.attacks
        )
        others = (el(".if-row", self._title(scene, m), self._win(scene, advice, m)) for m in self.moves)
        hopeless = all(attack.spare.chance == 1 for attack in self.attacks)
        odds = (
            el("p", t("pizza-if-all-repelled")) if hopeless else el("table.if-table", el("tr", heads), rows)
        )
        return join(
            odds if self.attacks else others,
            self._refused(scene),
            search and el("h4.cap", t("pizza-if-topic-search")),
            search,
        )

    def full(
        self, scene: Scene[View], advice: Advice | None, play_out: PlayOut, basis: Markup | None
    ) -> Markup:
        t, search = scene.t, search_odds(scene, self.view, play_out)
        topics = {topic: t(f"pizza-if-topic-{topic}") for topic in ("fight", "search")}
        choose = partial(setattr, self, "topic")
        switch = (
            search and self.moves and scene.canvas.switch("topic", t("if-topic"), topics, self.topic, choose)
        )
        if search and self.topic == "search":
            return join(el(".if-head", switch or None), search)
        if self.attacks:
            columns = [self._attack(scene, advice, attack, play_out) for attack in self.attacks]
        else:
            columns = [self._answer(scene, advice, move, play_out) for move in self.moves]
        return join(
            el(".if-head", switch or None, self._endings(scene)),
            el(".if-columns", columns),
            self._refused(scene),
            basis,
        )

    # The sentence that leads

    def lead(self, scene: Scene[View], advice: Advice | None) -> Markup | None:
        t, baseline = scene.t, NO_ATTACK if self.attacks else self.concede
        if not self.moves or self.step == "spoils":
            return None
        if self.moves == [self.concede]:
            return el("p.if-lead", t("pizza-if-no-defence"))
        if not advice or not advice.candidates:
            return el("p.if-lead.soft", t("pizza-if-lead-waiting", attack=bool(self.attacks)))
        verb = "attack" if self.attacks else "defend"
        fight = _best_with(advice, verb)
        move = next(cast(Move, each) for each in fight.plan if each.verb == verb)
        other = advice.candidate(baseline)
        facts: dict[str, Any] = {
            "cards": self.view.cards.terms(move.cards),
            "verdict": _verdict(advice, fight.plan[0], baseline),
            "with": chance(fight.win),
            "without": chance(other.win),
        }
        basis = "first" if not advice.done else "exact" if fight.exact and other.exact else "estimate"
        sure = t("pizza-if-lead-sure", **facts, basis=basis)
        if not self.attacks:
            return el("p.if-lead", el("b", t("pizza-if-lead-defence", **facts)), " ", sure)
        first = PizzaArtist().label(self.view, cast(Move, fight.plan[0]), (), t).text
        later = fight.plan[0] != move and t("pizza-if-lead-later", move=first)
        # A card that is still to be taken from the fridge has no column.
        attack = next((each for each in self.attacks if each.move == move), None)
        cost = attack and max(attack.costs, key=lambda cost: cost.chance)
        why = cost and t("pizza-if-lead-cost", cost=cost.name, often=percent(cost.chance))
        sentences = " ".join(text for text in (later, why, sure) if text)
        return el("p.if-lead", el("b", t("pizza-if-lead-attack", **facts)), " ", sentences)

    # A column for each choice

    def _attack(self, scene: Scene[View], advice: Advice | None, attack: Attack, play_out: PlayOut) -> Markup:
        t, move = scene.t, attack.move
        named = [cards for cost in attack.costs for cards, _ in cost.likeliest]
        likeliest = _usual_cost(attack).likeliest
        picked = self.defence.get(move, likeliest[0][0] if likeliest else ())
        if self.ending != "repelled" or (not self.spoils and not named):
            ending = self._ending(scene, play_out, move, self.concede, *self._spoil())
        elif named:
            ending = self._ending(scene, play_out, move, Move("defend", picked, move.pair))
        else:
            ending = el(".if-ending", el("p.soft", t("pizza-if-never-repelled")))
        odds = (
            el("p.if-odds", t(f"pizza-if-{name}"), el("b", percent(odds.chance)))
            for name, odds in (("repel", attack.repel), ("spare", attack.spare))
        )
        return el(
            "section.if-column",
            el("div", self._title(scene, move), self._win(scene, advice, move)),
            el("div", odds, el("p.soft", self._reasoning(scene, attack))),
            el("ul.if-costs", (self._cost(scene, move, cost, picked) for cost in attack.costs)),
            ending,
        )

    def _reasoning(self, scene: Scene[View], attack: Attack) -> str:
        view, card = self.view, self.view.cards[attack.move.cards[0]]
        able = defenders(view, card.id)
        known = [held for held in known_hand(view) if held in able]
        total, blanks = view.cards.attack(known), view.rival.hand.count(UNKNOWN)
        case = "known" if total > card.attack else "counted" if blanks else "short"
        return scene.t(
            f"pizza-if-why-{case}",
            known=view.cards.terms(known),
            count=len(known),
            total=total,
            attack=card.attack,
            need=card.attack + 1 - total,
            kind=card.ingredient,
            blanks=blanks,
            unseen=len(view.unseen),
            good=attack.repel.good,
            hands=attack.repel.hands,
        )

    def _cost(self, scene: Scene[View], move: Move, cost: Cost, picked: Cards) -> Markup:
        def pick(cards: Cards) -> None:
            self.defence[move], self.ending = cards, "repelled"

        def defence(cards: Cards, held: float) -> Markup:
            text = scene.t("pizza-if-held", cards=self.view.cards.terms(cards), chance=percent(held))
            pressed = "true" if cards == picked and self.ending == "repelled" else "false"
            about = {"title": text, "aria-label": text, "aria-pressed": pressed}
            key = f"answer {move} with {' '.join(cards)}"
            return scene.canvas.button("", key, partial(pick, cards), chips(scene, cards), about)

        more = bool(cost.others) and el("small.soft", scene.t("pizza-if-others"))
        heading = el("p", scene.t(f"pizza-if-cost-{cost.name}"), el("b", percent(cost.chance)))
        return el("li", heading, el(".if-defences", (defence(*each) for each in cost.likeliest), more))

    def _answer(self, scene: Scene[View], advice: Advice | None, move: Move, play_out: PlayOut) -> Markup:
        view, note = self.view, None
        if move.verb == "defend":
            listed = tuple(c for c in move.cards if view.cards[c].ingredient in view.listed(view.seat))
            facts = {"count": len(move.cards), "listed": view.cards.terms(listed), "spare": not listed}
            note = el("p", scene.t("pizza-if-defence-cost", **facts))
        after = self._spoil() if move == self.concede else ()
        head = el("div", self._title(scene, move), self._win(scene, advice, move))
        return el(
            "section.if-column.if-short", head, el("div", note), self._ending(scene, play_out, move, *after)
        )

    def _title(self, scene: Scene[View], move: Move, short: bool = False) -> Markup:
        if short:
            text = capital(scene.t.name(self.view.cards[move.cards[0]].id))
        else:
            text = PizzaArtist().label(self.view, move, (), scene.t).text
        fights = move.verb in ("attack", "defend") and values(scene, move.cards)
        return el(
            "span.if-title" if short else "h3.if-title", chips(scene, move.cards), el("span", text), fights
        )

    def _win(self, scene: Scene[View], advice: Advice | None, move: Move) -> Markup:
        if not advice or not advice.candidates:
            return el(".chance")
        return win_bar(scene, advice.candidate(move).win, advice.candidate(move).margin)

    # Outcomes

    def _spoil(self) -> list[Move]:
        return [move for move in self.spoils if str(move) == self.ending] or self.spoils[:1]

    def _endings(self, scene: Scene[View]) -> Markup | None:
        if not self.moves or not self.spoils or self.step == "spoils":
            return None
        t, label = scene.t, PizzaArtist().label
        options = {"repelled": t("pizza-if-repelled")} if self.attacks else {}
        options |= {str(move): label(self.view, move, (), t).text for move in self.spoils}
        if len(options) < 2:
            return None
        now = self.ending if self.ending in options else next(iter(options))
        title = t("pizza-if-endings", attack=bool(self.attacks))
        switch = scene.canvas.switch("ending", title, options, now, partial(setattr, self, "ending"))
        return el(".if-endings", el("span.cap", title), switch)

    def _ending(self, scene: Scene[View], play_out: PlayOut, *moves: Move) -> Markup:
        t, view, last = scene.t, self.view, moves[-1]
        if (outcome := self._outcome(*moves)) is None:
            return el(".if-ending", el("p.soft", t("pizza-no-fridge-busy")))
        notes = [t("pizza-if-draw-back")] if last.verb == "defend" else []
        if last.verb == "steal" and self.pair.turn == view.seat and (kinds := what_if.wanted(view)):
            notes.append(t("pizza-if-steal", chance=percent(steals(view, kinds))))
        if last.verb == "steal" and self.pair.turn != view.seat:
            notes.append(t("pizza-if-robbed"))
        go = scene.canvas.button(
            ".pill", f"line {moves[0]}", partial(play_out, outcome.line), glyph("branch"), t("if-play-out")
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


def _usual_cost(attack: Attack) -> Cost:
    """The likeliest cost of a defence, if there can be any."""
    return max(attack.costs, key=lambda cost: (bool(cost.likeliest), cost.chance))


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
