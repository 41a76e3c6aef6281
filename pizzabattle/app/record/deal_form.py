"""The form for the deal of a real game, and for notes that are pasted in with it."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from markupsafe import Markup

from pizzabattle.app.cards.own_cards import OwnCards
from pizzabattle.app.drafts import Form
from pizzabattle.app.shell import Shell
from pizzabattle.i18n.text import Catalogue, capital
from pizzabattle.render.canvas import Canvas, Values
from pizzabattle.render.fields import is_ticked, select, text_box, tick_box
from pizzabattle.render.markup import el
from pizzabattle.spec.recording import Field
from pizzabattle.study.study import Study
from pizzabattle.study.transcript import recording_of, typed_in


class DealForm:
    def __init__(
        self, study: Study, shell: Shell, own_cards: OwnCards, begin: Callable[[Study], object]
    ) -> None:
        self.study, self.shell, self.own_cards, self.begin = study, shell, own_cards, begin

    @property
    def draft(self) -> Form:
        return self.shell.drafts.form(f"real game {self.study.spec.id}")

    def _cards(self, values: Values) -> Any:
        return self.own_cards.filled_in(values)["cards"]

    def _fields(self, values: Values) -> list[Field]:
        """Which there are depends on how the first are filled in."""
        fields, cards = recording_of(self.study.spec).fields, self._cards(values)
        return fields(cards, _told(fields(cards, {}), values))

    def draw(self, canvas: Canvas) -> Markup:
        t, game, values = canvas.t, self.study.game, self.draft.values
        fields, sets = self._fields(values), self.own_cards.choices()
        titles = {key: t.say(choice.title) for key, choice in sets.items()}
        rulings = (
            select(
                t(f"{game.id}-ruling-{ruling}"),
                f"ruling {ruling}",
                {reading: t(f"{game.id}-reading-{ruling}-{reading}") for reading in readings},
                values.get(f"ruling {ruling}"),
            )
            for ruling, readings in game.readings.items()
        )
        rare = [_control(field, values, t) for field in fields if field.rare]
        notes = text_box(
            t("record-paste"),
            "notes",
            values.get("notes", ""),
            rows=4,
            placeholder=t(f"{game.id}-record-example"),
            spellcheck="false",
            autocapitalize="none",
        )
        return el(
            "form.real-deal",
            self.draft.sent_to(canvas, "begin", self._send, lasting=True),
            el("h2", t("page-record")),
            el("p.soft", t("record-pitch")),
            el(
                ".fields",
                bool(titles) and select(t("cards-set"), "cards", titles, values.get("cards")),
                (_control(field, values, t) for field in fields if not field.rare),
            ),
            notes,
            el("details", el("summary", t("record-more")), el(".fields", rare), el(".fields.long", rulings)),
            el(".buttons", el("button.pill.main", t("record-begin"))),
        )

    def _send(self, values: Values) -> None:
        readings = self.study.game.readings
        rules = {ruling: values.get(f"ruling {ruling}", options[0]) for ruling, options in readings.items()}
        deal = {**_told(self._fields(values), values), "cards": self._cards(values), "rules": rules}
        self.begin(typed_in(self.study.spec, values.get("notes", ""), deal))


def _told(fields: list[Field], values: Values) -> dict[str, str]:
    told: dict[str, list[str]] = {field.keyword: [] for field in fields}
    for field in fields:
        chosen = [values.get(f"{field.keyword} {at}", field.default) for at in range(field.size)]
        boxes = () if field.size else field.choices
        ticked = [id for id in boxes if is_ticked(values, f"{field.keyword} is {id}")]
        told[field.keyword] += [id for id in chosen + ticked if id in field.choices]
    return {keyword: " ".join(ids) for keyword, ids in told.items()}


def _control(field: Field, values: Values, t: Catalogue) -> Markup:
    names = {id: capital(str(t.word(name))) for id, name in field.choices.items()}
    label, options = t.say(field.label), names if field.default else {"": "…"} | names

    def one(label: str, at: int) -> Markup:
        name = f"{field.keyword} {at}"
        return select(label, name, options, values.get(name, field.default))

    if field.size == 1:
        return one(label, 0)
    if field.size:
        places = field.places or [str(at + 1) for at in range(field.size)]
        parts = list(map(one, places, range(field.size)))
        if field.columns:
            laid = zip(parts, field.columns, strict=True)
            parts = [el(".in-column", part, style=f"--column: {column}") for part, column in laid]
        return el("fieldset.several", el("legend", label), parts)
    boxes = (
        tick_box(name, key := f"{field.keyword} is {id}", is_ticked(values, key))
        for id, name in names.items()
    )
    return el("fieldset.ticks", el("legend", label), boxes)
