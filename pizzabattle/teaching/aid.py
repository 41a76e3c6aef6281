"""The one-page aid for the table: the turn and the scoring."""

from __future__ import annotations

from markupsafe import Markup

from pizzabattle.i18n.text import Catalogue
from pizzabattle.render.markup import el, glyph
from pizzabattle.teaching.rulebook import Rulebook, Wording


def aid(book: Rulebook, t: Catalogue, worded: Wording = str) -> Markup:
    key, contents = f"{book.game.id}-aid", book.contents

    def line(id: str, sign: str) -> Markup:
        return el("li", glyph(sign), el("p", el("b", t(f"{key}-{id}")), " ", t(worded(f"{key}-{id}-text"))))

    blocks = (
        el("section", el("h4", t(f"{key}-{heading}")), el("ul", map(line, lines, lines.values())))
        for heading, lines in contents.aid.items()
    )
    return el(
        "article.aid",
        el("h3", t(key)),
        el(".aid-blocks", blocks),
        contents.aid_picture and contents.aid_picture(t),
        el("p.aid-foot", t("aid-ours"), " ", t(f"{book.game.id}-rulebook-source")),
    )
