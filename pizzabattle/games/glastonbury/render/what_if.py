"""The what-if: each choice, where it sends the wizard, what it does to the sets, and its chances."""

from __future__ import annotations

from functools import partial
from random import Random
from typing import Any

from markupsafe import Markup

from pizzabattle.ai.advice import Advice
from pizzabattle.games.glastonbury.ai.players import Appraisal
from pizzabattle.games.glastonbury.render import art
from pizzabattle.games.glastonbury.render.aids import withholds
from pizzabattle.games.glastonbury.render.artist import GlastonburyArtist
from pizzabattle.games.glastonbury.rules.cards import Card
from pizzabattle.games.glastonbury.rules.field import FACING, NAMES
from pizzabattle.games.glastonbury.rules.guises import as_known, card_at
from pizzabattle.games.glastonbury.rules.legality import legal_moves
from pizzabattle.games.glastonbury.rules.moves import Move
from pizzabattle.games.glastonbury.rules.play import play
from pizzabattle.games.glastonbury.rules.scoring import points
from pizzabattle.games.glastonbury.rules.views import View, deal
from pizzabattle.i18n.text import phrase, signed
from pizzabattle.render.markup import el, glyph, join
from pizzabattle.render.scene import Scene
from pizzabattle.render.what_if import Asked, Supposition, awaited_bar

MOST_SUMMONS = 5


class Sheet:
    def __init__(self, view: View) -> None:
        self.view, legal = view, legal_moves(view, view.seat)
        # The evaluation remembers everything already, so it cannot put a price on a peek.
        moves = [move for move in legal if move.verb != "peek"]
        self.candidates: tuple[Any, ...] = tuple(moves) if len(moves) > 1 else ()
        self.summons = sorted(
            (m for m in moves if m.verb == "summon"), key=Appraisal(view).pick, reverse=True
        )
        # Any deal will do, since the card that fills the gap is never shown.
        state = deal(view, Random(0))
        self._after = {move: play(state, move)[0] for move in moves}

    def brief(self, scene: Scene[View], asked: Asked) -> Markup | None:
        rows = [el(".if-row", self._choice(scene, asked, move)) for move in self._shown(asked.advice)]
        return join(rows, self._notes(scene)) if rows else None

    def full(self, scene: Scene[View], asked: Asked) -> Markup:
        def column(move: Move) -> Markup:
            go = partial(asked.play_out, self._line(move))
            button = scene.canvas.button(".pill", f"line {move}", go, glyph("branch"), scene.t("if-play-out"))
            title, *facts = self._choice(scene, asked, move)
            ending = el(".if-ending", self._offer(scene, move), button)
            return el("section.if-column", title, el("div", facts), ending)

        return join(el(".if-columns", map(column, self._shown(asked.advice))), self._notes(scene))

    def _shown(self, advice: Advice | None) -> list[Move]:
        """Of the summons, only the best few."""
        ranked = [each.move for each in advice.candidates if each.move in self.summons] if advice else []
        best = (ranked or self.summons)[:MOST_SUMMONS]
        return [move for move in self.candidates if move.verb != "summon" or move in best]

    def _card(self, move: Move) -> Card | None:
        """The card that is taken, or else the spell that is cast."""
        view = self.view
        return view.cards.by_id.get(move.verb) if move.cell is None else card_at(view, "field", move.cell)

    def _choice(self, scene: Scene[View], asked: Asked, move: Move) -> list[Any]:
        view, t, after, card = self.view, scene.t, self._after[move], self._card(move)
        words = GlastonburyArtist().label(view, move, (), t).text
        title = el("b.if-title", card and art.still(card, t, view.players, ".chip"), words)
        line = [NAMES[cell] for cell in FACING[after.next_place(view.seat)]] or [""]
        where = {"steps": after.pace(view.seat), "corner": not line[0], "first": line[0], "last": line[-1]}
        walk = after.step == "spells" or move.verb == "end"
        before, now = (points(view.cards, as_known(each, view.seat)) for each in (view, after))
        told = not withholds(view, scene.aids) and move.cell is not None
        return [
            title,
            awaited_bar(scene, asked.candidate(move)),
            walk and el("p", t("glastonbury-if-next", **where), cls={"stranded": where["corner"]}),
            told and el("p", t("glastonbury-if-change", before=signed(before), after=signed(now))),
        ]

    def _offer(self, scene: Scene[View], move: Move) -> Markup | None:
        view, after = self.view, self._after[move]
        place = after.players[view.seat].place if after.step == "take" else after.next_place(view.seat)
        cards = [card_at(view, "field", cell) for cell in view.on_offer(place) if cell != move.cell]
        faces = el(".on-offer", (art.still(card, scene.t, view.players) for card in cards))
        return join(el("p.soft", scene.t("glastonbury-if-offer")), faces) if cards else None

    def _line(self, move: Move) -> Supposition:
        card = self._card(move)
        label = phrase("glastonbury-if-label", verb=move.verb, card=card.fact if card else "")
        return Supposition(label, partial(deal, self.view), (move,))

    def _notes(self, scene: Scene[View]) -> Markup:
        return join(
            len(self.summons) > MOST_SUMMONS
            and el("p.basis", scene.t("glastonbury-if-summons", count=MOST_SUMMONS)),
            withholds(self.view, scene.aids) and el("p.basis", scene.t("glastonbury-if-shut")),
        )
