"""The addresses at which pupils can join a room."""

from __future__ import annotations

import socket
from ipaddress import IPv4Address

import psutil

from pizzabattle.classroom.room import Door

_VIRTUAL_NAMES = (
    *("docker", "br-", "bridge", "veth", "virbr", "vmnet", "vmware", "vbox", "virtualbox"),
    *("tun", "utun", "tap", "wg", "tailscale", "zerotier", "openvpn"),
)
_VIRTUAL_MAKERS = ("0a:00:27", "00:50:56:c0")
"""How the host's adapters of VirtualBox and VMware are numbered. Windows may name one just "Ethernet 2"."""


def join_addresses(door: Door) -> dict[str, str]:
    """Each with its network's name, the likeliest first. They are read from the system: nothing is sent."""
    down = {name for name, facts in psutil.net_if_stats().items() if not facts.isup}
    adapters = psutil.net_if_addrs()
    networks = {
        IPv4Address(each.address): name
        for name, addresses in adapters.items()
        for each in addresses
        if each.family == socket.AF_INET and name not in down
    }
    if not (host := IPv4Address(door.host)).is_unspecified:
        networks = {host: networks.get(host, "")}

    def unlikely(address: IPv4Address) -> tuple[bool, ...]:
        name = networks[address]
        numbers = (each.address.lower().replace("-", ":") for each in adapters.get(name, ()))
        made = any(number.startswith(_VIRTUAL_MAKERS) for number in numbers)
        virtual = made or name.lower().startswith(_VIRTUAL_NAMES)
        return address.is_loopback, address.is_link_local, virtual, not address.is_private

    found = sorted(networks, key=unlikely)
    return {f"http://{address}:{door.port}{door.base}{door.code}": networks[address] for address in found}
