import socket
from types import SimpleNamespace

import psutil
import pytest
from typer.testing import CliRunner

from pizzabattle.classroom.admission import ASLEEP, RELOADING, SILENCE, Admission
from pizzabattle.classroom.joining import join_addresses
from pizzabattle.classroom.room import Door
from pizzabattle.cli import app


@pytest.fixture
def full():
    """A room of one seat, which is taken. Set `now` to move its clock."""
    admission = Admission(1, lambda: admission.now)
    admission.now = 0
    assert admission.admit("first")
    admission.open("kernel", "first", teacher=False)
    admission.call_roll({"kernel"})
    return admission


def test_a_closed_tab_keeps_its_seat_for_a_reload_only(full):
    full.leave("kernel")
    assert not full.admit("second")
    full.now = RELOADING + 1
    assert full.admit("second")


def test_a_sleeper_loses_the_kernel_and_keeps_the_seat(full):
    full.now = SILENCE - 1
    assert (full.call_roll(()), full.present) == ([], 0)
    full.now = 10 * 60
    assert full.call_roll(()) == ["kernel"]
    assert not full.admit("second")
    assert full.admit("first")
    full.now += ASLEEP + 1
    assert full.admit("second")


def test_a_third_tab_replaces_one_that_has_no_page_first(full):
    assert full.open("second", "first", teacher=False) == []
    assert full.open("third", "first", teacher=False) == ["second"]


def test_the_likeliest_address_comes_first(monkeypatch):
    cards = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "10.0.0.2", "wlan0": "192.168.1.20"}
    addresses = {name: [SimpleNamespace(family=socket.AF_INET, address=ip)] for name, ip in cards.items()}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: {"eth0": SimpleNamespace(isup=False)})
    assert list(join_addresses(Door("0.0.0.0", 80, "code", 1)).values()) == ["wlan0", "docker0", "lo"]
    assert join_addresses(Door("127.0.0.1", 80, "code", 1)) == {"http://127.0.0.1:80/code": "lo"}


@pytest.mark.parametrize(
    ("options", "told"),
    [
        (["--listen", "127.0.0.1"], "need --classroom"),
        (["--classroom", "--listen", "here"], "“here” is not one"),
    ],
)
def test_a_bad_option_is_named(options, told):
    result = CliRunner().invoke(app, ["serve", *options])
    assert (result.exit_code, told in result.output) == (1, True)


def test_a_seat_is_not_held_long_for_someone_who_never_sat_down():
    admission = Admission(1, lambda: admission.now)
    admission.now = 0
    assert admission.admit("never loads") and not admission.admit("third")
    admission.now = SILENCE + 1
    assert admission.admit("third")


@pytest.mark.parametrize(
    ("name", "number"),
    [
        ("VirtualBox Host-Only Network", "02-00-00-00-00-01"),
        ("VMware Network Adapter VMnet8", "02-00-00-00-00-01"),
        ("vEthernet (WSL)", "00-15-5D-00-00-01"),
        ("Ethernet 2", "0A-00-27-00-00-0C"),
        ("Ethernet 3", "00-50-56-C0-00-08"),
        ("bridge100", "3e:22:fb:00:00:64"),
    ],
)
def test_the_adapter_of_a_virtual_machine_does_not_win_the_qr_code(monkeypatch, name, number):
    def adapter(number, ip):
        both = {psutil.AF_LINK: number, socket.AF_INET: ip}
        return [SimpleNamespace(family=family, address=address) for family, address in both.items()]

    adapters = {name: adapter(number, "192.168.56.1"), "Wi-Fi": adapter("3C-22-FB-01-02-03", "192.168.1.20")}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: adapters)
    monkeypatch.setattr(psutil, "net_if_stats", dict)
    assert list(join_addresses(Door("0.0.0.0", 80, "code", 1)).values()) == ["Wi-Fi", name]
