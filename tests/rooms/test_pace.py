"""A room takes its pace from the definition that its options choose."""

from copy import copy

import pytest

from moonmoot.engine.pace import BY_POST, LIVE
from moonmoot.rules import RULE_SETS
from tests.support.games import NAMES


@pytest.fixture
async def guests(server, monkeypatch):
    """A game that is played by post if its talk is typed."""
    live = RULE_SETS["town"]
    by_post = copy(live)
    by_post.pace = BY_POST
    monkeypatch.setattr(
        live, "for_options", lambda options: by_post if options.get("talk") == "typed" else live
    )
    return await server.party(*NAMES[:7], rules="town")


async def test_an_option_chooses_the_pace_of_the_lobby(server, guests):
    host, guest, *_ = guests
    for talk, pace, places in (("typed", BY_POST, 6), ("aloud", LIVE, None)):
        await host.connect()
        await host.do("configure", rules="town", options={"talk": talk})
        await host.do("set-places", places=6)
        assert host.room["places"] == places
        await guest.sync()
        await host.close()
        await guest.until(lambda: guest.presence["claimable"])
        assert guest.presence["claimable"] == server.clock.now + pace.host_gone_after


@pytest.mark.parametrize(("dealt", "later", "forum"), [("typed", "aloud", True), ("aloud", "typed", False)])
async def test_a_game_keeps_the_pace_that_it_was_dealt_with(server, guests, dealt, later, forum):
    host = guests[0]
    await host.do("configure", rules="town", options={"talk": dealt})
    await host.do("start", after=0)
    await host.do("configure", rules="town", options={"talk": later})
    await server.restart()
    await host.connect()
    reply = await host.ask("say", channel="notes", text="word " * 200)
    assert reply["type"] == ("done" if forum else "refused")
