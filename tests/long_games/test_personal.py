"""Read marks, bookmarks and drafts follow a member to their other devices, and reach nobody else."""

import asyncio

from moonmoot.protocol.personal import MOST_SPANS
from moonmoot.rooms.handlers import personal
from moonmoot.rooms.limits import Rate
from moonmoot.rooms.state.drafts import MOST_DRAFTS
from moonmoot.rooms.state.reading import Reading
from tests.support.manor import deal_manor, seat
from tests.support.server import NO_LIMITS, Clock, serving


async def chatter(guest, count, channel="day-1"):
    for number in range(1, count + 1):
        await guest.do("say", channel=channel, text=f"Remark {number}")


async def mark(guest, *spans, channel="day-1"):
    return await guest.ask("mark-posts", game=1, channel=channel, spans=spans)


async def save(guest, value, revision=0, name="draft/public"):
    return await guest.ask("save-draft", game=1, name=name, revision=revision, value=value)


async def bookmark(guest, number, channel="day-1", marked=True):
    return await guest.ask("set-bookmark", game=1, post={"channel": channel, "number": number}, marked=marked)


async def kept(guest):
    reply = await guest.ask("read-personal")
    return reply["read"], reply["bookmarks"], reply["drafts"]


NOTHING = ({}, [], {})


async def test_only_the_posts_that_were_read_are_marked(server):
    ann, bo, *_ = (await deal_manor(server)).players
    await chatter(ann, 9)
    await mark(bo, [1, 2], [7, 7])
    await bo.do("say", channel="day-1", text="No.", reply={"channel": "day-1", "number": 2})
    await mark(bo, [8, 8])
    await server.restart()

    await bo.connect()
    assert bo.messages[-1]["threads"] == {"day-1": {"length": 10, "read": 2}}
    assert (await kept(bo))[0] == {"day-1": [[1, 2], [7, 8]]}
    await bo.do("mark-read", channel="day-1", number=6)
    await bo.connect()
    assert bo.messages[-1]["threads"] == {"day-1": {"length": 10, "read": 8}}


def test_too_many_spans_lose_the_shortest_and_never_cover_an_unread_post():
    reading = Reading("game")
    singles = [(number, number) for number in range(1, 4 * MOST_SPANS, 2)]
    reading.mark("day-1", [*singles, (1000, 1010)])
    assert len(reading.read["day-1"]) == MOST_SPANS
    assert {(1, 1), (1000, 1010)} <= set(reading.read["day-1"]) <= {*singles, (1000, 1010)}


async def test_a_change_reaches_the_members_other_devices_that_asked_and_nobody_else(server):
    manor = await deal_manor(server, moderated=True)
    ann = manor.wolves[0]
    await chatter(ann, 3)
    await manor.host.skip_to("night")
    laptop, first_release = await server.enter(ann.ticket), await server.enter(ann.ticket)
    others = [first_release, manor.host, manor.watcher, *(it for it in manor.players if it is not ann)]
    for guest in (laptop, *others[1:]):
        await kept(guest)
    frames = [len((await guest.sync()).frames) for guest in others]
    length = (await server.store.room(ann.ticket["room"])).length

    await mark(ann, [2, 3])
    assert (await laptop.next("personal"))["read"] == {"day-1": [[2, 3]]}
    await ann.do("mark-read", channel="day-1", number=1)
    assert (await laptop.next("personal"))["read"] == {"day-1": [[1, 3]]}
    await bookmark(ann, 2)
    assert (await laptop.next("personal"))["bookmarks"] == [{"channel": "day-1", "number": 2}]
    await save(ann, "Bo?")
    assert (await laptop.next("personal"))["drafts"] == {"draft/public": {"revision": 1, "value": "Bo?"}}

    assert [len((await guest.sync()).frames) for guest in others] == frames
    assert (await server.store.room(ann.ticket["room"])).length == length
    for guest in others[1:]:
        assert await kept(guest) == NOTHING


async def test_a_substitute_gets_nothing_of_the_leavers_who_loses_the_seats_bookmarks(server):
    manor = await deal_manor(server, moderated=True)
    wolf = manor.wolves[0]
    await chatter(wolf, 1, "den")
    await mark(wolf, [1, 1], channel="den")
    await bookmark(wolf, 1, "den")
    await save(wolf, "mine")
    assert [post["text"] for post in (await wolf.ask("read-bookmarks"))["posts"]] == ["Remark 1"]
    await manor.host.do("substitute", seat=seat(wolf), member=manor.watcher.id)

    assert await kept(manor.watcher) == NOTHING
    assert (await wolf.ask("read-bookmarks"))["posts"] == []


