import pytest

import pizzabattle as pb


@pytest.fixture
def tab(drive):
    """Opens a dashboard in a tab of one browser, whose storages do what the page's scripts do with them."""
    local, tabs = {}, []

    class Tab(drive):
        def __init__(self, **stored):
            local.update(stored)
            self.local, self.session, self.id = local, {"kept": ""}, f"recent {len(tabs)}"
            tabs.append(self)
            self.reload()

        def reload(self):
            """At once: no timer rings first."""
            if hasattr(self, "widget"):
                self.widget.close()
            others = {name: text for name, text in reversed(local.items()) if name != self.id}
            super().__init__(pb.dashboard(), **others, **self.session)
            return self

        def send(self, key, /, **values):
            before = len(self.sent)
            super().send(key, **values)
            for effect in self.sent[before:]:
                self._perform(effect)

        def _perform(self, effect):
            match effect:
                case {"keep": text, "unsaved": unsaved}:
                    self.session["kept"] = local[self.id] = text
                    if not unsaved:
                        del local[self.id]
                case {"hold": name, "text": text}:
                    self.session[f"held {name}"] = text
                case {"drafts": text}:
                    self.session["drafts"] = text
                case {"navigate": hash}:
                    self.session["hash"] = hash
                case {"shelve": name, "text": text}:
                    local[f"recent {name}"] = text
                case {"unshelve": name, "text": text} if local.get(f"recent {name}") == text:
                    del local[f"recent {name}"]
                case {"store": name, "text": text}:
                    local[f"stored {name}"] = text
                    for other in tabs:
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
