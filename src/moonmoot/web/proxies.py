"""Finds the client's address for a request that came through a proxy or another node."""

from collections.abc import Sequence
from hmac import compare_digest
from ipaddress import IPv4Network, IPv6Address, IPv6Network, ip_address
from typing import TypeAlias

from aiohttp import web

from moonmoot.cluster.interface import NODE_SECRET

Network: TypeAlias = IPv4Network | IPv6Network

NODE_CLIENT = "Moonmoot-Client"


def same_secret(given: str, kept: str) -> bool:
    return compare_digest(given.encode(errors="replace"), kept.encode(errors="replace"))


def is_from_node(request: web.Request, secret: str | None) -> bool:
    return secret is not None and same_secret(request.headers.get(NODE_SECRET, ""), secret)


def client_address(request: web.Request, trusted: Sequence[Network]) -> str:
    """The nearest hop that isn't a trusted proxy. Any hop listed before that one could be forged."""
    hops = [hop for header in request.headers.getall("X-Forwarded-For", ()) for hop in header.split(",")]
    client = ""
    for hop in reversed([*hops, request.remote or ""]):
        try:
            address = ip_address(hop.strip())
        except ValueError:
            break
        if isinstance(address, IPv6Address):
            address = address.ipv4_mapped or address
        client = str(address)
        if not any(address in network for network in trusted):
            break
    return client
