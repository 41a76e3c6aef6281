"""How the modules reach a page, without a server."""

import shutil
from graphlib import CycleError

import pytest

from pizzabattle.widgets import assets

START = """async ([esm, sources]) => {
  const loader = await import(URL.createObjectURL(new Blob([esm], { type: "text/javascript" })));
  return (await loader.load(JSON.parse(sources))).widget();
}"""
COUNTER = "let count = 0;\nexport const next = () => ++count;\n"
ENTRY = """/** @import { Type } from "./absent.js" */
import {
  next,
} from "./counter.js";
import "./also.js";

export const widget = () => [next(), window.runs];
"""


@pytest.fixture
def modules(tmp_path, monkeypatch):
    folder = tmp_path / "modules"
    folder.mkdir()
    shutil.copy(assets._MODULES / "loader.js", folder)
    sources = {"widget": ENTRY, "counter": COUNTER, "also": 'import { next } from "./counter.js";\nnext();\n'}
    for name, text in sources.items():
        (folder / f"{name}.js").write_text(text, encoding="utf-8")
    (tmp_path / "script.js").write_text("window.runs = (window.runs ?? 0) + 1;", encoding="utf-8")
    monkeypatch.setattr(assets, "_STATIC", tmp_path)
    monkeypatch.setattr(assets, "_MODULES", folder)
    return folder


def test_a_window_imports_the_sources_once_and_again_when_they_change(page, import_modules, modules):
    import_modules("")
    assert page.evaluate(START, [assets.loader(), assets.sources()]) == [2, 1]
    assert page.evaluate(START, [assets.loader(), assets.sources()]) == [3, 1]
    (modules / "counter.js").write_text(COUNTER.replace("0", "10"), encoding="utf-8")
    assert page.evaluate(START, [assets.loader(), assets.sources()]) == [12, 2]


def test_a_circle_of_imports_is_refused_before_it_reaches_a_page(modules):
    (modules / "counter.js").write_text(f'import "./also.js";\n{COUNTER}', encoding="utf-8")
    with pytest.raises(CycleError):
        assets.sources()
