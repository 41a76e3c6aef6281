"""The addresses at which pupils can join a room."""

from __future__ import annotations

import socket
from ipaddress import IPv4Address

import psutil

from pizzabattle.classroom.room import Door

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "tap", "wg", "tailscale")


def join_addresses(door: Door) -> dict[str, str]:
    """Each with its network's name, the likeliest first. They are read from the system: nothing is sent."""
    down = {name for name, facts in psutil.net_if_stats().items() if not facts.isup}
    networks = {
        IPv4Address(each.address): name
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if each.family == socket.AF_INET and name not in down
    }
    if not (host := IPv4Address(door.host)).is_unspecified:
        networks = {host: networks.get(host, "")}

    def unlikely(address: IPv4Address) -> tuple[bool, ...]:
        virtual = networks[address].lower().startswith(_VIRTUAL)
        return address.is_loopback, address.is_link_local, virtual, not address.is_private

    found = sorted(networks, key=unlikely)
    return {f"http://{address}:{door.port}{door.base}{door.code}": networks[address] for address in found}
