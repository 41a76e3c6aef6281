import re

import pytest
from typer.testing import CliRunner

import pizzabattle as pb
from pizzabattle.cli import app
from pizzabattle.games.pizza.spec import PIZZABATTLE
from pizzabattle.teaching.course import load_course

PLAN = PIZZABATTLE.lesson_plans / "counting-with-the-fridge.json"


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)))


def test_a_worksheet_keeps_its_answers_for_the_key(tmp_path):
    out = tmp_path / "out.html"
    assert run("export", PLAN, "--output", out, "--worksheet", "--language", "it").exit_code == 0
    sheet, key = out.read_text(encoding="utf-8").split("<h2>Soluzioni</h2>")
    assert sheet.count('class="poser"') == key.count('class="solved"') == 7
    assert "Ne restano 24" in key
    assert "Ne restano 24" not in sheet


def test_a_worksheet_can_be_had_without_its_key(tmp_path):
    assert run("export", PLAN, "-o", tmp_path / "a.html", "--worksheet", "--no-key").exit_code == 0
    pb.export(pb.load(PLAN), tmp_path / "b.html", worksheet=True, key=False)
    sheet, same = ((tmp_path / name).read_text(encoding="utf-8") for name in ("a.html", "b.html"))
    assert sheet == same and sheet.count('class="poser"') == 7
    assert 'class="solved"' not in sheet and "Answer key" not in sheet


def test_a_long_export_shows_its_progress_in_a_terminal(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    study = pb.new_game(seed=7, players=4)
    study.play_out()
    pb.export(study, tmp_path / "game.html")
    assert len(set(re.findall(r"([0-9]+)%", capsys.readouterr().err))) > 3


def test_a_long_game_makes_a_small_file(tmp_path):
    study = pb.new_game(seed=7, pizzas=4)
    study.play_out()
    pb.export(study, tmp_path / "game.html")
    assert study.node.depth > 50
    assert (tmp_path / "game.html").stat().st_size < 200_000


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["missing.json", "-o", "out.html"], "missing.json"),
        (["game.json", "-o", "game.json"], "is not a web page"),
        (["game.json", "-o", "no/out.html"], "out.html"),
        (["game.json", "-o", "out.html", "--worksheet"], "at least one task"),
        (["game.json", "-o", "out.html", "--no-key"], "Only a worksheet"),
        (["game.json", "-o", "out.html", "--language", "xx"], "en, it"),
    ],
)
def test_a_refusal_names_its_cause_and_writes_nothing(tmp_path, monkeypatch, arguments, cause):
    monkeypatch.chdir(tmp_path)
    pb.new_game(seed=7).save("game.json")
    result = run("export", *arguments)
    assert (result.exit_code, cause in result.output) == (1, True)
    assert [file.name for file in tmp_path.iterdir()] == ["game.json"]
    assert pb.load("game.json").seed == 7


def test_serve_names_every_faulty_file_and_does_not_start(tmp_path):
    pb.new_game(seed=7).save(tmp_path / "good.json")
    for name in ("bad.json", "worse.json"):
        (tmp_path / name).write_text("{", encoding="utf-8")
    result = run("serve", tmp_path)
    assert result.exit_code == 1
    assert [result.output.count(name) for name in ("good.json", "bad.json", "worse.json")] == [0, 1, 1]


@pytest.mark.parametrize("lesson", load_course(pb.new_game().spec).lessons, ids=lambda lesson: lesson.id)
def test_every_lesson_of_the_course_makes_a_worksheet(lesson, tmp_path):
    pb.export(lesson.study, out := tmp_path / "out.html", worksheet=True)
    assert out.read_text(encoding="utf-8").count('class="solved"') == lesson.tasks
