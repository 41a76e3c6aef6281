"""The usual ways through a turn in one click each, and where a card can be dragged."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from markupsafe import Markup

from pizzabattle.engine.secrets import UNKNOWN
from pizzabattle.games.pizza.render.duel import Duel
from pizzabattle.games.pizza.rules.legality import legal_moves, refusal
from pizzabattle.games.pizza.rules.moves import Move
from pizzabattle.games.pizza.rules.play import play
from pizzabattle.games.pizza.rules.state import ENDS, State
from pizzabattle.render.markup import el, glyph


def shortcuts(duel: Duel) -> Iterator[Markup | None]:
    """A lesson has none, since it teaches each step."""
    scene, t = duel.scene, duel.t
    if not scene.on_moves:
        return
    if lay := _laying(duel, duel.view):
        words = el("b", t("pizza-lay-all", cards=duel.cards.terms(lay.cards)))
        yield scene.canvas.button(
            ".act.yes.quick", _key(duel, "lay all"), partial(scene.on_moves, lay), glyph("add"), words
        )
    if (duel.me.station or 0) > 1 and not duel.view.last_turn(duel.seat):
        yield and_draw(duel, duel.move("advance"), "right", t("pizza-move-on"))


def _laying(duel: Duel, table: State) -> Move | None:
    """The move that lays all that the pizza lacks from the hand."""
    held = {duel.cards[card].ingredient: card for card in reversed(table.players[duel.seat].hand)}
    lay = duel.move("add", tuple(held[kind] for kind in duel.view.missing(duel.seat) if kind in held))
    return lay if lay.cards and not refusal(table, lay) else None


def take_and_lay(duel: Duel) -> Markup | None:
    """During a search, for the nearest card shown that the pizza lacks and the hand does not have."""
    scene, view, search, cards = duel.scene, duel.view, duel.pair.search, duel.cards
    if not (scene.on_moves and search):
        return None
    wanted = {*view.missing(duel.seat)} - {cards[card].ingredient for card in duel.me.hand}
    made_up = view.made_up("fridge")
    for number, place in enumerate(view.from_end(search.end, search.depth), 1):
        card, take = view.fridge[place], duel.move("take", number=number)
        if card == UNKNOWN or made_up[place] or cards[card].ingredient not in wanted:
            continue
        if lay := _laying(duel, play(view, take)[0]):
            facts = {"card": cards[card].id, "cards": cards.terms(lay.cards), "count": len(lay.cards)}
            words, go = el("b", duel.t("pizza-take-and-lay", **facts)), partial(scene.on_moves, take, lay)
            return scene.canvas.button(".act.yes.quick", f"and lay {take}", go, glyph("add"), words)
    return None


def and_draw(duel: Duel, move: Move, sign: str, title: str, effect: str = "") -> Markup | None:
    """A button for a move and the full draw after it, if the player would then choose how many to draw."""
    scene = duel.scene
    if not scene.on_moves or duel.refusal(move):
        return None
    after, _ = play(duel.view, move)
    draw = duel.move("draw", number=after.most_to_draw(duel.seat))
    if not (draw.number and draw in legal_moves(after, duel.seat)):
        return None
    words = el("b", duel.t("pizza-and-draw", move=title, count=draw.number)), effect and el("span", effect)
    go = partial(scene.on_moves, move, draw)
    return scene.canvas.button(f".act.yes.quick.{sign}", f"and draw {move}", go, glyph(sign), words)


def _key(duel: Duel, key: str) -> str:
    return f"B: {key}" if duel.index else key


def cheapest_defence(duel: Duel) -> Move | None:
    """The one that spends the fewest cards which the order lists, then the fewest cards, then the weakest."""
    listed = duel.view.listed(duel.seat)

    def cost(move: Move) -> tuple[int, ...]:
        wanted = sum(duel.cards[card].ingredient in listed for card in move.cards)
        return wanted, len(move.cards), duel.cards.attack(move.cards)

    return min(
        (move for move in legal_moves(duel.view, duel.seat) if move.verb == "defend"), key=cost, default=None
    )


def uses(duel: Duel, card: str) -> dict[str, Move]:
    """What a card of the hand can do by itself now, by the pad on which it is dropped."""
    if duel.during("actions") and not duel.draft.hostiles:
        moves = {"add": duel.move("add", (card,)), "attack": duel.move("attack", (card,))}
        moves |= {end: duel.move("search", (card,), end=end) for end in ENDS}
    elif duel.during("defence"):
        moves = {"defend": duel.move("defend", (card,))}
    else:
        moves = {"dig": duel.move("dig", (card,))} if duel.during("search") else {}
    taught = ((name, move) for name, move in moves.items() if move.verb not in duel.scene.untaught)
    return {name: move for name, move in taught if not duel.refusal(move)}
