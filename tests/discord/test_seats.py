"""A host can't take the seat of somebody who is playing on Discord, and nobody can borrow a name."""

from moonmoot.rooms.handlers.seating import ACCOUNT_AWAY_AFTER
from tests.support.games import NAMES


async def test_a_host_who_plays_cannot_replace_somebody_who_has_just_posted(village, manor):
    ann, bo, *_ = manor
    await village.person("Zed").use("moot watch")
    await bo.type(village.thread, "I am here")
    await village.restart()
    assert "in the last hour" in (await ann.use("host substitute", player="Bo", member="Zed")).text
    await village.wait(ACCOUNT_AWAY_AFTER / 1000)
    await ann.use("host substitute", player="Bo", member="Zed")
    assert "Zed takes over from Bo" in village.thread.text


async def test_in_a_live_game_a_player_is_there_until_they_leave(village):
    ann, *_ = await village.begin("quick-night", NAMES[:3])
    await village.person("Zed").use("moot watch")
    assert "may still be there" in (await ann.use("host substitute", player="Bo", member="Zed")).text


async def test_a_look_alike_must_choose_another_name(village):
    await village.gather("quick-night", ["Bill"])
    double = village.person("BiII")
    assert "looks too much like Bill" in (await double.use("moot join")).text
    assert "Will" in (await double.use("moot join", name="Will")).text


async def test_a_player_is_told_once_of_each_browser_that_opens_their_link(village):
    ann, bo, _ = await village.gather("quick-night", NAMES[:3])
    web = await bo.on_the_web()
    await village.server.enter(web.ticket, device={"secret": "s" * 22, "name": "**Phone**"})
    await ann.use("host start")
    await village.restart()
    assert bo.dm.text.count("Your seat was opened") == 2
    assert "(Unknown device)" in bo.dm.text
    assert r"(\*\*Phone\*\*)" in bo.dm.text
    assert "Your seat was opened" not in ann.dm.text


async def test_a_seat_request_does_not_wait_for_those_who_play_only_on_discord(village):
    ann, *_ = await village.gather("quick-night", NAMES[:3])
    host = await ann.on_the_web()
    host.ticket["code"] = host.room["code"]
    zed = await village.server.join(host, "Zed")
    await ann.use("host start")
    await zed.go_offline(host)
    _, pending = await village.server.post(f"/api/rooms/{host.room['code']}/requests", name="Zed")
    assert (pending["helpers"], pending["needed"]) == (["Ann"], 1)
