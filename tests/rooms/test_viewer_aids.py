"""The server tells each viewer where they may post, and what their notebook holds."""

import pytest

from moonmoot.engine.channels import HEARS, PUBLIC_CHANNELS, SPEAKS
from moonmoot.rules import RULE_SETS
from tests.support.games import NAMES
from tests.support.manor import deal_manor


async def check_may_post(guests, channels):
    for guest in guests:
        await guest.sync()
        channels |= {*guest.may_post}
        for mark in (HEARS, SPEAKS, PUBLIC_CHANNELS):
            channels.update(*(guest.game.all(mark).values() if guest.game else ()))
    for guest in guests:
        replies = {channel: await guest.ask("say", channel=channel, text="Hello") for channel in channels}
        assert {channel for channel, reply in replies.items() if reply["type"] == "done"} == {*guest.may_post}


@pytest.mark.parametrize("game", [game for game, rules in RULE_SETS.items() if rules.guide.takes_moderator])
async def test_may_post_lists_exactly_the_channels_that_accept_a_post(server, game):
    host, *players = await server.party("Mod", *NAMES[: RULE_SETS[game].guide.fewest], rules=game)
    await host.do("set-moderating", moderating=True)
    await host.do("start", after=0)
    watcher, screen = await server.join(host, "Wat"), await server.table(host)
    guests, channels = [host, *players, watcher], {"notes", "line-s1", "line-moderator", "nowhere"}
    for _ in range(4):
        await check_may_post(guests, channels)
        await host.end_phase()
    await host.do("substitute", seat="s2", member=watcher.id)
    await check_may_post(guests, channels)
    await host.do("hand-over", member=players[0].id)
    await check_may_post(guests, channels)
    await players[0].do("to-lobby")
    await check_may_post(guests, channels)
    assert (await screen.sync()).may_post == []


async def test_may_post_is_sent_only_when_it_changes(night):
    ann, bo, _ = night
    await ann.skip_to(None)
    sent = [message["may_post"] for message in (await bo.sync()).messages if "may_post" in message]
    assert sent == [[], ["notes", "line-s2"], []]


async def test_a_notebook_follows_the_game_and_only_a_player_has_one(server):
    manor = await deal_manor(server)
    player = manor.town[0]
    cards, roles = (await player.ask("read-notebook"))["checklists"]
    assert (cards["table"], roles["table"], cards["crossed"]) == ("cards", "roles", {})

    await manor.host.end_phase()
    await player.act("gather")
    await manor.host.skip_to("day")
    cards, roles = (await player.ask("read-notebook"))["checklists"]
    learned = {*player.game.marks["not-cards"][player.game.seat]}
    assert learned
    assert {cards["crossed"][card] for card in learned} == {"gathered"}
    assert (await manor.watcher.ask("read-notebook"))["checklists"] == []
