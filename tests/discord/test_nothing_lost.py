"""Outages, restarts and a server's own accidents delay messages, and drop none."""

import asyncio

import pytest

from moonmoot.discord.bot import run_bot
from moonmoot.rooms.runtime.hub import IDLE_AFTER
from tests.discord.community import BY_HAND
from tests.discord.objects import GUILD, Channel, Refused
from tests.support.games import NAMES
from tests.support.server import eventually


def outage(request):
    raise Refused(503, 0)


async def test_an_outage_holds_up_no_game_and_loses_no_message(village, manor):
    web = await manor[0].on_the_web()
    first = village.thread
    village.fake.mishaps.append(outage)
    for number in range(45):
        await web.do("say", text=f"Thought {number}", channel="day-1")
    await web.act("vote", "s2")
    await village.deadline()
    await village.deadline()
    assert (await web.sync()).game.phase.day == 2
    assert village.thread is first
    village.fake.mishaps.clear()
    await village.restart()

    assert first.texts[1:46] == [f"**Ann**\n> Thought {number}" for number in range(45)]
    assert "Bo is voted out" in first.texts[-1]
    assert first.locked
    assert village.thread.name == "Day 2 · Manor"
    assert manor[1].dm.text.count("You have died") == 1


async def test_a_message_that_was_sent_but_not_acknowledged_is_not_sent_twice(village, manor):
    village.fake.stall = lambda message: "votes for" in message["content"]
    await manor[0].begin(2, manor[0].command("vote", {"player": "Bo"}))
    await eventually(lambda: "votes for" in village.thread.text)
    village.fake.stall = None
    await village.restart()
    assert village.thread.text.count("votes for") == 1
    assert "**Bo (1)**" in village.tally["content"]


async def test_a_game_is_told_to_its_end_though_the_next_has_begun(village):
    ann, *_ = await village.begin("quick-night", NAMES[:3])
    web = await ann.on_the_web()
    await village.stop_bot()
    await web.skip_to(None)
    await web.do("start", after=1)
    await village.start_bot()
    assert "🏁" in village.home.text
    assert "Look at your card" in village.home.texts[-1]


async def test_what_was_typed_while_the_bot_was_away_is_read(village, manor):
    ann, bo, cy, *_ = manor
    await ann.type(village.thread, "Vote: Bo")
    await ann.use("vote", player="Di")
    await village.stop_bot()
    await bo.type(village.thread, "Vote: Ann")
    await cy.edit(await cy.type(village.thread, "Hm"), "Vote: Ann")
    await village.start_bot()
    assert (await village.state()).marks["vote"] == {"s1": "s4", "s2": "s1"}


async def type_unheard(village, person, text):
    await village.wait(1)
    await person.type(village.thread, text)
    await village.wait(1)


async def test_a_vote_that_is_read_late_beats_an_older_one_and_not_a_newer(village, manor):
    ann, bo, *_ = manor
    anns, bos = await ann.on_the_web(), await bo.on_the_web()
    await village.stop_bot()
    await bos.act("vote", "s3")
    for person, text in ((ann, "Vote: Di"), (bo, "Vote: Ann"), (bo, "Vote: Di")):
        await type_unheard(village, person, text)
    await anns.act("vote", "s3")
    await village.start_bot()
    assert (await village.state()).marks["vote"] == {"s1": "s3", "s2": "s4"}
    assert village.thread.text.count("you have voted again since") == 1


async def test_a_vote_that_is_read_late_beats_a_stand_ins(village, manor):
    host = await manor[0].on_the_web()
    await village.stop_bot()
    await type_unheard(village, manor[1], "Vote: no one")
    await host.do("set-stand-in", seat="s2", stand_in=True)
    while "s2" not in (await host.sync()).game.marks.get("vote", {}):
        await village.wait(1)
    await village.start_bot()
    assert (await village.state()).marks["vote"] == {"s2": "no-one"}
    assert (await host.sync()).room["stand_ins"] == []


