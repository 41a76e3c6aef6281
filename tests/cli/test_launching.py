import os
import socket
from unittest.mock import Mock

import pytest
import typer
from jupyter_server.serverapp import ServerApp
from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection
from jupyter_server.services.kernels.websocket import KernelWebsocketHandler
from jupyterlab.labapp import LabApp
from typer.testing import CliRunner
from voila.app import Voila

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


@pytest.mark.parametrize("command", ["serve", "lab"])
def test_a_kernels_answer_is_not_held_back_for_the_browsers_acknowledgement(command, monkeypatch):
    connections = []
    monkeypatch.setattr(os, "environ", dict(os.environ))
    monkeypatch.setattr(Voila, "initialize", lambda *_: None)
    monkeypatch.setattr(Voila, "start", lambda app: connections.append(app.kernel_websocket_connection_class))

    def launch(flags):
        (server := ServerApp()).parse_command_line(flags)
        connections.append(server.kernel_websocket_connection_class)

    monkeypatch.setattr(LabApp, "launch_instance", launch)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    assert CliRunner().invoke(app, f"{command} --no-browser --port {port}").exit_code == 0

    handler = Mock(spec=KernelWebsocketHandler)
    monkeypatch.setattr(ZMQChannelsWebsocketConnection, "connect", lambda _: "connected")
    assert connections[0](websocket_handler=handler).connect() == "connected"
    handler.set_nodelay.assert_called_once_with(True)
