import socket

import pytest
import typer
from typer.testing import CliRunner

from pizzabattle.cli import app
from pizzabattle.cli.lab import own_notebooks


@pytest.mark.parametrize("command", ["--port {}", "serve --port {}", "--port {} serve"])
def test_a_taken_port_is_named(command):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = CliRunner().invoke(app, command.format(port))
    assert done.exit_code == 1
    assert f"Port {port} is in use" in done.output


def test_copies_keep_the_users_edits(tmp_path):
    source, mine = tmp_path / "shipped", tmp_path / "mine"
    source.mkdir()
    (source / "1.ipynb").write_bytes(b"ours")
    own_notebooks(source, mine)
    (mine / "1.ipynb").write_bytes(b"edited")
    (source / "2.ipynb").write_bytes(b"new")
    assert own_notebooks(source, mine) == mine
    assert {file.name: file.read_bytes() for file in mine.iterdir()} == {
        "1.ipynb": b"edited",
        "2.ipynb": b"new",
    }


def test_a_checkout_opens_its_own_notebooks(tmp_path):
    assert own_notebooks(tmp_path, None) == tmp_path


def test_a_file_in_place_of_the_folder_is_named(tmp_path, capsys):
    (tmp_path / "file").touch()
    with pytest.raises(typer.Exit):
        own_notebooks(tmp_path, tmp_path / "file")
    assert "cannot be copied" in capsys.readouterr().err
