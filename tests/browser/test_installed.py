"""The package as a user gets it: installed in a fresh environment, and run outside the checkout."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

ROOT = Path(__file__).parents[2]

pytestmark = pytest.mark.skipif(not os.environ.get("CI"), reason="It downloads packages. Set CI=1 to run it.")


def uv(*arguments):
    subprocess.run([sys.executable, "-m", "uv", "--quiet", *map(str, arguments)], check=True)


@pytest.fixture(params=["wheel", "git"])
def python(request, tmp_path):
    source = f"git+{ROOT.as_uri()}"
    if request.param == "wheel":
        uv("build", ROOT, "--out-dir", tmp_path)
        (source,) = tmp_path.glob("*.whl")
    uv("venv", "--python", sys.executable, tmp_path / "venv")
    python = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin") / "python"
    uv("pip", "install", "--python", python, "--constraints", ROOT / "constraints.txt", source)
    return str(python)


def test_the_dashboard_has_its_lessons_and_art_and_lab_its_notebooks(python, run_server, page, tmp_path):
    with run_server(["serve"], tmp_path, python) as url:
        page.goto(url)
        page.locator('[data-act="welcome"]').click(timeout=120_000)
        assert page.locator(".worktop .pizza use").first.evaluate("use => use.getBBox().width") > 10
        page.locator('[data-act="go learn"]').click()
        expect(page.locator('[data-act^="lesson open"]').nth(11)).to_be_attached(timeout=30_000)
        page.goto("about:blank")
    folder = tmp_path / "mine"
    with run_server(["lab", str(folder), "--allow-root"], tmp_path, python, JUPYTER_TOKEN="t") as url:
        listed = {entry["name"] for entry in page.request.get(f"{url}api/contents?token=t").json()["content"]}
    assert listed >= {notebook.name for notebook in (ROOT / "notebooks").glob("*.ipynb")}
