"""For `pizzabattle lab`: a saved, opened or exported notebook shows its widgets as they last stood."""

from __future__ import annotations

import re
from base64 import b64decode
from collections.abc import Iterator
from typing import Any

import psutil
from jupyter_server.services.contents.largefilemanager import AsyncLargeFileManager
from nbconvert.preprocessors import Preprocessor
from nbformat import from_dict

from pizzabattle.widgets.stills import IMAGE, Still

_VIEW = "application/vnd.jupyter.widget-view+json"


def _shown(notebook: Any) -> Iterator[dict[str, Any]]:
    """What each output shows, by its type."""
    for cell in notebook.get("cells", ()):
        yield from (output["data"] for output in cell.get("outputs", ()) if "data" in output)


def _html(data: dict[str, Any]) -> str:
    return "".join(data.get("text/html", ""))


def _redraw(notebook: Any) -> list[Still | None]:
    """Put in the last picture of each widget. Gives those, with None for a widget that left none."""
    stills: list[Still | None] = []

    def latest(found: re.Match[str]) -> str:
        stills.append(still := Still.left(found["id"]) if found["id"] else None)
        return still.image(found["id"]) if still else found[0]

    for data in _shown(notebook):
        if _VIEW in data and IMAGE.search(_html(data)):
            data["text/html"] = IMAGE.sub(latest, _html(data))
    return stills


def _lives(still: Still | None) -> bool:
    """On Windows a launcher stands between the server and a kernel."""
    try:
        return still is not None and psutil.Process() in psutil.Process(still.process).parents()
    except psutil.Error:
        return False


class Notebooks(AsyncLargeFileManager):
    async def get(self, *given: Any, **named: Any) -> Any:
        """JupyterLab shows an error for a widget whose process has ended, unless it finds only a picture."""
        model = await super().get(*given, **named)  # type: ignore[no-untyped-call]
        if model["type"] == "notebook" and model["content"]:
            stills = _redraw(model["content"])
            if stills and not any(map(_lives, stills)):
                are_saved = "widgets" in model["content"].get("metadata", {})  # Then others' still show.
                for data in _shown(model["content"]):
                    if IMAGE.search(_html(data)) or not are_saved:
                        data.pop(_VIEW, None)
        return model

    async def save(self, model: Any, path: str = "") -> Any:
        if model.get("type") == "notebook" and model.get("content"):
            _redraw(model["content"])
        return await super().save(model, path)  # type: ignore[no-untyped-call]


class AsPictures(Preprocessor):
    """An export would escape our `<img>`, and leaves an SVG output alone."""

    def preprocess_cell(self, cell: Any, resources: Any, index: int) -> tuple[Any, Any]:
        if "outputs" in cell:
            cell.outputs = [each for output in cell.outputs for each in _pictures(output) or [output]]
        return cell, resources


def _pictures(output: Any) -> list[Any]:
    found = IMAGE.finditer(_html(output.get("data", {})))
    svgs = ({"image/svg+xml": b64decode(each["svg"]).decode()} for each in found)
    return [from_dict({"output_type": "display_data", "data": svg, "metadata": {}}) for svg in svgs]  # type: ignore[no-untyped-call]
