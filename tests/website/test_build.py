"""The parts of the build that need no download. `tests/browser/test_site.py` runs the whole."""

import json
import os
import re
import sys
from importlib.metadata import packages_distributions

import grimp
import pytest
import typer
from packaging.utils import canonicalize_name
from packaging.version import Version

from pizzabattle.cardsets.box import write_template
from pizzabattle.registry import GAMES
from website import page, tools, wheels
from website.__main__ import main, served_files
from website.folder import RECORD, publish
from website.replicas import replica_modules
from website.tools import BuildError, cached


def files_in(folder):
    return {str(file.relative_to(folder)) for file in folder.rglob("*")}


def refusal(capsys, **options):
    with pytest.raises(typer.Exit) as stop:
        main(**options)
    assert stop.value.exit_code == 1
    return capsys.readouterr().err


def test_a_new_build_removes_only_what_the_last_one_wrote(tmp_path):
    (tmp_path / ".git").mkdir()
    publish(tmp_path, {"index.html": b"1", "files/old/a.js": b"a"})
    (tmp_path / "CNAME").write_text("mine")
    publish(tmp_path, {"index.html": b"2", "files/b.bin": b"b"})
    assert files_in(tmp_path) == {".git", "CNAME", RECORD, "index.html", "files", "files/b.bin"}
    assert (tmp_path / "index.html").read_bytes() == b"2"


def test_a_record_that_names_a_file_elsewhere_removes_nothing(tmp_path):
    (thesis := tmp_path / "thesis.txt").write_text("mine")
    (site := tmp_path / "site").mkdir()
    (site / RECORD).write_text(f"../thesis.txt\n{thesis}\n\n")
    publish(site, {"index.html": b""})
    assert thesis.exists()


def test_a_folder_or_a_file_of_the_users_is_refused(tmp_path, capsys):
    (page := tmp_path / "index.html").write_text("mine")
    assert "did not make" in refusal(capsys, output=str(tmp_path))
    assert "is a file" in refusal(capsys, output=str(page))
    assert "OUTPUT=DIR" in refusal(capsys)
    assert (files_in(tmp_path), page.read_text()) == ({"index.html"}, "mine")


def test_without_node_it_says_so_and_writes_nothing(tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "needs Node.js 18 or newer" in refusal(capsys, output=str(tmp_path / "site"))
    assert not files_in(tmp_path)


def test_a_faulty_course_or_card_set_is_refused_as_serve_does(tmp_path, capsys):
    (tmp_path / "1-bad.json").write_text("{")
    assert "1-bad.json" in refusal(capsys, output=str(tmp_path / "site"), course=tmp_path)
    assert "none.csv" in refusal(capsys, output=str(tmp_path / "site"), cards=tmp_path / "none.csv")


def test_only_lessons_and_the_checked_set_are_published(tmp_path):
    (course := tmp_path / "3b").mkdir()
    (course / "1-goal.json").write_bytes((GAMES[0].syllabus.folder / "01-goal.json").read_bytes())
    (course / "marks.csv").write_text("Ada,9")
    files = served_files(course, GAMES[0].folder / "cards" / "fierce" / "pizzas.csv")
    assert files.keys() == {"cards.json", "course/3b/1-goal.json"}
    assert json.loads(files["cards.json"])["ingredients"]
    assert served_files(course / "1-goal.json", None).keys() == {"course/1-goal.json"}


@pytest.mark.parametrize("instead", ["", "segno==1.0"])
def test_a_dependency_with_no_fitting_wheel_stops_the_build(tmp_path, monkeypatch, instead):
    text = wheels.PINS.read_text().replace(f"segno=={wheels.pins()['segno']}", instead)
    monkeypatch.setattr(wheels, "PINS", tmp_path / "wheels.txt")
    wheels.PINS.write_text(text)
    with pytest.raises(BuildError, match=r"pyproject.toml needs segno.*website/wheels.txt"):
        wheels.pins()


def test_no_wheel_is_a_pre_release():
    assert not [name for name, pin in wheels.pins().items() if Version(pin).is_prerelease]


def test_no_page_imports_a_library_that_the_site_leaves_out():
    graph = grimp.build_graph(
        "pizzabattle", include_external_packages=True, exclude_type_checking_imports=True, cache_dir=None
    )
    owners, pinned = packages_distributions(), wheels.pins()
    lacking = {
        (module.removeprefix("pizzabattle."), library)
        for module in graph.find_upstream_modules("pizzabattle.app.dashboard.dashboard")
        for library in graph.find_modules_directly_imported_by(module)
        if not library.startswith("pizzabattle")
        and library not in sys.stdlib_module_names
        and not pinned.keys() & set(map(canonicalize_name, owners[library]))
    }
    # Each of these is imported inside a function that no page of the site calls.
    assert lacking <= {
        ("ai.replicas", "filelock"),
        ("ai.replicas", "platformdirs"),
        ("engine.files", "psutil"),
        ("study.files", "platformdirs"),
        ("teaching.presenting.handouts", "rich"),
        ("teaching.homework.files", "pandas"),
    }


def test_every_games_replica_is_compiled():
    assert {spec.strategy.replica.module for spec in GAMES} < set(replica_modules())


def test_the_cache_keeps_only_what_was_finished(tmp_path, monkeypatch):
    monkeypatch.setenv("PIZZABATTLE_CACHE", str(tmp_path))

    def fail(folder):
        (folder / "half").touch()
        tools.run("count", sys.executable, "-c", "raise SystemExit('out of fingers')")

    with pytest.raises(BuildError, match="could not count:\nout of fingers"):
        cached("part", "1", fail)
    cached("part", "1", lambda folder: (folder / "whole").touch())
    assert files_in(cached("part", "1", fail)) == {"whole"}


def test_the_cache_forgets_only_its_own_old_folders(tmp_path, monkeypatch):
    monkeypatch.setenv("PIZZABATTLE_CACHE", str(tmp_path))
    old, new = (cached("part", tools.digest(key), lambda folder: None) for key in "ab")
    (photos := tmp_path / "site" / "my-photos").mkdir()
    for folder in (old, photos):
        os.utime(folder, (0, 0))
    tools.forget_unused()
    assert (old.exists(), new.exists(), photos.exists()) == (False, True, True)


def test_the_aid_on_the_loading_page_has_the_published_cards(tmp_path):
    for file in write_template(GAMES[0].box, tmp_path):
        file.write_bytes(re.sub(rb"(?i)mozzarella", b"Bufala", file.read_bytes()))
    cards = json.loads(served_files(None, tmp_path)["cards.json"])
    assert b"bufala" in page.index({}, "files", cards).lower()
