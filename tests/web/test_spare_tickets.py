"""The copy of a browser's tickets that outlasts its storage."""

import pytest

PATH = "/api/spare-tickets"


async def test_tickets_come_back_from_a_cookie_that_no_script_or_other_route_sees(server):
    tickets = [(await server.create()).ticket for _ in range(20)]
    kept = await server.request("POST", PATH, json=[[*ticket.values()] for ticket in tickets])
    (cookie,) = kept.cookies.values()
    assert (cookie["httponly"], cookie["samesite"], cookie["path"]) == (True, "Strict", PATH)
    assert not cookie["secure"], "plain HTTP would drop it"
    assert len(kept.headers["Set-Cookie"]) < 4096
    recalled = await server.request("GET", PATH, headers={"Cookie": f"{cookie.key}={cookie.coded_value}"})
    assert (await recalled.json(), recalled.headers["Cache-Control"]) == (tickets, "no-store")


async def test_no_tickets_means_no_cookie(server):
    (cookie,) = (await server.request("POST", PATH, json=[])).cookies.values()
    assert cookie["max-age"] == "0"
    for garbled in ("", "a.b", "é.é.é"):
        recalled = await server.request("GET", PATH, headers={"Cookie": f"{cookie.key}={garbled}"})
        assert await recalled.json() == []


@pytest.mark.parametrize("tickets", [[["a", "b", "c;d"]], [["a", "b", "c\n"]], [["a"]], [["a"] * 3] * 22, {}])
async def test_anything_but_a_few_tickets_is_refused(server, tickets):
    assert (await server.request("POST", PATH, json=tickets)).status == 400
