from xml.etree.ElementTree import fromstring

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markupsafe import Markup, escape

from pizzabattle.i18n.text import Term
from pizzabattle.render.markup import el, glyph, join


@settings(derandomize=True, max_examples=200)
@given(st.text("a è<>&'\"\n"), st.sampled_from([str, Term]))
def test_text_is_escaped_wherever_it_goes(text, kind):
    safe = str(escape(text))
    assert el("p", kind(text), title=kind(text)) == f'<p title="{safe}">{safe}</p>'
    assert el("p.a", cls={f"{text}z": True}) == f'<p class="a {safe}z"></p>'
    assert join(kind(text), [kind(text)]) == safe * 2


def test_markup_stays_markup_and_numbers_are_not_flags():
    drawn = el("p", el("br"), 0, 1.5, None, False, tabindex=0, hidden=False, inert=True, cls={"no": 0})
    assert drawn == '<p tabindex="0" inert="true"><br/>01.5</p>'
    assert drawn + "<" == Markup(f"{drawn}&lt;")


def test_a_glyph_holds_its_drawing_and_an_unknown_one_is_an_error():
    assert [shape.tag for shape in fromstring(glyph("search"))] == ["circle", "path"]
    with pytest.raises(KeyError):
        glyph("nothing")
