"""Builds the static site, in which the App runs in the browser. `docs/site.md` describes it."""
