"""Choosing the address to give to phones."""

import pytest

from moonmoot.cli import addresses

LOOPBACK = ("lo", "127.0.0.1")


@pytest.mark.parametrize(
    ("others", "chosen"),
    [
        ([("docker0", "172.17.0.1"), ("wlp3s0", "192.168.1.20")], "192.168.1.20"),
        ([("virbr0", "192.168.122.1"), ("eth0", "10.1.2.3")], "10.1.2.3"),
        ([("utun3", "10.8.0.2"), ("bridge100", "192.168.64.1"), ("en0", "172.20.10.2")], "172.20.10.2"),
        ([("Hyper-V Virtual Ethernet Adapter", "192.168.56.1"), ("Intel(R) Wi-Fi", "10.0.0.7")], "10.0.0.7"),
        ([("tailscale0", "100.64.0.1"), ("eth0", "203.0.113.5")], "203.0.113.5"),
        ([("eth0", "203.0.113.5"), ("eth1", "192.168.0.4")], "192.168.0.4"),
        ([("eth0", "169.254.3.4"), ("docker0", "172.17.0.1")], "172.17.0.1"),
        ([("eth0", "169.254.3.4")], None),
    ],
)
def test_the_likeliest_lan_address_is_chosen_in_any_order(others, chosen):
    found = [LOOPBACK, *others]
    assert addresses.lan_address(found) == addresses.lan_address(found[::-1]) == chosen


@pytest.mark.parametrize(
    ("host", "found", "url"),
    [
        ("0.0.0.0", [LOOPBACK, ("en0", "192.168.1.20")], "http://192.168.1.20:8420"),
        ("::", [LOOPBACK], "http://localhost:8420"),
        ("10.0.0.7", [("en0", "192.168.1.20")], "http://10.0.0.7:8420"),
        ("::1", [], "http://[::1]:8420"),
    ],
)
def test_the_link_follows_from_where_the_server_listens(monkeypatch, host, found, url):
    monkeypatch.setattr(addresses, "interfaces", lambda: found)
    assert addresses.default_url(host, 8420) == url


def test_this_machines_interfaces_are_read():
    assert "127.0.0.1" in dict(map(reversed, addresses.interfaces()))
