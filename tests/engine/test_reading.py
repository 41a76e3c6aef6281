from typing import Annotated, Literal

import pytest
from msgspec import Meta, Struct

from pizzabattle.engine.errors import InvalidSetup
from pizzabattle.engine.reading import convert
from pizzabattle.i18n.text import catalogue


class Row(Struct):
    count: Annotated[int, Meta(ge=1, le=9)]
    end: Literal["top", "bottom"] = "top"
    pile: list[str] | Annotated[str, Meta(max_length=3)] | int | None = None


class Table(Struct):
    rows: Annotated[list[Row], Meta(max_length=2)] = []
    notes: dict[int, bool] = {}
    share: float = 0


def row(**keys):
    """Behind a row that fits only leniently, and must not be blamed."""
    return {"rows": [{"Count": "2", "pile": 2.0}, {"count": 1} | keys]}


@pytest.mark.parametrize(
    ("value", "english", "italian"),
    [
        ([], "t should be a group of keys", "t dovrebbe essere un gruppo"),
        ({"rows": [{}]}, "“count” is missing at t.rows[0].", "Manca «count» in t.rows[0]."),
        (row(count=2.5), "t.rows[1].count should be a whole number", "un numero intero"),
        (row(count="0"), "t.rows[1].count should be at least 1.", "almeno 1."),
        (row(count=10), "t.rows[1].count should be at most 9.", "al massimo 9."),
        (row(end="side"), "t.rows[1].end should be one of these: bottom, top.", "questi: bottom, top."),
        (row(pile=["a", 1]), "t.rows[1].pile[1] should be text", "un testo"),
        (row(pile="1234"), "t.rows[1].pile should have at most 3 characters", "3 caratteri"),
        ({"rows": [{"count": 1}] * 3}, "t.rows should have at most 2 entries", "2 voci"),
        ({"notes": {"x": True}}, "Each key of t.notes should be a whole number", "Ogni chiave di t.notes"),
        ({"notes": {"4": "perhaps"}}, "t.notes.4 should be true or false", "true o false"),
        ({"share": []}, "t has a value that is not allowed", "t ha un valore non ammesso"),
    ],
)
def test_a_fault_is_named_by_its_place_and_its_cause(value, english, italian):
    with pytest.raises(InvalidSetup) as caught:
        convert(value, Table, "t")
    [cause] = caught.value.causes
    assert english in catalogue("en").say(cause)
    assert italian in catalogue("it").say(cause)
