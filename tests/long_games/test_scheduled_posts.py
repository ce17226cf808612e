"""A moderator's scheduled posts."""

from moonmoot.engine.schedule import scheduled
from moonmoot.rooms.handlers.scheduling import MOST_SCHEDULED
from moonmoot.rooms.limits import Rate
from moonmoot.store.interface import StoreError, UnconfirmedCommit
from tests.support.manor import deal_manor, read, seat, texts
from tests.support.server import NO_LIMITS, Clock, eventually, serving

HOUR = 3_600_000


async def all_posted(moderator):
    await moderator.until(lambda: not scheduled(moderator.game))


async def test_a_post_is_secret_until_its_time_and_can_be_cancelled(server):
    manor = await deal_manor(server, moderated=True)
    mod, ann, due = manor.host, manor.players[0], server.clock.now + HOUR
    frames = len(ann.frames)
    await mod.do("schedule-post", text="Never", at=due - 1)
    await mod.do("schedule-post", text="**Tea**", at=due)
    await mod.do("cancel-scheduled", number=1)
    assert await mod.refusal("cancel-scheduled", number=1) == "not-scheduled"
    assert await ann.refusal("cancel-scheduled", number=2) == "moderator-only"
    await server.clock.move_to(due - 1000)
    assert len((await ann.sync()).frames) == frames + 1
    assert "Tea" not in (await ann.connect()).frames[-1]
    assert [it.text for it in scheduled((await mod.sync()).game)] == ["**Tea**"]

    await server.clock.move_to(due)
    await all_posted(mod)
    (post,) = await read(ann, "day-1")
    assert (post["at"], post["seat"], post["text"]) == (due, "moderator", "**Tea**")
    assert "<strong>" in post["html"]


async def test_a_room_that_has_left_memory_posts_on_time_even_while_paused(server):
    mod, due = (await deal_manor(server, moderated=True)).host, server.clock.now + HOUR
    await mod.do("set-paused", paused=True)
    await mod.do("schedule-post", text="Tea", at=due)
    await server.restart()
    await server.clock.move_to(due - 60_000)
    assert not server.hub.loaded
    await server.clock.move_to(due - 10_000)
    assert server.hub.loaded
    await server.clock.move_to(due)
    await all_posted(await mod.connect())
    await server.restart(down_for=60)
    assert [(it["at"], it["text"]) for it in await read(await mod.connect(), "day-1")] == [(due, "Tea")]


async def test_posts_that_fell_due_in_an_outage_are_made_in_order_whatever_the_rate_limit(tmp_path):
    limits = NO_LIMITS._replace(posts=Rate(3, 0))
    async with serving(tmp_path, clock=Clock(), limits=limits) as server:
        mod = (await deal_manor(server, moderated=True)).host
        for batch in ("fdb", "eca"):
            for letter in batch:
                await mod.do("schedule-post", text=letter, at=server.clock.now + HOUR + ord(letter))
            assert await mod.refusal("schedule-post", text="g", on="day") == "too-fast"
            await server.restart()
            await mod.connect()
        await server.restart(down_for=7200)
        await all_posted(await mod.connect())
        assert await texts(mod, "day-1") == list("abcdef")


