import errno
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from pizzabattle.engine import files
from pizzabattle.engine.errors import GameError
from pizzabattle.engine.files import table_text, to_text, write_whole, writing

NAMES = ["Città vecchia", "Piña", "Éclair", "Baccalà", "L’ultima", "5 €", "plain"]
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_short_files_are_read_as_they_were_written(encoding):
    texts = [f"pizza,ingredients\nmine,{name}" for name in NAMES]
    assert [to_text(text.encode(encoding)) for text in texts] == texts
    read = [table_text(text.encode(encoding)) for text in texts[:-1]]
    assert read == [(text, encoding == "cp1252") for text in texts[:-1]]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_only_accent_may_come_at_the_end_of_a_large_file(encoding):
    assert to_text(f'["{"x" * 5_900_000}", "Caffè"]'.encode(encoding)).endswith('"Caffè"]')


@pytest.mark.parametrize("comment", ["windows-1252> Caffè", "utf-16>", "utf-16> ", "utf-16le>", "utf-16be> "])
def test_utf_8_outweighs_a_comment_that_names_another_encoding(comment):
    text = f'{{"comment": "<meta charset={comment}"}}'
    assert to_text(text.encode()) == text


def test_our_own_files_and_links_do_not_cost_a_kernel_the_detector():
    code = """
import sys
import pizzabattle as pb
from pizzabattle.analysis.positions import hard_positions
from pizzabattle.teaching.course import load_course
from pizzabattle.study.files import loads
from pizzabattle.study.links import read_link, study_link
from pizzabattle.teaching.reference.rulebook import rulebook

study = pb.new_game(seed=1)
assert load_course(study.spec).lessons and rulebook(study.spec) and hard_positions()
assert read_link(study_link(study), loads).state == study.state
print("chardet" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"


def held(monkeypatch, method, times=99, when=lambda *_: True):
    """Makes a method of paths fail as on Windows, while another program has the file open."""
    usual, refusals = getattr(Path, method), iter(range(times))

    def refusing(*arguments, **keywords):
        if when(*arguments) and next(refusals, None) is not None:
            raise PermissionError(errno.EACCES, "Permission denied")
        return usual(*arguments, **keywords)

    monkeypatch.setattr(Path, method, refusing)
    monkeypatch.setattr(files.time, "sleep", lambda _: None)


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def test_a_file_that_is_open_in_excel_is_refused_before_the_work(tmp_path, monkeypatch):
    (old := tmp_path / "games.csv").write_bytes(b"old")
    with monkeypatch.context() as windows:
        held(windows, "open", when=lambda path, mode="r": path == old and mode != "rb")
        with pytest.raises(GameError, match="another program has it open"), writing(old):
            pytest.fail("The work began")
    assert contents(tmp_path) == {"games.csv": b"old"}


def test_a_rename_waits_for_a_virus_scanner(tmp_path, monkeypatch):
    held(monkeypatch, "replace", times=3)
    write_whole(tmp_path / "games.csv", b"new")
    assert contents(tmp_path) == {"games.csv": b"new"}


@pytest.mark.parametrize("methods", [["replace"], ["replace", "rename"]])
def test_finished_work_is_kept_beside_a_file_that_was_opened_meanwhile(tmp_path, monkeypatch, methods):
    (tmp_path / "games.csv").write_bytes(b"old")
    (tmp_path / "games (2).csv").write_bytes(b"mine")
    for method in methods:
        held(monkeypatch, method)
    with pytest.raises(GameError, match=r"The result is in .*games \(3\)\.csv"):
        write_whole(tmp_path / "games.csv", b"new")
    assert contents(tmp_path) == {"games.csv": b"old", "games (2).csv": b"mine", "games (3).csv": b"new"}


def test_a_save_clears_the_drafts_of_killed_ones_and_no_others(tmp_path, monkeypatch):
    killed = """
import os, sys
from pizzabattle.engine.files import platform, writing
if sys.argv[2:]:
    platform.node = lambda: sys.argv[2]
with writing(sys.argv[1]):
    os.kill(os.getpid(), 9)
"""
    (tmp_path / ".mine.tmp").touch()
    for name, *computer in (["a.json"], ["b.json"], ["shared.json", "another computer"]):
        done = subprocess.run([sys.executable, "-c", killed, tmp_path / name, *computer])
        assert done.returncode == -signal.SIGKILL
    with writing(tmp_path / "slow.json"):
        write_whole(tmp_path / "a.json", b"")
    left = sorted(name.strip(".").partition(".")[0] for name in contents(tmp_path))
    assert left == ["a", "mine", "shared", "slow"]
