import pytest

import pizzabattle as pb


@pytest.fixture
def tab(drive):
    """Opens a dashboard in a tab of one browser, whose storages do what the page's scripts do with them."""
    local, tabs = {}, []

    class Tab(drive):
        def __init__(self, **stored):
            local.update(stored)
            self.local, self.session, self.id = local, {"tab": str(len(tabs))}, f"left {len(tabs)}"
            tabs.append(self)
            self.reload()

        def reload(self):
            """At once: no timer rings first."""
            if hasattr(self, "widget"):
                self.widget.close()
            super().__init__(pb.dashboard(), **dict(reversed(local.items())), **self.session)
            return self

        def send(self, key, /, **values):
            before = len(self.sent)
            super().send(key, **values)
            for effect in self.sent[before:]:
                self._perform(effect)

        def _perform(self, effect):
            match effect:
                case {"navigate": hash}:
                    self.session["hash"] = hash
                case {"store": slot, "text": text, "only_over": expected}:
                    scope, _, name = slot.partition(" ")
                    shelf = self.session if scope == "tab" else local
                    if expected in (None, shelf.get(slot, "")):
                        shelf.pop(slot, None)
                        shelf |= {slot: text} if text else {}
                    for other in tabs if scope == "browser" else ():
                        if other is not self:
                            other.send("stored", **{name: text})

        @property
        def study(self):
            return self.widget.study

        def deal(self, seed=7):
            self.click("new game")
            self.submit("deal", {"seed": str(seed), "seat 0": "person", "seat 1": "rule-of-thumb"})
            return self

    return Tab
