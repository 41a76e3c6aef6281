"""A visitor with a small phone, who taps what is on the screen and never scrolls."""

import json
import math
import time

from pizzabattle.app.board.autoplay import SPEEDS

SCREEN = {"width": 390, "height": 664}
DOUBLE_TAP = 0.45
"""Within these seconds, a second tap on one spot is the tail of a double tap, which the page drops."""

# Moves that play themselves are paced for a person to follow.
HURRY = f"""{{
  const wait = setTimeout;
  window.setTimeout = (call, ms, ...more) => wait(call, ms === {SPEEDS["steady"]} ? 10 : ms, ...more);
}}"""

# What is wrong with each selector: it finds nothing, or something that is out of sight or covered.
# The points are the middle and the four edges, so a part that is half scrolled away counts too.
UNSEEN = """(selectors) => selectors.flatMap((selector) => {
  const found = [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  if (!found.length) return [`nothing is ${selector}`];
  return found.flatMap((each) => {
    const { x, y, width, height } = each.getBoundingClientRect();
    const [across, down] = [x + width / 2, y + height / 2];
    const edges = [[across, y + 5], [across, y + height - 5], [x + 5, down], [x + width - 5, down]];
    const tops = [[across, down], ...edges].map((point) => document.elementFromPoint(...point));
    const over = tops.find((top) => !each.contains(top));
    const where = over ? `under ${over.tagName}.${over.classList}` : "off the screen";
    return over === undefined ? [] : [`${each.dataset.act ?? selector} is ${where}`];
  });
})"""

# Nothing until the control is drawn. Then its middle, and what is unseen.
AIM = f"""(selectors) => {{
  const control = [...document.querySelectorAll(selectors[0])].find((each) => each.checkVisibility());
  if (!control) return null;
  const {{ x, y, width, height }} = control.getBoundingClientRect();
  window.beforeTap = drawn();
  return JSON.stringify([[x + width / 2, y + height / 2], ({UNSEEN})(selectors)]);
}}"""

CONTROLS = '.acting button[data-act]:not(.tag, [data-act^="rule"], [data-act^="unseen"])'


def act(key):
    return f'[data-act="{key}"]'


class Phone:
    def __init__(self, page, url, language):
        self.page, self.url, self.language = page, url, language
        self._last = (0, 0), 0
        page.add_init_script(HURRY)
        page.set_default_timeout(60_000)

    def open(self, place):
        self.page.goto(f"{self.url}#/{place}")

    def has(self, selector):
        return self.page.locator(selector).count() > 0

    def sees(self, *selectors):
        """All of these are whole on the screen at once, with nothing over them."""
        assert not (unseen := self.page.evaluate(UNSEEN, selectors)), f"{self.page.url}: {unseen}"

    def tap(self, selector, *beside):
        """Tap a control that is in sight together with all `beside` it, and wait for the page's answer."""
        spot, unseen = json.loads(str(self.page.wait_for_function(AIM, arg=[selector, *beside]).json_value()))
        assert not unseen, f"{self.page.url}: {unseen}"
        last, then = self._last
        if math.dist(spot, last) < 25:
            time.sleep(max(0, then + DOUBLE_TAP - time.monotonic()))
        self.page.touchscreen.tap(*spot)
        self._last = spot, time.monotonic()
        self.page.wait_for_function("drawn() !== window.beforeTap")
