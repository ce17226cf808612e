"""A moderator's private rooms."""

import pytest

from moonmoot.rooms.handlers.private_rooms import MOST_ROOMS
from moonmoot.text.catalogue import Catalogue
from tests.support import mixed
from tests.support.manor import NAMES, deal_manor, read, seat, texts


async def open_room(moderator, name, *members):
    await moderator.do("set-room", name=name, seats=[seat(it) for it in members])
    return next(room for room, called in moderator.game.marks["room-name"].items() if called == name)


async def notices(guest, channel):
    return [post["notice"] for post in await read(guest, channel) if post["notice"]]


async def test_nobody_outside_a_room_is_sent_a_byte_about_it(server):
    manor = await deal_manor(server, moderated=True)
    ann, bo, cy, *rest = manor.players
    outsiders = [cy, *rest, manor.watcher, await server.table(manor.host)]
    before = [len((await guest.sync()).frames) for guest in outsiders]
    room = await open_room(manor.host, "Library", ann, bo)
    await ann.do("say", channel=room, text="Hello")
    await manor.host.do("set-room", channel=room, name="Study", seats=[seat(ann)])
    await manor.host.do("close-room", channel=room)
    assert [len((await guest.sync()).frames) for guest in outsiders] == before
    assert "private-" not in (await cy.connect()).frames[-1]
    for channel in (room, "private-none"):
        assert await cy.refusal("say", channel=channel, text="Hello?") == "channel-closed"
        assert await cy.refusal("close-room", channel=channel) == "moderator-only"
        assert await read(cy, channel) == []


async def test_a_player_reads_only_what_was_posted_while_they_were_in(server):
    manor = await deal_manor(server, moderated=True)
    ann, bo, cy, *_ = manor.players
    room = await open_room(manor.host, "Library", ann, bo)
    await bo.do("say", channel=room, text="one")
    await manor.host.do("set-room", channel=room, name="Study", seats=[seat(cy), seat(ann)])
    await manor.host.do("say", channel=room, text="two")
    assert [await texts(it, room) for it in (ann, bo, cy)] == [["one", "two"], ["one"], ["two"]]
    assert await notices(bo, room) == [["private-room-opened", "Library", "Ann, Bo"], ["private-room-left"]]
    assert await notices(cy, room) == [["private-room-changed", "Study", "Ann, Cy"]]
    assert [Catalogue.of(it.game).channel(room) for it in (bo, cy)] == ["Library", "Study"]
    assert not bo.game.marks["room-seats"]
    assert await bo.refusal("say", channel=room, text="three") == "channel-closed"

    await manor.host.do("close-room", channel=room)
    assert await ann.refusal("say", channel=room, text="three") == "channel-closed"
    assert room not in {*ann.may_post, *manor.host.may_post}


async def test_a_room_outlasts_a_restart_and_a_substitution_and_is_published_at_the_end(server):
    manor = await deal_manor(server, moderated=True, stalemate=1)
    mod, sub, (ann, bo, *_) = manor.host, manor.watcher, manor.players
    room = await open_room(mod, "<b>{0}</b>", ann, bo)
    await bo.do("say", channel=room, text="one")
    await server.restart()
    for guest in (mod, sub, ann, bo):
        await guest.connect()
    await mod.do("substitute", seat=seat(bo), member=sub.id)
    await sub.do("say", channel=room, text="two")
    assert [await texts(it, room) for it in (ann, sub, bo)] == [["one", "two"], ["one", "two"], []]

    await mod.skip_to(None)
    _, page = await server.get(f"/api/replays/{mod.room['replay']}/threads/{room}")
    assert [post["text"] for post in page["posts"] if not post["notice"]] == ["one", "two"]
    assert Catalogue.of((await bo.sync()).game).channel(room) == "<b>{0}</b>"
    assert await mod.refusal("set-room", name="Late", seats=["s1"]) == "game-over"


async def test_death_takes_a_player_out_and_only_the_moderator_brings_them_back(server):
    manor = await deal_manor(server, moderated=True)
    mod, (victim, friend, *_) = manor.host, manor.town
    room = await open_room(mod, "Library", victim, friend)
    await mod.skip_to("resolution")
    await mod.act("slay", seat(victim))
    await mod.act("continue")
    assert await victim.refusal("say", channel=room, text="Boo") == "channel-closed"
    await friend.do("say", channel=room, text="Alas")
    await mod.do("set-room", channel=room, name="Séance", seats=[seat(victim), seat(friend)])
    await victim.do("say", channel=room, text="Boo")
    assert [await texts(it, room) for it in (victim, friend)] == [["Boo"], ["Alas", "Boo"]]


async def test_a_bad_room_is_refused(server):
    mod = (await deal_manor(server, moderated=True)).host
    for number in range(MOST_ROOMS - 1):
        await mod.do("set-room", name=f"Room {number}", seats=["s1"])
    for fields, reason in [
        ({"name": " "}, "private-room-unnamed"),
        ({"name": "x" * 25}, "private-room-name-long"),
        ({"name": "room 1"}, "private-room-name-taken"),
        ({"seats": []}, "private-room-empty"),
        ({"seats": ["moderator"]}, "no-seat"),
        ({"channel": "den"}, "no-private-room"),
    ]:
        assert await mod.refusal("set-room", **{"name": "New", "seats": ["s1"]} | fields) == reason
    assert await mod.refusal("close-room", channel="den") == "no-private-room"
    await mod.do("set-room", name="Last", seats=["s1"])
    assert await mod.refusal("set-room", name="More", seats=["s1"]) == "too-many-private-rooms"


async def test_a_host_who_plays_has_no_rooms_and_no_schedule(server):
    host = (await deal_manor(server)).host
    assert await host.refusal("set-room", name="Mine", seats=["s1", "s2"]) == "moderator-only"
    assert await host.refusal("schedule-post", text="Hi", on="day") == "moderator-only"


@pytest.mark.parametrize("game", [mixed.TOWN_BY_POST])
async def test_another_game_by_post_has_rooms_and_a_schedule_from_its_first_night(server, game):
    mod, ann, bo, *_ = await server.party("Mod", *NAMES[:9], rules=game)
    await mod.do("set-moderating", moderating=True)
    await mod.do("start", after=0)
    room = await open_room(mod, "Inn", await ann.sync(), await bo.sync())
    await ann.do("say", channel=room, text="Hello")
    await mod.do("schedule-post", text="Good morning", on="day")
    await mod.skip_to("day")
    await mod.until(lambda: not mod.game.marks["scheduled"])
    assert (await texts(bo, room), await texts(bo, "day-1")) == (["Hello"], ["Good morning"])


async def test_a_live_game_has_no_rooms(server):
    mod, *_ = await server.party("Mod", *NAMES[:6], rules="town")
    await mod.do("set-moderating", moderating=True)
    await mod.do("start", after=0)
    assert await mod.refusal("set-room", name="Inn", seats=["s1"]) == "by-post-only"