async def test_an_idle_room_leaves_memory_and_is_still_followed(village, manor):
    await village.wait(IDLE_AFTER // 1000 + 600)
    await village.wait(20)
    assert village.server.hub.loaded == []
    await village.deadline()
    await village.wait(1)
    assert "Night 1 falls" in village.board["content"]


async def test_the_bot_notices_changes_and_tries_again_by_itself(village, manor):
    web = await manor[0].on_the_web()
    await village.stop_bot()
    await village.start_bot(BY_HAND._replace(first_retry=0.01, longest_retry=0.01), poll_seconds=0.01)
    failures = []

    def flaky(request):
        if len(failures) < 3:
            failures.append(request.path)
            outage(request)

    village.fake.mishaps.append(flaky)
    await web.act("vote", "s2")
    await eventually(lambda: "**Bo (1)**" in village.tally["content"])
    assert len(failures) == 3


async def test_dms_that_are_opened_too_fast_come_later(village):
    def too_fast(request):
        if request.path.endswith("@me/channels"):
            raise Refused(400, 40003)

    village.fake.mishaps.append(too_fast)
    people = await village.begin("quick-night", NAMES[:3])
    village.fake.mishaps.clear()
    await village.later()
    assert all("Your card is" in person.dm.text for person in people)


async def test_a_deleted_thread_is_replaced_and_the_host_is_told(village, manor):
    ann, bo, *_ = manor
    await bo.use("vote", player="Cy")
    await village.delete(village.thread)
    assert "**Cy (1)**: Bo" in village.tally["content"]
    assert "was deleted" in ann.dm.texts[-1]
    await ann.type(village.thread, "Vote: Cy")
    assert "**Cy (2)**" in village.tally["content"]


async def test_a_deleted_tally_comes_back(village, manor):
    thread, tally = village.thread, village.tally
    thread.messages.remove(tally)
    gone = {"id": tally["id"], "channel_id": str(thread.id), "guild_id": str(GUILD)}
    await village.fake.dispatch("MESSAGE_DELETE", gone)
    await village.settle()
    assert village.tally["content"] == tally["content"]


async def test_votes_that_come_all_at_once_are_each_echoed_and_counted(village, manor):
    for person in manor[1:]:
        await person.begin(2, person.command("vote", {"player": "Ann"}))
    await village.settle()
    assert village.thread.text.count("votes for **Ann**") == 8
    assert "**Ann (8)**" in village.tally["content"]


async def test_an_archived_thread_is_reopened(village, manor):
    village.thread.archived = True
    await village.wait(12 * 3600 + 1)
    assert not village.thread.archived
    assert "can't end the day before" not in village.tally["content"]


async def test_a_deleted_channel_is_reported_and_the_game_moves(village, manor):
    ann = manor[0]
    await ann.type(village.thread, "Typed in the old channel")
    await village.wait(1)
    village.fake.channels = {key: it for key, it in village.fake.channels.items() if it.type == 1}
    await ann.use("vote", ann.dm, player="Bo")
    assert "/host move-here" in ann.dm.text
    village.home = village.fake.channels[10**16] = Channel(10**16, "second")
    await village.fake.dispatch("CHANNEL_CREATE", village.home.data)
    await ann.use("host move-here")
    await ann.type(village.thread, "Typed in the new one")
    assert [village.thread.text.count(f"Typed in the {it}") for it in ("old", "new")] == [1, 1]
    assert "**Bo (1)**: Ann" in village.tally["content"]


async def test_a_missing_permission_is_reported_with_its_fix(village):
    fake = village.fake
    fake.permissions.create_public_threads = False
    assert "**Create Public Threads**" in (await village.person("Zed").use("moot new", game="manor")).text
    fake.permissions.create_public_threads = True
    ann, bo, *_ = await village.gather("manor", NAMES[:9])
    fake.permissions.update(create_public_threads=False, manage_threads=False)
    await ann.use("host start")
    await village.later()
    assert ann.dm.text.count("Edit Channel → Permissions") == 1
    assert "Recorded" in (await bo.use("vote", player="Cy")).text
    fake.permissions.create_public_threads = True
    await village.later()
    assert "**Cy (1)**" in village.tally["content"]
    await village.deadline()
    assert "couldn't lock" in ann.dm.text
    assert "Night 1 falls" in village.board["content"]


async def test_a_reply_is_sent_plain_where_replies_are_forbidden(village, manor):
    village.fake.permissions.read_message_history = False
    await manor[0].type(village.thread, "Vote: Guss")
    assert "Did you mean Gus?" in village.thread.texts[-1]


async def test_a_message_that_discord_rejects_does_not_block_the_rest(village, manor):
    def once(request):
        village.fake.mishaps.clear()
        raise Refused(400, 200000)

    village.fake.mishaps.append(once)
    await manor[0].use("say", where="Day 1", text="A forbidden word")
    await manor[1].use("vote", player="Cy")
    assert "forbidden" not in village.thread.text
    assert "votes for" in village.thread.texts[-1]
    assert "AutoMod" in manor[0].dm.texts[-1]


async def test_a_host_with_closed_dms_hears_of_trouble_in_the_next_reply(village):
    ann, *_ = await village.gather("manor", NAMES[:9])
    ann.dm.closed = True
    await ann.use("host start")
    await village.delete(village.thread)
    assert "was deleted" in (await ann.use("tally")).text
    assert "was deleted" not in (await ann.use("tally")).text


async def test_every_interaction_is_deferred_before_any_work(village, manor, monkeypatch):
    """With a database that doesn't answer, the first response comes all the same."""
    ann, stuck, read = manor[0], asyncio.Event(), village.server.store.room

    async def slowly(room):
        await stuck.wait()
        return await read(room)

    monkeypatch.setattr(village.server.store, "room", slowly)
    press = {"component_type": 2, "custom_id": village.tally["components"][0]["components"][0]["custom_id"]}
    exchanges = [await ann.begin(2, ann.command("card", {})), await ann.begin(3, press, None, village.tally)]
    await eventually(lambda: all(exchange.response for exchange in exchanges))
    assert [exchange.text for exchange in exchanges] == ["", ""]
    stuck.set()
    await village.settle()
    assert all("Vote for who should go" in exchange.text for exchange in exchanges)


@pytest.mark.parametrize("token", ["wrong", "“the-right-token”", "two\nlines"])
async def test_a_bad_token_is_one_line_and_the_web_goes_on(village, caplog, token):
    await run_bot(village.server.hub, token, BY_HAND)
    (line,) = caplog.messages
    assert "MOONMOOT_DISCORD_TOKEN" in line
    assert token not in line
    assert await village.server.create()


async def test_without_the_intent_buttons_work_and_the_tally_says_so(village, caplog):
    await village.stop_bot()
    village.fake.allows_reading = False
    await village.start_bot()
    (line,) = caplog.messages
    assert "Message Content Intent" in line
    ann, bo, *_ = await village.begin("manor", NAMES[:9])
    await ann.type(village.thread, "Vote: Bo")
    await bo.use("vote", player="Cy")
    assert (await village.state()).marks["vote"] == {"s2": "s3"}
    assert "a typed vote doesn't count" in village.tally["content"]