async def test_of_two_devices_that_save_at_once_one_is_told_the_others_words(server):
    phone = (await deal_manor(server)).players[0]
    laptop = await server.enter(phone.ticket)
    replies = await asyncio.gather(save(phone, "from the phone"), save(laptop, "from the laptop"))
    first, second = (reply["drafts"]["draft/public"] for reply in replies)
    assert first == second
    assert first["revision"] == 1

    await save(laptop, "both", revision=1)
    await server.restart()
    assert (await kept(await phone.connect()))[2] == {"draft/public": {"revision": 2, "value": "both"}}


async def test_a_new_game_starts_with_nothing_and_refuses_the_old_ones_changes(server):
    manor = await deal_manor(server)
    ann = manor.host
    await chatter(ann, 2)
    await mark(ann, [2, 2])
    await bookmark(ann, 1)
    await save(ann, "old")
    await ann.do("start", after=1)
    await chatter(ann, 2)
    assert (await save(ann, "late"))["reason"] == (await mark(ann, [1, 1]))["reason"] == ["game-over"]
    assert await kept(ann) == NOTHING


async def test_bookmarks_are_listed_latest_first_a_page_at_a_time(server, monkeypatch):
    monkeypatch.setattr(personal, "MOST_BOOKMARKS", 12)
    manor = await deal_manor(server, moderated=True)
    ann = manor.players[0]
    await chatter(ann, 13)
    for number in (*range(1, 13), 12):
        await bookmark(ann, number)
    assert (await bookmark(ann, 13))["reason"] == ["bookmarks-full", "12"]
    await bookmark(ann, 11, marked=False)
    await manor.host.do("hide-post", post={"channel": "day-1", "number": 1})

    page = await ann.ask("read-bookmarks")
    assert ([post["number"] for post in page["posts"]], page["more"]) == ([12, *range(10, 1, -1)], True)
    page = await ann.ask("read-bookmarks", skip=10)
    assert ([(post["text"], post["hidden"]) for post in page["posts"]], page["more"]) == ([("", True)], False)


async def test_a_secret_post_is_refused_as_one_that_does_not_exist(server):
    manor = await deal_manor(server)
    ann = manor.town[0]
    await chatter(manor.wolves[0], 1, "den")
    await chatter(ann, 1)
    for channel, number in (("den", 1), ("nowhere", 1), ("day-1", 2)):
        assert (await bookmark(ann, number, channel))["reason"] == ["no-post"]
        assert (await mark(ann, [number, number], channel=channel))["reason"] == ["no-post"]
        assert await ann.refusal("mark-news", game=1, entry={"channel": channel, "index": 99}) == "no-post"
    assert (await mark(ann, [2, 1]))["reason"] == ["no-post"]
    assert await kept(ann) == NOTHING
    assert await (await server.table(ann)).refusal("read-personal") == "watch-only"


async def test_drafts_are_limited_in_size_and_number(server):
    manor = await deal_manor(server)
    ann, bo, *_ = manor.players
    assert (await save(manor.watcher, "x"))["reason"] == ["not-playing"]
    assert (await save(ann, "x" * 20_001))["type"] == "refused"
    replies = [await save(ann, "x" * 20_000, name=f"long/{number}") for number in range(7)]
    assert [reply.get("reason") for reply in replies] == [*[None] * 6, ["drafts-full"]]
    replies = [await save(bo, "x", name=f"short/{number}") for number in range(MOST_DRAFTS + 1)]
    assert [reply.get("reason") for reply in replies[-2:]] == [None, ["drafts-full"]]
    assert len((await kept(bo))[2]) == MOST_DRAFTS


async def test_each_member_has_a_rate_of_their_own(tmp_path):
    limits = NO_LIMITS._replace(personal=Rate(1, 0), catch_ups=Rate(1, 0))
    async with serving(tmp_path, clock=Clock(), limits=limits) as server:
        ann, bo, *_ = (await deal_manor(server)).players
        await save(ann, "one")
        await ann.ask("read-catch-up")
        assert (await save(await ann.connect(), "two", revision=1))["reason"] == ["too-fast"]
        assert await (await ann.connect()).refusal("read-catch-up") == "too-fast"
        for other in (bo, (await deal_manor(server)).players[0]):
            assert (await save(other, "one"))["type"] == "personal"
            assert (await other.ask("read-catch-up"))["type"] == "catch-up"


async def test_a_member_who_leaves_takes_their_drafts_and_bookmarks_with_them(server):
    ann, bo, cy, *_ = (await deal_manor(server)).players
    await chatter(ann, 1)
    for guest in (bo, cy):
        await save(guest, "Never sent")
        await bookmark(guest, 1)
    await bo.do("leave")
    names = await server.store._db.read("SELECT name FROM memos WHERE name LIKE '%/m_' ORDER BY name")
    assert names == [(f"drafts/{cy.id}",), (f"reading/{cy.id}",)]
