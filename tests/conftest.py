import json
import re
import time
from base64 import b64decode, b64encode
from functools import partial
from html import unescape
from random import Random
from secrets import token_hex
from xml.etree import ElementTree

import pytest

import pizzabattle as pb
from pizzabattle.study.files import from_json

LUCKY = (
    "study.starting",
    "study.study",
    "teaching.homework.homework",
    "app.homework.setting",
    "classroom.games.tournament",
)


@pytest.fixture(autouse=True)
def data_folder(tmp_path_factory, monkeypatch):
    """No test touches the user's own rooms. The folder is made by whatever needs it."""
    folder = tmp_path_factory.getbasetemp() / "data" / token_hex(8)
    monkeypatch.setenv("PIZZABATTLE_DATA", str(folder))
    return folder


@pytest.fixture(autouse=True)
def repeatable_luck(request, monkeypatch):
    """What is dealt or drawn without a seed is the same in every run of a test, so that a failure repeats."""
    luck = Random(request.node.nodeid)
    monkeypatch.setattr("secrets.randbelow", luck.randrange)
    for module in LUCKY:
        monkeypatch.setattr(
            f"pizzabattle.{module}.Random", lambda seed=None: Random(luck.random() if seed is None else seed)
        )


@pytest.fixture
def written():
    """Makes the JSON of a small study. `me`, `rival` and `pair` change keys of its position."""

    def written(*moves, me=(), rival=(), pair=(), fridge=None, **keys):
        players = [
            {"hand": ["acciughe", "olive", "funghi", "pomodoro"], "order": "napoli", "station": 2}
            | {"toppings": ["pomodoro", "mozzarella"], **dict(me)},
            {"hand": ["cotto", "olive", "salamino"], "order": "margherita", "station": 2}
            | {"toppings": ["mozzarella"], **dict(rival)},
        ]
        fridge = ["funghi", "wurstel", "pomodoro", "zucchine", "peperoni"] if fridge is None else fridge
        pairs = [{"orders": ["diavola", "siciliana"], "turn": 0, **dict(pair)}]
        position = {"players": players, "fridge": fridge, "pairs": pairs}
        return {"format": 1, "game": "pizzabattle", "position": position, "moves": list(moves), **keys}

    return written


@pytest.fixture
def position(written):
    """Makes that study."""
    return lambda *moves, **changes: from_json(written(*moves, **changes))


@pytest.fixture
def typed_in():
    """Starts typing in one deal of a real game. The keywords are further ones of `pb.record`."""
    orders = {"order": "napoli", "rival_order": "diavola", "next_order": "margherita"}
    return partial(pb.record, hand="tomato mozzarella olive ham anchovy", fridge_top="mushroom", **orders)


@pytest.fixture
def file_of(tmp_path):
    """Writes JSON to a new file, and gives its path."""

    def file_of(data):
        path = tmp_path / f"{len(list(tmp_path.iterdir()))}.json"
        path.write_text(json.dumps(data), encoding="utf-8")
        return str(path)

    return file_of


class Driver:
    """Drives a widget as its page would, by the messages that a browser sends."""

    def __init__(self, widget, kept=None, **browser):
        """With `kept`, the page has a tab that holds this study."""
        self.widget, self.sent = widget, []
        browser |= {} if kept is None else {"tab": "own", "tab study": kept}
        widget.send = self.sent.append
        self.send("hello", **browser)

    def send(self, key, /, **values):
        self.widget._handle_custom_msg({"key": key, "values": self._unticked(key) | values}, [])

    def _unticked(self, key):
        """A browser sends every box of a form. Those that a test does not name are not ticked."""
        kind, _, form = key.partition(" ")
        kinds, name = (["draft"], form) if kind == "draft" else (["submit", "change", "typing"], key)
        for kind in kinds:
            if 'type="checkbox"' in self.widget.html and name in self.keys(kind=kind):
                page = ElementTree.fromstring(f"<p>{self.widget.html}</p>")
                group = next(each for each in page.iter() if each.get(f"data-{kind}") == name)
                return {box.get("name"): "" for box in group.iter("input") if box.get("type") == "checkbox"}
        return {}

    def keys(self, start="", kind="act"):
        found = map(unescape, re.findall(f'data-{kind}="([^"]*)"', self.widget.html))
        return [key for key in found if key.startswith(start)]

    def click(self, *keys):
        for key in keys:
            assert key in self.keys(), f"{key!r} is not among {self.keys()}"
            self.send(key)

    def type(self, form, values):
        """Type into the form whose draft's key starts with `form`, and send nothing."""
        (key,) = self.keys(form, kind="draft")
        self.send(f"draft {key}", **values)

    def visit(self, hash):
        """As by Back or Forward."""
        self.send("address", hash=hash, again="yes")

    def stored(self, *scopes):
        """What the page's slots hold, as a greeting would tell it."""
        slots = {message["store"]: message["text"] for message in self.sent if "store" in message}
        return {name: text for name, text in slots.items() if name.startswith(scopes or "")}

    @property
    def kept(self):
        return self.stored()["tab study"]

    @property
    def location(self):
        """What the browser was last told of its address."""
        return [message for message in self.sent if "navigate" in message][-1]

    @property
    def explorer(self):
        screen = self.widget._app.screen
        screen = getattr(screen, "inner", screen)
        screen = getattr(screen, "dashboard", screen)
        return getattr(screen, "explorer", screen)

    def go(self, address):
        """To a page that no control on this one leads to."""
        self.explorer.router.go(address)
        self.widget._refresh()

    def submit(self, key, values=()):
        assert key in self.keys(kind="(?:submit|change|typing)")
        self.send(key, **dict(values))

    def upload(self, content, key="open", name="study.json"):
        self.send(key, name=name, base64=b64encode(content).decode())

    def wait(self, most=2000):
        """Fire timers until the page has none."""
        for _ in range(most):
            if not (timers := self.keys(kind="timer")):
                return
            self.send(timers[0])
            if timers[0].startswith("tick job"):  # Its thread has the lowest priority, and needs the core.
                time.sleep(0.03)
        raise AssertionError("The page never came to rest")

    @property
    def text(self):
        return " ".join(unescape(re.sub("<[^>]*>", " ", self.widget.html)).split())

    @property
    def download(self):
        return b64decode([message for message in self.sent if "download" in message][-1]["base64"])


@pytest.fixture
def drive(caplog):
    """`drive(widget)` clicks a widget's controls. A handler that fails, fails the test."""
    yield Driver
    assert not [record.exc_info for record in caplog.get_records("call") if record.name == "pizzabattle"]
