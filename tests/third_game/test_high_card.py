"""A game from outside the package, as `docs/adding-a-game.md` builds it."""

import runpy
from pathlib import Path
from random import Random

import pytest

import pizzabattle as pb
from pizzabattle import registry
from pizzabattle.study.files import loads

FOLDER = Path(__file__).parent / "high_card"
SPEC = runpy.run_path(str(FOLDER / "__init__.py"))["HIGH_CARD"]


@pytest.fixture(autouse=True)
def registered():
    registry.GAMES.append(SPEC)
    yield
    registry.GAMES.remove(SPEC)


def test_it_is_small():
    files = [file for ending in ("py", "css", "ftl") for file in FOLDER.rglob(f"*.{ending}")]
    assert sum(len(file.read_text(encoding="utf-8").splitlines()) for file in files) < 150


def test_it_plays_steps_and_saves_in_the_dashboard(drive):
    page = drive(pb.dashboard(), kept="")
    page.click("game highcard", "first-game", "stop peeking")
    study = page.widget.study
    while study.to_move:
        page.click(page.keys("play lay")[0])
        page.wait()
    assert sum(study.scores) == 3 and "win" in page.text.lower()
    page.click("back", "back", "save")
    saved = loads(page.download)
    assert (saved.game.id, saved.state, saved.node.depth) == ("highcard", study.state, 4)
    assert ".high-card" in page.widget._assets.style


def test_it_gets_what_if_and_a_line_to_play_out(drive):
    study = pb.new_game("highcard", seed=1)
    page = drive(pb.explore(study, language="it"))
    page.click("go analyse", "tab what-if")
    page.wait(100_000)
    assert page.widget.html.count("chance-bar") == 3
    page.click("side by side", f"line {(move := study.legal_moves()[0])}")
    assert study.moves == [str(move)] and study.node.supposition
    assert len(pb.what_if(study)) == 3


def test_a_refusal_names_its_rule():
    study = pb.new_game("highcard", seed=1)
    with pytest.raises(pb.IllegalMove, match="not in this hand"):
        study.play(f"lay {study.state.hands[1][0]}")


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.slow
def test_no_control_fails(drive, seed):
    page, rng = drive(pb.dashboard(), kept="", hash="/highcard"), Random(seed)
    for _ in range(200):
        page.send(rng.choice([key for key in page.keys(kind="(?:act|timer|submit)") if "game " not in key]))
    assert page.widget.study.game.id == "highcard"
