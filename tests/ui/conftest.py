"""Drives a widget as its page would, by the messages that a browser sends."""

import re
from base64 import b64decode, b64encode
from html import unescape

import pytest


class Driver:
    def __init__(self, widget, **browser):
        self.widget, self.sent = widget, []
        widget.send = self.sent.append
        self.send("hello", **browser)

    def send(self, key, /, **values):
        self.widget._handle_custom_msg({"key": key, "values": values}, [])

    def keys(self, start="", kind="act"):
        found = map(unescape, re.findall(f'data-{kind}="([^"]*)"', self.widget.html))
        return [key for key in found if key.startswith(start)]

    def click(self, *keys):
        for key in keys:
            assert key in self.keys(), f"{key!r} is not among {self.keys()}"
            self.send(key)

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
