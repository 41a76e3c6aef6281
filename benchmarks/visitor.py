"""A light visitor: it sends a dashboard the messages that a browser would, and draws nothing."""

import json
import re
import time
from html import unescape
from http.client import HTTPConnection
from itertools import count
from urllib.parse import urlsplit
from uuid import uuid4

from websockets.sync.client import connect

PATIENCE = 150
_receipts = count()


class Visitor:
    def __init__(self, url: str) -> None:
        address = urlsplit(url)
        self.host, self.path = address.netloc, url.partition(address.netloc)[2]
        self.cookies = {"_xsrf": "0" * 32}
        self.kernel = self.tab = self.html = ""
        self.heard: list[str] = []
        """Every message from the server."""
        self._fired: dict[str, float] = {}

    def _headers(self) -> dict[str, str]:
        cookies = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        return {"Cookie": cookies, "X-XSRFToken": self.cookies["_xsrf"]}

    def request(self, path: str, method: str = "GET", **headers: str) -> tuple[int, str]:
        line = HTTPConnection(self.host, timeout=PATIENCE)
        line.request(method, path, headers=self._headers() | headers)
        reply = line.getresponse()
        text = reply.read().decode(errors="replace")
        line.close()
        for cookie in reply.headers.get_all("Set-Cookie") or []:
            name, _, value = cookie.partition(";")[0].partition("=")
            self.cookies[name] = value
        if reply.status == 302:
            return self.request(reply.headers["Location"], **headers)
        return reply.status, text

    def connect(self, kernel: str) -> None:
        self.session = uuid4().hex
        self._open(f"/api/kernels/{kernel}/channels?session_id={self.session}")

    def _open(self, path: str) -> None:
        url = f"ws://{self.host}{path}"
        options = {"proxy": None, "max_size": None, "max_queue": None, "ping_interval": None}
        self.socket = connect(
            url, additional_headers=self._headers(), open_timeout=PATIENCE, **options
        ).__enter__()

    def join(self, **headers: str) -> "Visitor":
        status, page = self.request(self.path, **headers)
        if status != 200:
            raise ConnectionRefusedError(status)
        if "kernelId" not in page:
            return self.reconnect(uuid4().hex)
        self.kernel, self.widget = re.findall(r'"kernelId": "([^"]+)"', page)[0], ""
        self.connect(self.kernel)
        control = {"comm_id": uuid4().hex, "target_name": "jupyter.widget.control"}
        self.post("comm_open", control | {"data": {}}, version="1.0.0")
        self._await(self.post("comm_msg", control | {"data": {"method": "request_states"}}))
        self._greet()
        return self

    def reconnect(self, tab: str = "") -> "Visitor":
        """As a pupil's page does. Without a new `tab`, it is the one that lost its line."""
        self.kernel, self.tab = "", tab or self.tab
        self._open(f"{self.path.rpartition('/')[0]}/pupil/{self.tab}")
        if {"greet": True} in self._hear(PATIENCE)[1]:
            self._greet()
        return self

    def _greet(self) -> None:
        self.send("hello", language="en", hash="", kept="", address=f"http://{self.host}{self.path}")

    def leave(self) -> None:
        self.socket.close(1001)
        if self.kernel:
            self.request(f"/voila/api/shutdown/{self.kernel}", "POST")

    def post(self, kind: str, content: dict, **metadata: str) -> str:
        header = {"msg_id": uuid4().hex, "msg_type": kind, "session": self.session, "version": "5.3"}
        parts = {"header": header, "parent_header": {}, "metadata": metadata, "content": content}
        self.socket.send(json.dumps(parts | {"channel": "shell"}))
        return header["msg_id"]

    def _hear(self, seconds: float) -> dict | list:
        self.heard.append(str(self.socket.recv(seconds)))
        message = json.loads(self.heard[-1])
        if not self.kernel:
            self.html = message[0] or self.html
            return message
        data = message["content"].get("data", {})
        for id, model in data.get("states", {}).items():
            if "html" in model["state"]:
                self.widget, self.html = id, model["state"]["html"]
        self.html = data.get("state", {}).get("html", self.html)
        return message

    def _await(self, id: str) -> None:
        while True:
            message = self._hear(PATIENCE)
            done = message["content"].get("execution_state") == "idle"
            if done and message["parent_header"].get("msg_id") == id:
                return

    def send(self, key: str, /, **values: str) -> float:
        """The seconds until the whole answer is here."""
        content, start = {"key": key, "values": values}, time.perf_counter()
        if self.kernel:
            self._await(
                self.post(
                    "comm_msg", {"comm_id": self.widget, "data": {"method": "custom", "content": content}}
                )
            )
        else:
            receipt = {"receipt": next(_receipts)}
            self.socket.send(json.dumps(content | receipt))
            while receipt not in self._hear(PATIENCE)[1]:
                pass
        return time.perf_counter() - start

    def keys(self, start: str = "", kind: str = "act") -> list[str]:
        found = map(unescape, re.findall(f'data-{kind}="([^"]*)"', self.html))
        return [key for key in found if key.startswith(start)]

    def click(self, *keys: str) -> None:
        for key in keys:
            if key not in self.keys():
                raise LookupError(f"{key!r} is not among {self.keys()}")
            self.send(key)

    def wait_for(self, text: str, seconds: float = PATIENCE) -> None:
        end = time.monotonic() + seconds
        while text not in self.html:
            self._hear(max(0, end - time.monotonic()))

    def idle(self, seconds: float) -> None:
        """Let time pass, and fire the page's timers as a browser does."""
        end = time.monotonic() + seconds
        while (now := time.monotonic()) < end:
            timers = re.findall(r'data-timer="([^"]*)"', self.html), re.findall(r'data-ms="(\d+)"', self.html)
            due = {key: self._fired.get(key, now + int(ms) / 1000) for key, ms in zip(*timers, strict=True)}
            self._fired, key = due, min(due, key=due.__getitem__, default="")
            try:
                self._hear(max(0, min(due.get(key, end), end) - now))
                continue  # News has come, and may have brought other timers.
            except TimeoutError:
                pass
            if key and due[key] <= end:
                due[key] = float("inf")
                self.send(unescape(key))
