import pytest
from typer.testing import CliRunner

import pizzabattle as pb
from pizzabattle.cli import app
from pizzabattle.teaching.puzzles import mining
from pizzabattle.teaching.puzzles.shelf import shelved


def run(*arguments):
    return CliRunner().invoke(app, ["puzzles", *map(str, arguments)])


@pytest.mark.slow
def test_the_files_are_those_of_the_function_and_follow_the_box(tmp_path):
    options = (
        "--theme",
        "Attack",
        "--count",
        2,
        "--seed",
        5,
        "--cards",
        "fierce",
        "--rule",
        "draw=full",
        "-o",
        tmp_path / "new",
    )
    assert run(*options).exit_code == 0
    files = sorted((tmp_path / "new").iterdir(), key=lambda file: int(file.stem.split("-")[-1]))
    mined = pb.puzzles("attack", 2, seed=5, cards="fierce", rules={"draw": "full"})
    assert [pb.load(file).state for file in files] == [each.state for each in mined]
    assert (
        mined[0].state.rules.draw == "full"
        and mined[0].state.cards == pb.new_game(cards="fierce").state.cards
    )

    assert run(*options).exit_code == 0
    files[0].write_text("my notes", encoding="utf-8")
    assert "already exists" in run(*options).output and files[0].read_text(encoding="utf-8") == "my notes"


@pytest.mark.slow
@pytest.mark.parametrize("theme", mining.themes())
def test_a_mined_puzzle_is_what_its_game_holds(theme):
    mine = mining.Mine.of(theme, 1, 1)
    number, found = next((at, found) for at in range(400) if (found := mine.dig(range(at, at + 1))))
    assert mining.Mine.of(theme, 1, 1).dig(range(number, number + 1)) == found
    lesson = shelved(*found[0]).lesson()
    assert lesson.about.puzzle.theme == theme and lesson.tasks == 1


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["--theme", "stak"], "stack"),
        (["--theme", "stack", "--count", 0], "1 to 10,000"),
        (["--theme", "stack", "--rule", "draw=all"], "full"),
    ],
)
def test_a_bad_option_is_named_and_makes_no_folder(tmp_path, options, said):
    result = run(*options, "-o", tmp_path / "new")
    assert result.exit_code == 1 and said in result.output and not (tmp_path / "new").exists()


def test_cards_that_hold_no_puzzle_are_given_up_on(monkeypatch):
    monkeypatch.setattr(mining, "spread", lambda work, jobs: ([] for _ in jobs))
    with pytest.raises(pb.GameError, match="held no puzzle"):
        pb.puzzles("stack")
