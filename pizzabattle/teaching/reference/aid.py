"""The sheet for the box: the set-up guide on one side, and the turn and the scoring on the other."""

from __future__ import annotations

from markupsafe import Markup

from pizzabattle.engine.game import State
from pizzabattle.i18n.text import Catalogue
from pizzabattle.render.markup import el, glyph, join
from pizzabattle.teaching.reference.rulebook import Rulebook


def aid(book: Rulebook, state: State, t: Catalogue) -> Markup:
    """For the players, the cards and the rulings of a fresh deal."""
    game, contents, worded = book.game.id, book.contents, book.wording(state)
    guide = contents.guide
    drawn = guide and guide.draw(state, t)

    def words(key: str) -> str:
        return t(worded(f"{game}-{key}"), **drawn.facts if drawn else {})

    def line(id: str, picture: Markup) -> Markup:
        return el("li", picture, el("p", el("b", words(id)), " ", words(f"{id}-text")))

    def block(heading: str, *parts: object) -> Markup:
        return el("section", el("h4", heading), parts)

    def side(title: str, *parts: object) -> Markup:
        foot = el("p.aid-foot", t("aid-ours"), " ", words("rulebook-source"))
        return el("article.aid-side", el("h3", title), parts, foot)

    turn = (
        block(words(f"aid-{heading}"), el("ul", (line(f"aid-{id}", glyph(lines[id])) for id in lines)))
        for heading, lines in contents.aid.items()
    )
    back = side(words("aid"), el(".aid-blocks", turn), drawn and drawn.example)
    if not (guide and drawn):
        return el(".aid", back)
    steps = (line(f"step-{id}", picture) for id, picture in drawn.steps.items())
    front = join(
        el("p.aid-goal", el("b", t("aid-goal")), " ", words("guide-goal")),
        el("ol.aid-steps", steps),
        block(t("aid-cards"), el(".specimens", drawn.cards), el("p.aid-note", words("guide-cards"))),
        block(t("aid-speech"), el(".aid-speech", (el("p", words(f"speech-{id}")) for id in guide.speech))),
    )
    return el(".aid", side(words("guide"), front), back)
