import mimetypes
import os
import socket
import sys
import webbrowser
from queue import Queue
from unittest.mock import Mock
from urllib.parse import urlsplit

import pytest
import typer
from jupyter_server.serverapp import ServerApp
from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection
from jupyter_server.services.kernels.websocket import KernelWebsocketHandler
from jupyterlab.labapp import LabApp
from typer.testing import CliRunner
from voila.app import Voila

import pizzabattle as pb
from pizzabattle.cli import app
from pizzabattle.cli.lab import own_notebooks
from pizzabattle.cli.launching import shipped


@pytest.fixture(autouse=True)
def own_environment(monkeypatch):
    monkeypatch.setattr(os, "environ", dict(os.environ))


@pytest.mark.parametrize("command", ["--port {}", "serve --port {}", "--port {} serve"])
def test_a_taken_port_is_named(command):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = CliRunner().invoke(app, command.format(port))
    assert done.exit_code == 1
    assert f"Port {port} is in use" in done.output


@pytest.mark.parametrize("command", ["serve", "serve --classroom"])
def test_a_taken_port_is_named_where_the_system_lets_two_servers_share_it(command, monkeypatch):
    monkeypatch.setattr(Voila, "start", lambda _: None)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        monkeypatch.setattr(socket, "create_server", Mock())  # As on macOS and Windows.
        done = CliRunner().invoke(app, f"{command} --port {port}")
    assert f"Port {port} is in use" in done.output


def test_scripts_and_styles_keep_their_types_whatever_the_registry_says(monkeypatch):
    monkeypatch.setattr(Voila, "initialize", lambda *_: None)
    monkeypatch.setattr(Voila, "start", lambda _: None)
    for suffix in (".js", ".css"):
        mimetypes.add_type("text/plain", suffix)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    CliRunner().invoke(app, f"serve --port {port}")
    types = [mimetypes.guess_type(name)[0] for name in ("a.js", "a.css")]
    mimetypes.init()
    assert types == ["application/javascript", "text/css"]


def test_copies_bring_what_the_notebooks_open_and_keep_the_users_edits(tmp_path):
    own_notebooks(shipped("notebooks").parent, tmp_path)
    edited = [tmp_path / name for name in ("00-tour.ipynb", "positions/short-game.json")]
    deleted = tmp_path / "dashboards" / "turn.ipynb"
    assert edited[1].read_bytes() == (shipped("notebooks") / "positions/short-game.json").read_bytes()
    for file in edited:
        file.write_bytes(b"edited")
    deleted.unlink()
    assert own_notebooks(shipped("notebooks").parent, tmp_path) == tmp_path
    assert [file.read_bytes() for file in edited] == [b"edited", b"edited"]
    assert deleted.read_bytes() == (shipped("dashboards") / "turn.ipynb").read_bytes()


def test_a_checkout_opens_its_own_notebooks(tmp_path):
    assert own_notebooks(tmp_path, None) == tmp_path


@pytest.mark.parametrize(
    ("content", "told"),
    [(None, "cannot be read: No such file"), *((text, "is not a Jupyter") for text in ("{", "[]", "{}"))],
)
def test_a_notebook_that_cannot_be_published_is_named(content, told, tmp_path):
    if content:
        (tmp_path / "my.ipynb").write_text(content, encoding="utf-8")
    done = CliRunner().invoke(app, ["serve", str(tmp_path / "my.ipynb")])
    assert done.exit_code == 1
    assert f"my.ipynb {told}" in done.output


def test_a_file_in_place_of_the_folder_is_named(tmp_path, capsys):
    (tmp_path / "file").touch()
    with pytest.raises(typer.Exit):
        own_notebooks(tmp_path, tmp_path / "file")
    assert "cannot be copied" in capsys.readouterr().err


@pytest.mark.parametrize("command", ["serve", "lab"])
def test_a_kernels_answer_is_not_held_back_for_the_browsers_acknowledgement(command, monkeypatch):
    connections = []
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


@pytest.fixture
def started(monkeypatch):
    """Runs `serve` up to where it would listen, and gives the server and the address that it opens."""

    def started(*options):
        servers, opened = [], Queue()
        monkeypatch.setattr(Voila, "initialize", lambda *_: None)
        monkeypatch.setattr(Voila, "start", lambda server: (servers.append(server), server.launch_browser()))
        monkeypatch.setattr(webbrowser, "open", opened.put)
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        assert CliRunner().invoke(app, ["serve", "--port", str(port), *options]).exit_code == 0
        return servers[0], urlsplit(opened.get(timeout=30))

    return started


def test_both_ways_of_serving_open_the_host_whose_storage_the_release_used(started):
    assert started()[1].hostname == started("--classroom")[1].hostname == "localhost"


@pytest.mark.parametrize(
    ("options", "browser", "printed"), [([], True, False), (["--no-browser"], True, True), ([], False, True)]
)
def test_the_key_is_printed_only_when_no_browser_opens(monkeypatch, options, browser, printed):
    monkeypatch.setattr(Voila, "initialize", lambda *_: None)
    monkeypatch.setattr(Voila, "start", lambda server: server.launch_browser())
    monkeypatch.setattr(webbrowser, "open", lambda url: browser)
    serve = sys.modules["pizzabattle.cli.serve"]
    monkeypatch.setattr(serve, "Thread", lambda target, daemon: Mock(start=target))
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    said = CliRunner().invoke(app, ["serve", "--classroom", "--port", str(port), *options])
    assert (said.exit_code, "?key=" in said.output) == (0, printed)


def test_a_macs_limit_on_open_files_is_raised(started):
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (256, before[1]))
    try:
        started()
        assert resource.getrlimit(resource.RLIMIT_NOFILE)[0] == min(4096, before[1])
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, before)


@pytest.mark.parametrize("given", ["pizza", "/pizza", "/pizza/"])
def test_a_base_url_may_be_typed_without_its_slashes(given, started):
    server, address = started("--base-url", given)
    assert server.base_url == address.path == "/pizza/"


@pytest.mark.parametrize("given", ["https://school.example/pizza/", "/a b/", "/../", "/(.*)/"])
def test_a_base_url_that_is_no_path_is_refused(given):
    done = CliRunner().invoke(app, ["serve", "--base-url", given])
    assert (done.exit_code, "needs a path such as /pizza/" in done.output) == (1, True)


@pytest.mark.parametrize("end", ["", "/", "/index.html", "/ "])
def test_shared_links_lead_to_the_static_site(end, started, drive):
    started("--site", f"https://example.org/pizza{end}")
    page = drive(pb.dashboard(), address="http://localhost:8866/")
    page.click("first-game", "share table")
    assert 'value="https://example.org/pizza/#v1/pizzabattle/' in page.widget.html
    assert "localhost" not in page.widget.html


@pytest.mark.parametrize(
    "given", ["", "example.org/pizza", "https://", "https://a.org/#/play", "file:///site"]
)
def test_a_site_that_is_no_web_address_is_refused(given):
    done = CliRunner().invoke(app, ["serve", "--site", given])
    assert (done.exit_code, "--site needs an address" in done.output) == (1, True)
