import os
import stat
from contextlib import contextmanager

import pytest
from typer.testing import CliRunner

import pizzabattle as pb
from pizzabattle.cli import app
from pizzabattle.engine.files import write_whole, writing

resource = pytest.importorskip("resource", reason="Modes, links, pipes and limits are those of POSIX")


@contextmanager
def full_disk():
    """No file may grow past 100 bytes. Python ignores the signal, so the write fails."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def command(*arguments):
    result = CliRunner().invoke(app, list(map(str, arguments)))
    if result.exit_code:
        raise pb.GameError if "cannot be saved" in result.stderr else AssertionError(result.stderr)


WRITERS = {
    "save": lambda path: pb.new_game(seed=1).save(path),
    "export": lambda path: pb.export(pb.new_game(seed=1), path),
    "simulate": lambda path: command("simulate", "--games", 5, "--output", path),
    "replay": lambda path: command("simulate", "--replay", 5, "--output", path),
}


@pytest.mark.parametrize("write", WRITERS.values(), ids=WRITERS)
def test_a_full_disk_leaves_the_old_file(write, tmp_path):
    write(path := tmp_path / "old")
    old = path.read_bytes()
    with pytest.raises(pb.GameError), full_disk():
        write(path)
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [old]


def test_a_full_disk_leaves_no_half_of_a_template(tmp_path):
    with pytest.raises(pb.GameError), full_disk():
        command("cards", "--template", tmp_path)
    assert not list(tmp_path.iterdir())


def test_an_export_does_not_replace_its_study(tmp_path):
    pb.new_game(seed=7).save(path := tmp_path / "own.json")
    with pytest.raises(pb.GameError, match="already exists and is not a web page"):
        pb.export(pb.load(path), path)
    assert pb.load(path).seed == 7


def test_a_link_is_followed_and_the_permissions_stay(tmp_path):
    write_whole(file := tmp_path / ("long" * 63), b"old")
    file.chmod(0o640)
    (link := tmp_path / "link").symlink_to(file)
    write_whole(link, b"new")
    assert (link.is_symlink(), file.read_bytes(), stat.S_IMODE(file.stat().st_mode)) == (True, b"new", 0o640)


def test_an_interrupted_draft_is_thrown_away(tmp_path):
    with pytest.raises(KeyboardInterrupt), writing(tmp_path / "new") as write:
        write(b"half")
        raise KeyboardInterrupt
    assert not list(tmp_path.iterdir())


def test_a_pipe_stays_a_pipe(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_whole(pipe, b"rows", replaces="simulation")
        assert (reader.read(), pipe.is_fifo()) == (b"rows", True)


def test_a_folder_and_a_circle_of_links_are_refused(tmp_path):
    (loop := tmp_path / "loop").symlink_to(loop)
    for path in (tmp_path, loop):
        with pytest.raises(pb.GameError, match="cannot be saved"):
            write_whole(path, b"new")
    assert list(tmp_path.iterdir()) == [loop]
