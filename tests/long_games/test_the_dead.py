"""Nothing passes between the living and the dead by way of a host who plays."""

import pytest

from tests.support.manor import NAMES, seat


async def deal(server, rules):
    host, *others = await server.party(*NAMES, rules=rules)
    await host.do("start", after=0)
    return host, *[await guest.sync() for guest in others]


def lines(guest):
    return [channel for channel in guest.may_post if channel.startswith("line-")]


@pytest.mark.parametrize("rules", ["town", "manor"])
async def test_the_line_to_a_playing_host_is_open_only_while_both_live_or_both_are_dead(server, rules):
    host, *others = await deal(server, rules)
    dead, alive, *_ = (guest for guest in others if not guest.game.marks.get("allies"))
    await host.do("remove-player", seat=seat(dead))
    line = f"line-{seat(dead)}"
    for guest in (dead, host):
        assert await guest.refusal("say", channel=line, text="It was Bo") == "channel-closed"
        assert line not in guest.may_post
    await alive.do("say", channel=f"line-{seat(alive)}", text="Hello")

    await host.do("remove-player", seat=seat(host))
    assert [lines(await guest.sync()) for guest in (host, dead, alive)] == [[line], [line], []]
    assert await host.refusal("prod", seats=[seat(alive)]) in ("nobody-to-prod", "by-post-only")


async def test_the_dead_keep_their_line_to_a_moderator_but_send_no_message_by_a_new_name(server):
    mod, ann, *_ = await server.party("Mod", *NAMES, rules="manor")
    await mod.do("set-moderating", moderating=True)
    await mod.do("configure", rules="manor", options={"missed_kill": "none"})
    await mod.do("start", after=0)
    await mod.skip_to("resolution")
    await mod.act("slay", "s1")
    await mod.act("continue")
    await ann.do("say", channel="line-s1", text="Thanks")
    assert await ann.refusal("set-name", name="Bo is a wolf") == "not-during-a-game"
    assert await ann.refusal("set-nicknames", nicknames=["Wolf is next"]) == "not-during-a-game"
