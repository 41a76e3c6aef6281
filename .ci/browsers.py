"""Checks the styles and the scripts against the oldest browsers that we support, by MDN's tables.

It goes by names: a name is refused when nothing that bears it works in one of those browsers.
"""

import json
import re
import sys
from pathlib import Path

from pizzabattle.render.flattening import flat

ROOT = Path(__file__).parents[1]
OLDEST = {"firefox": 115, "safari": 16, "safari_ios": 16, "chrome": 109}
EXCUSED = {
    ":has": "has.js stands in for it",
    "AbortSignal.any": "the template's filling.js supplies it",
    "Promise.withResolvers": "as above",
    "withResolvers": "as above",
    "zoom": "the part keeps its own size, or has a `@supports not` rule",
    "requestFullscreen": "the presenter fills the window without it",
    "exitFullscreen": "as above",
    "fullscreenElement": "as above",
    ":fullscreen": "as above",
    "size-adjust": "it narrows a font that only Linux has",
    "print-color-adjust": "its prefixed twin is there too",
    "cursor": "a touch screen has none",
    "resize": "the field scrolls",
    "field-sizing": "the field scrolls",
    "scrollbar-width": "the bar is a little wider",
    "grid-template-rows: subgrid": "the columns' rows are not level",
    "@page": "the browser's own margins do",
    "size": "the printer's own paper does",
    "element": "this one is a name of our own",
    "togglePopover": "without it a dialog stays within its notebook, where it is still fixed",
    "grow": "it is WebAssembly's memory that grows, which all of them allow",
    "zip": "this one ends a file's name",
    "ariaDisabled": "an exported page's button at the end of the line is not greyed",
    "DecompressionStream": "an exported page and the static site need Safari 16.4",
}
TABLES = json.loads((ROOT / "node_modules/@mdn/browser-compat-data/data.json").read_bytes())


def works(statements, version):
    for each in statements if isinstance(statements, list) else [statements]:
        if each["version_added"] and not each.keys() & {"flags", "prefix", "alternative_name"}:
            since, until = each["version_added"], each.get("version_removed", "inf")
            if "preview" not in (since, until) and float(since.lstrip("≤")) <= version < float(
                until.lstrip("≤")
            ):
                return True
    return False


def lacking(features):
    """From pairs of a name and its entry, the browsers that lack each name."""
    found = {}
    for name, entry in features:
        if "__compat" in entry:
            support = entry["__compat"]["support"]
            without = {browser for browser, version in OLDEST.items() if not works(support[browser], version)}
            found[name] = found.get(name, without) & without
    return found


def descendants(entry):
    for name, part in entry.items():
        if name != "__compat":
            yield name, part
            yield from descendants(part)


def style_features():
    css = TABLES["css"]
    yield from ((f":{name}", entry) for name, entry in css["selectors"].items())
    yield from ((f"{name}(", entry) for name, entry in descendants(css["types"]))
    for rule, entry in css["at-rules"].items():
        yield f"@{rule}", entry
        yield from entry.items()
    for name, entry in css["properties"].items():
        yield name, entry
        yield from ((f"{name}: {value}", part) for value, part in entry.items())


def style_names(sheet):
    sheet = re.sub(r'"[^"]*"', "", flat(sheet))
    for name, value in re.findall(r"(?<=[{;])([a-z-]+): *([^;{}]*);", sheet):
        yield name
        yield from (f"{name}: {word}" for word in value.split())
    yield from re.findall(r"(?<![\w:-])[a-z-]+\(|@[a-z-]+", sheet)
    yield from (
        name for head in re.findall(r"[^{};]*\{", sheet) for name in re.findall(r":[a-z][a-z-]*", head)
    )


def script_features():
    """Only what today's browsers all have, since our own names often match those of an exotic interface."""
    for owner, entry in (TABLES["api"] | TABLES["javascript"]["builtins"]).items():
        for name, part in ((owner, entry), *entry.items()):
            support = part.get("__compat", {}).get("support")
            if support and all(works(support[browser], 999) for browser in ("firefox", "safari", "chrome")):
                yield name.removesuffix("_static"), part
                yield f"{owner}.{name.removesuffix('_static')}", part
    # Safari 16.0 refuses a whole script that has one.
    yield "(?<", TABLES["javascript"]["regular_expressions"]["lookbehind_assertion"]


def static_names(script):
    return re.findall(r"\b[A-Z]\w+\.\w+|\(\?<(?=[=!])", script)


def script_names(script):
    code = re.sub(r"(?s:/\*.*?\*/)|// .*", "", script)
    return re.findall(r"(?<=\.)\w+|\b[A-Z]\w+", code) + static_names(code)


def faults():
    styles, scripts = lacking(style_features()), lacking(script_features())
    kinds = (
        (ROOT / "pizzabattle", "*.css", style_names, styles),
        (ROOT / "pizzabattle", "*.js", script_names, scripts),
        (ROOT / "website", "*.css", style_names, styles),
        (ROOT / "website", "*.js", script_names, scripts),
        (Path(sys.prefix, "share/jupyter/labextensions/anywidget"), "*.js", static_names, scripts),
    )
    for folder, pattern, names, missing in kinds:
        for file in sorted(folder.rglob(pattern)):
            for name in sorted(set(names(file.read_text(encoding="utf-8")))):
                browsers = [f"{each} {OLDEST[each]}" for each in sorted(missing.get(name, ()))]
                if browsers and not {name, name.partition(": ")[0]} & EXCUSED.keys():
                    yield f"{file}: `{name}` is not in {', '.join(browsers)}"


if __name__ == "__main__":
    sys.exit("\n".join(faults()) or None)
