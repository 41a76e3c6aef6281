import pytest

import pizzabattle as pb
from pizzabattle.classroom.room import Door, Room


@pytest.fixture
def enter(drive, tmp_path, monkeypatch):
    """`enter(name)` opens a visitor's page in a new kernel."""
    Room.create(tmp_path, Door("127.0.0.1", 8866, "abcd2345", 40), "the key").close()
    monkeypatch.setenv("PIZZABATTLE_ROOM", str(tmp_path))

    def enter(name, key="", **browser):
        monkeypatch.setenv("HTTP_PIZZABATTLE_VISITOR", name)
        monkeypatch.setenv("HTTP_PIZZABATTLE_KEY", key)
        return drive(pb.dashboard(), **{"kept": "", "hash": ""} | browser)

    return enter
