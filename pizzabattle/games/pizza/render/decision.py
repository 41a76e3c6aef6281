"""The box beside the hand: what can be done now, and why the rest cannot."""

from __future__ import annotations

from markupsafe import Markup

from pizzabattle.games.pizza.render import art
from pizzabattle.games.pizza.render.duel import Duel
from pizzabattle.games.pizza.render.shortcuts import and_draw, cheapest_defence, shortcuts, take_and_lay
from pizzabattle.games.pizza.rules.legality import legal_moves
from pizzabattle.games.pizza.rules.moves import Move
from pizzabattle.games.pizza.rules.play import play
from pizzabattle.games.pizza.rules.scoring import points
from pizzabattle.games.pizza.rules.state import ENDS
from pizzabattle.i18n.text import signed
from pizzabattle.render.markup import el, glyph, join
from pizzabattle.render.prompts import ask, offer, result


def decision(duel: Duel) -> Markup:
    if duel.pair.step == "over":
        if duel.scene.game.to_move(duel.view):
            return ask(duel.t("pizza-over", pairs=2), duel.t("pizza-other-pair-plays"))
        return result(duel.scene)
    if not duel.acting:
        heading = duel.scene.say("pizza-waiting", duel.seat, step=duel.pair.step)
        return join(ask(heading), duel.scene.waiting(duel.seat))
    steps = {"actions": _actions, "search": _search, "defence": _defence, "spoils": _spoils, "stack": _stack}
    return steps.get(duel.pair.step, _draw)(duel)


def _actions(duel: Duel) -> Markup:
    t = duel.t
    if duel.draft.hostiles:
        return _removal(duel)
    if not duel.picked:
        hint = t("pizza-hint-actions", cards=len(duel.me.hand), last=duel.view.last_turn(duel.seat))
        if duel.me.hand and not duel.scene.untaught.isdisjoint(("search", "attack")):
            hint = t("pizza-hint-taught")
        quick = [each for each in shortcuts(duel) if each]
        told = not quick or duel.view.last_turn(duel.seat)
        return join(ask(t("pizza-ask-actions", cards=len(duel.me.hand)), hint if told else None), quick)
    card = duel.cards[duel.picked[0]]
    add, attack = duel.move("add", duel.picked), duel.move("attack", duel.picked)
    after = duel.me if duel.refusal(add) else play(duel.view, add)[0].players[duel.seat]
    change = t(
        "pizza-top-effect", before=signed(points(duel.view, duel.me)), after=signed(points(duel.view, after))
    )
    rows = {
        "add": offer(duel.scene, add, "add", t("pizza-top"), change),
        "search": _search_offer(duel),
        "attack": offer(
            duel.scene, attack, "attack", t("pizza-attack"), t("pizza-attack-effect", attack=card.attack)
        ),
        "remove": _removal_offer(duel),
    }
    return join(el("div", row, duel.scene.part(verb)) for verb, row in rows.items())


def _search_offer(duel: Duel) -> Markup:
    t = duel.t
    if refused := duel.gate("search"):
        return duel.scene.refused(t("pizza-search"), refused)
    depth = min(duel.cards[duel.picked[0]].search, len(duel.view.fridge))
    effect = t("pizza-search-effect", depth=depth)
    ends = (
        offer(
            duel.scene,
            duel.move("search", duel.picked, end=end),
            "search",
            t("pizza-search-end", end=end),
            effect,
        )
        for end in ENDS
    )
    return el(".pair", ends)


def _removal_offer(duel: Duel) -> Markup:
    if refused := duel.gate("remove"):
        return duel.scene.refused(duel.t("pizza-remove"), refused)
    parts = glyph("minus"), el("b", duel.t("pizza-remove")), el("span", duel.t("pizza-remove-effect"))
    return duel.draft_button(".act.yes.minus", "remove", {"hostiles": (0,)}, parts)


def _fight(duel: Duel, move: Move, sign: str, title: str, against: int) -> Markup:
    """The running sum of a defence or a removal."""
    if not move.cards and not duel.gate(move.verb):
        possible = any(each.verb == move.verb for each in legal_moves(duel.view, duel.seat))
        prompt = el("span", duel.t("pizza-pick-cards", against=against, possible=possible))
        tag = duel.scene.rule_tag("must-exceed")
        return el(".act.no", glyph(sign), el("b", title), tag, prompt, cls={"open": possible})
    sum_ = " + ".join(str(duel.cards[card].attack) for card in move.cards)
    return offer(duel.scene, move, sign, title, duel.t("pizza-enough", sum=sum_, against=against))