async def test_a_failing_disk_only_delays_a_post(server, monkeypatch):
    mod, tries = (await deal_manor(server, moderated=True)).host, []
    await mod.do("schedule-post", text="Tea", at=server.clock.now + 1000)

    async def fail(entry):
        tries.append(entry)
        raise StoreError("the disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(server.store, "append", fail)
        await server.clock.advance(1)
        await eventually(lambda: tries)
    await server.clock.advance(3)
    await all_posted(mod)
    assert await texts(mod, "day-1") == ["Tea"]


async def test_a_post_whose_commit_was_never_confirmed_is_not_made_again(server, monkeypatch):
    mod, append = (await deal_manor(server, moderated=True)).host, server.store.append
    await mod.do("schedule-post", text="Tea", at=server.clock.now + 1000)

    async def die_after(entry):
        await append(entry)
        raise UnconfirmedCommit("the connection broke")

    with monkeypatch.context() as patch:
        patch.setattr(server.store, "append", die_after)
        await server.clock.advance(1)
        await mod.until_closed()
    await mod.connect()
    await server.clock.advance(60)
    assert (scheduled(mod.game), await texts(mod, "day-1")) == ([], ["Tea"])


async def test_a_post_waits_for_the_next_day_or_night_and_follows_the_thread(server):
    manor = await deal_manor(server, moderated=True, resolve="auto")
    mod, ann = manor.host, manor.players[0]
    await mod.do("schedule-post", text="Morning", channel="day-1", on="day")
    await mod.do("schedule-post", text="Look up", kind="hint", on="night")
    await mod.end_phase()
    await mod.until(lambda: len(scheduled(mod.game)) == 1)
    hint = (await ann.sync()).game.journal[-1]
    assert (hint.fact, hint.phase) == (("hint", "Look up"), "night")
    await mod.end_phase()
    await all_posted(mod)
    assert (await texts(ann, "day-1"), await texts(ann, "day-2")) == ([], ["Morning"])


async def test_a_post_for_a_room_that_has_closed_goes_nowhere_and_says_so(server):
    manor = await deal_manor(server, moderated=True)
    mod, ann, now = manor.host, manor.players[0], server.clock.now
    await mod.do("set-room", name="Library", seats=[seat(ann)])
    (room,) = mod.game.marks["room-name"]
    for text, at in (("Early", now + 1000), ("Late", now + 5000)):
        await mod.do("schedule-post", text=text, channel=room, at=at)
    await server.clock.advance(1)
    await mod.until(lambda: len(scheduled(mod.game)) == 1)
    await mod.do("close-room", channel=room)
    await server.clock.advance(4)
    await mod.until(lambda: scheduled(mod.game)[0].failed)
    assert await texts(ann) == await texts(mod) == ["Early"]
    assert await server.store.rooms_due(now + HOUR) == []


async def test_posts_stay_with_a_moderator_who_hands_over_hosting_and_go_with_one_who_leaves(server):
    manor = await deal_manor(server, moderated=True)
    mod, ann, now = manor.host, manor.players[0], server.clock.now
    for text, at in (("Early", now + 1000), ("Late", now + 5000)):
        await mod.do("schedule-post", text=text, at=at)
    await mod.do("hand-over", member=ann.id)
    await server.clock.advance(1)
    await mod.until(lambda: len(scheduled(mod.game)) == 1)
    await mod.do("leave")
    await server.clock.advance(10)
    assert await texts(ann) == ["Early"]
    assert not any("Late" in frame for frame in ann.frames)
    assert await server.store.rooms_due(now + HOUR) == []


async def test_a_bad_post_is_refused_when_it_is_scheduled(server):
    mod, now = (await deal_manor(server, moderated=True)).host, server.clock.now
    for fields, reason in [
        ({}, "schedule-when"),
        ({"on": "day", "at": now + 1}, "schedule-when"),
        ({"at": now}, "schedule-time"),
        ({"at": now + 31 * 24 * HOUR}, "schedule-time"),
        ({"on": "day", "text": " "}, "post-empty"),
        ({"on": "day", "text": "x" * 8001}, "post-too-long"),
        ({"on": "day", "text": "x" * 2001, "kind": "story"}, "post-too-long"),
        ({"on": "day", "channel": "room"}, "channel-closed"),
        ({"on": "day", "channel": "den", "kind": "hint"}, "hint-is-public"),
    ]:
        assert await mod.refusal("schedule-post", **{"text": "Tea"} | fields) == reason
    for _ in range(MOST_SCHEDULED):
        await mod.do("schedule-post", text="Tea", on="day")
    assert await mod.refusal("schedule-post", text="Tea", on="day") == "too-many-scheduled"
    assert await read(mod) == []


async def test_a_post_for_a_player_never_reaches_their_substitute(server):
    manor = await deal_manor(server, moderated=True)
    mod, leaver, due = manor.host, manor.players[0], server.clock.now + HOUR
    line = f"line-{seat(leaver)}"
    await mod.do("schedule-post", text="For you alone", channel=line, at=due)
    await mod.do("substitute", seat=seat(leaver), member=manor.watcher.id)
    await server.clock.move_to(due)
    assert [it.failed for it in scheduled((await mod.sync()).game)] == [True]
    assert await read(manor.watcher, line) == []
