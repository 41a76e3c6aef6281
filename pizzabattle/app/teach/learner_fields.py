"""The Step tab's fields for what a note hands down its line: the learner's seat, and what they are shown."""

from __future__ import annotations

from collections.abc import Mapping

from markupsafe import Markup

from pizzabattle.engine.errors import readable
from pizzabattle.i18n.text import Phrase
from pizzabattle.render.canvas import Canvas, Values
from pizzabattle.render.fields import is_ticked, select, tick_box
from pizzabattle.render.markup import el
from pizzabattle.study.study import Study
from pizzabattle.teaching.notes import NoteContext, setting_at
from pizzabattle.teaching.writing import annotate


def learner_fields(canvas: Canvas, study: Study) -> Markup:
    t, spec, node = canvas.t, study.spec, study.node
    now, before = setting_at(spec, node), setting_at(spec, node.parent) if node.parent else NoteContext()

    def ticks(key: str, names: Mapping[str, Phrase]) -> Markup | None:
        def keep(values: Values) -> None:
            # What only repeats the step before is left out, so that a change made there still reaches here.
            ticked = [id for id in names if is_ticked(values, id)]
            annotate(study, **{key: None if {*ticked} == getattr(before, key) else ticked})

        boxes = [tick_box(t.say(name), id, id in getattr(now, key)) for id, name in names.items()]
        heading = el("legend", t(f"write-{key}"))
        return (
            el("fieldset", heading, boxes, canvas.on_change(f"{key} {node.serial}", keep)) if boxes else None
        )

    seats = {str(seat): t.name(name) for seat, name in enumerate(study.cast.names)}

    def keep_seat(values: Values) -> None:
        annotate(study, seat=int(values["seat"]) if values.get("seat") in seats else None)

    usual = (
        t("write-seat-before", who=seats[str(before.seat)]) if before.seat_named else t("write-seat-mover")
    )
    seat = select(t("write-seat"), "seat", {"": usual} | seats, str(readable(node.note).seat))
    return el(
        "details",
        el("summary", t("write-learner")),
        el(
            ".stacked",
            el("div", seat, canvas.on_change(f"seat {node.serial}", keep_seat)),
            ticks("untaught", spec.syllabus.optional if spec.syllabus else {}),
            ticks("aids", spec.aids.names if spec.aids else {}),
        ),
    )
