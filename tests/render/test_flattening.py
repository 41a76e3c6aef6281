import re
from pathlib import Path

import pytest
import tinycss2

import pizzabattle as pb
from pizzabattle.render.flattening import alternatives, flat, outside_brackets, rules

SHEETS = sorted(Path(pb.__file__).parent.rglob("*.css"))


@pytest.mark.parametrize(
    ("nested", "plain"),
    [
        ("a { x: 1; b, > c { y: 2 } z: 3; }", "a{x: 1;}a b,a > c{y: 2 ;}a{z: 3;}"),
        ("a, b { &:is(c, d) { x: 1; } }", ":is(a, b):is(c, d){x: 1;}"),
        ("a b { c & { x: 1; } }", "c :is(a b){x: 1;}"),
        ("a { @media print { x: 1; b { y: 2; } } }", "@media print{a{x: 1;}a b{y: 2;}}"),
        ('/* a { */ b { content: "};"; }', 'b{content: "};";}'),
        ("@font-face { x: 1; } @font-face { x: 2; }", "@font-face{x: 1;}\n@font-face{x: 2;}"),
        ("@keyframes k { from { x: 1; } to { x: 2; } }", "@keyframes k{from{x: 1;}to{x: 2;}}"),
        ("a { x: light-dark(#fff, #000); }", "a{x: var(--if-light, #fff) var(--if-dark, #000);}"),
    ],
)
def test_a_nested_rule_is_written_out(nested, plain):
    assert flat(nested).strip() == plain
    assert flat(flat(nested)).strip() == plain


def declared(source, depth=0):
    """Each declaration's name, and how many style rules are round it, as a real parser reads them."""
    for node in tinycss2.parse_blocks_contents(source, skip_comments=True, skip_whitespace=True):
        if node.type == "declaration":
            yield node.name, depth
        else:
            yield from declared(node.content, depth + (node.type == "qualified-rule"))


@pytest.mark.parametrize("file", SHEETS, ids=lambda file: file.name)
def test_each_sheet_keeps_its_declarations_in_order_and_nests_no_more(file):
    sheet = file.read_text(encoding="utf-8")
    after = [(name, depth) for name, depth in declared(flat(sheet)) if not name.startswith("--if-")]
    assert [name for name, _ in after] == [name for name, _ in declared(sheet)]
    assert max(depth for _, depth in after) == 1


@pytest.mark.parametrize("file", SHEETS, ids=lambda file: file.name)
def test_each_has_is_of_a_kind_that_the_stand_in_knows(file):
    for rule in rules(file.read_text(encoding="utf-8")):
        for start in re.finditer(r":has\(", rule.selector):
            rest = rule.selector[start.end() :]
            inner = rest[: outside_brackets(rest).index(")")]
            first, *others = alternatives(inner)
            assert first[0] not in "+~" and ":hover" not in inner and ":checked" not in inner, inner
            assert not others or all(each[0] not in ">+~" for each in (first, *others)), inner


def test_an_exported_page_has_nothing_that_an_old_browser_would_drop(tmp_path):
    pb.export(pb.new_game(seed=1), tmp_path / "page.html")
    style = re.findall("(?s)<style>(.*?)</style>", (tmp_path / "page.html").read_text(encoding="utf-8"))[0]
    assert max(depth for _, depth in declared(style)) == 1
    assert "light-dark(" not in style
