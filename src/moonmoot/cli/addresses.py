"""Listens at an address, and chooses the one to give to phones from this machine's network interfaces."""

import re
import socket
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network

import ifaddr

EVERY_ADDRESS = ("0.0.0.0", "::", "")

# Containers, virtual machines and tunnels have addresses that a phone on the Wi-Fi can't reach.
_VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|virbr|vmnet|vbox|lxc|lxd|cni|podman|u?tun|tap|wg|zt|tailscale|ppp)"
    r"|virtual|vmware|hyper-v|vpn",
    re.IGNORECASE,
)
_HOME_NETWORKS = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))


def listen(host: str, port: int) -> socket.socket:
    """`::` means every address of both families, which on a machine without IPv6 is those of IPv4."""
    both = ":" in host and socket.has_dualstack_ipv6()
    if host == "::" and not both:
        host = "0.0.0.0"
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    return socket.create_server((host, port), family=family, dualstack_ipv6=both)


def interfaces() -> list[tuple[str, str]]:
    return [
        (adapter.nice_name, address.ip)
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str)
    ]


def lan_address(named_addresses: Iterable[tuple[str, str]]) -> str | None:
    def rank(name: str, address: IPv4Address) -> tuple[bool, list[bool]]:
        return bool(_VIRTUAL.search(name)), [address not in network for network in _HOME_NETWORKS]

    found = [(name, IPv4Address(address)) for name, address in named_addresses]
    usable = [
        (name, address) for name, address in found if not (address.is_loopback or address.is_link_local)
    ]
    return str(min(usable, key=lambda pair: rank(*pair))[1]) if usable else None


def default_url(host: str, port: int) -> str:
    if host in EVERY_ADDRESS:
        host = lan_address(interfaces()) or "localhost"
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