def _removal(duel: Duel) -> Markup:
    t, hostiles = duel.t, tuple(duel.me.hostile[place] for place in duel.draft.hostiles)
    heading = t("pizza-ask-remove", cards=duel.cards.terms(hostiles))
    others = t("pizza-other-hostile") if len(duel.me.hostile) > 1 else None
    move = duel.move("remove", duel.picked, hostiles=hostiles)
    nothing = {"hostiles": (), "picked": ()}
    cancel = duel.draft_button(".pill.quiet", "cancel", nothing, t("cancel"), data_keys="Escape")
    return join(
        ask(heading, others),
        _fight(duel, move, "minus", t("pizza-remove-now"), duel.cards.attack(hostiles)),
        cancel,
    )


def _search(duel: Duel) -> Markup:
    heading = ask(duel.t("pizza-ask-take"), duel.t("pizza-hint-take", cards=len(duel.me.hand)))
    return join(heading, take_and_lay(duel))


def _defence(duel: Duel) -> Markup:
    t, attacker = duel.t, duel.cards[duel.pair.attacker or ""]
    cheapest = cheapest_defence(duel)
    if cheapest and duel.scene.on_moves and not duel.picked:
        title = t("pizza-move-defend", cards=duel.cards.terms(cheapest.cards))
        others = t("pizza-or-pick-cards", against=attacker.attack)
        repel = and_draw(duel, cheapest, "shield", title, others) or offer(
            duel.scene, cheapest, "shield", title, others
        )
    else:
        picked = duel.move("defend", duel.picked)
        quick = and_draw(duel, picked, "shield", t("pizza-defend")) if picked.cards else None
        repel = join(quick, _fight(duel, picked, "shield", t("pizza-defend"), attacker.attack))
    concede = offer(duel.scene, duel.move("concede"), "flag", t("pizza-concede"), t("pizza-concede-effect"))
    heading = ask(t("pizza-ask-defence", card=attacker.id, attack=attacker.attack))
    return join(not duel.picked and heading, repel, el(".second-best", concede) if cheapest else concede)


def _spoils(duel: Duel) -> Markup:
    t = duel.t

    def kidnap(move: Move) -> Markup:
        card = duel.cards[move.cards[0]]
        label = t("pizza-move-kidnap", cards=card.id)
        return duel.scene.move_button(".mini", move, art.small_face(card, t), aria_label=label, title=label)

    toppings = [kidnap(move) for move in legal_moves(duel.view, duel.seat) if move.verb == "kidnap"]
    return join(
        ask(t("pizza-ask-spoils", toppings=len(toppings)), None, duel.scene.rule_tag("spoils")),
        bool(toppings) and el(".spread", toppings),
        offer(duel.scene, duel.move("steal"), "take", t("pizza-steal"), t("pizza-steal-effect")),
    )


def _stack(duel: Duel) -> Markup:
    t, laid, picked = duel.t, duel.me.toppings + duel.me.hostile, duel.draft.picked
    ordered = tuple(laid[place] for place in (*picked, *(p for p in range(len(laid)) if p not in picked)))
    move = duel.move("stack", () if ordered == laid else ordered)
    effect = t("pizza-stack-effect", cards=duel.cards.terms(ordered))
    return join(
        ask(t("pizza-ask-stack"), t("pizza-hint-stack")),
        and_draw(duel, move, "stack", t("pizza-stack")),
        offer(duel.scene, move, "stack", t("pizza-stack"), effect),
    )


def _draw(duel: Duel) -> Markup:
    t, most = duel.t, duel.view.most_to_draw(duel.seat)
    moves = [duel.move("draw", number=number) for number in range(most + 1)]

    def choice(move: Move) -> Markup:
        text = t("pizza-move-draw", number=move.number)
        if duel.refusal(move):
            return duel.scene.canvas.button(".pill", "", None, text)
        return duel.scene.move_button(".pill.main" if move.number == most else ".pill", move, text)

    refused = next(filter(None, map(duel.refusal, [*moves[::-1], duel.move("draw", number=most + 1)])))
    heading = t("pizza-ask-draw", defended=duel.pair.step == "defence-draw")
    return join(
        ask(heading), el(".choices", map(choice, moves)), duel.scene.refused(t("pizza-draw-limit"), refused)
    )
