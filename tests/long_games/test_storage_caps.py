"""What a room and an address may store, and what a game can still do at a cap."""

import sqlite3
from contextlib import closing
from itertools import cycle
from random import Random

import pytest

from moonmoot.rooms.limits import MB, Caps, Rate, payer_at
from moonmoot.rooms.state import storage
from moonmoot.rooms.state.storage import SPARE_CHANGES
from moonmoot.store.interface import Charge
from moonmoot.store.sqlite import FILE_NAME
from tests.support.manor import deal_manor, seat
from tests.support.server import NO_LIMITS, Clock, serving

ROOMY = 1000 * MB
LONG = "word " * 1600


def capped(folder, room=ROOMY, address=ROOMY, **more):
    return serving(folder, clock=Clock(), caps=Caps(room, address), **more)


def counted(server):
    with closing(sqlite3.connect(server.folder / FILE_NAME)) as db:
        return db.execute("SELECT sum(bytes) FROM storage_used").fetchone()[0]


def on_disk(server):
    with closing(sqlite3.connect(server.folder / FILE_NAME)) as db:
        return db.execute(
            "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        ).fetchone()[0]


async def until_refused(send):
    """How many were taken, and the reason for the first that wasn't."""
    for taken in range(500):
        if (reply := await send())["type"] == "refused":
            return taken, reply["reason"][0]
    raise AssertionError("nothing was refused")


async def fill(guest, channel="day-1"):
    return (await until_refused(lambda: guest.ask("say", channel=channel, text=LONG)))[1]


async def change_vote_until_refused(guest, *others):
    targets = cycle(map(seat, others))
    await guest.sync()
    return await until_refused(lambda: guest.ask("act", **guest.move("vote", next(targets))))


async def test_a_room_is_warned_and_then_takes_no_text_by_any_path(tmp_path):
    async with capped(tmp_path, room=2 * MB) as server:
        manor = await deal_manor(server, moderated=True)
        mod, ann, bo = manor.host, *manor.players[:2]
        assert await fill(ann) == "room-storage-full"
        await manor.sync()
        assert bo.notices == [["room-storage-low"]]
        before, claim = counted(server), next(it for it in bo.prompt.choices if it.kind == "claim")
        assert 2 * MB <= before < 2.05 * MB
        for guest, kind, fields in [
            (bo, "say", {"text": "Vote: Ann", "channel": "day-1"}),
            (bo, "say", {"text": "A note", "channel": "notes"}),
            (bo, "act", bo.move(claim.action, claim.options[0])),
            (bo, "save-draft", {"game": 1, "name": "post", "value": '"Half a post"', "revision": 0}),
            (bo, "set-nicknames", {"nicknames": ["Bobo"]}),
            (mod, "act", mod.move("hint") | {"text": "A hint"}),
            (mod, "act", mod.move("story") | {"text": "A story"}),
            (mod, "schedule-post", {"text": "Later", "on": "day"}),
            (mod, "set-room", {"name": "Attic", "seats": [seat(bo)]}),
            (mod, "configure", {"rules": "town", "options": {}}),
            (mod, "start", {"after": 1}),
        ]:
            assert await guest.refusal(kind, **fields) == "room-storage-full", (kind, fields)
        assert counted(server) == before

        await server.restart()
        assert await (await bo.connect()).refusal("say", channel="notes", text="Now?") == "room-storage-full"
        await (await server.create()).do("say", text="Another room is free")


async def test_a_full_room_finishes_its_game_but_nobody_changes_a_vote_for_ever(tmp_path):
    async with capped(tmp_path, room=100 * MB) as server:
        manor = await deal_manor(server, moderated=True, stalemate=2, tie="none")
        mod, ann, bo, cy = manor.host, *manor.players[:3]
        await server.store.charge(ann.ticket["room"], Charge("", 100 * MB))
        assert await change_vote_until_refused(ann, bo, cy) == (1 + SPARE_CHANGES, "storage-changes-used")
        assert ann.notices[-1] == ["room-storage-full"]
        await cy.act("vote", seat(bo))
        await cy.act("vote", seat(ann))  # a tie, so nobody is voted out
        await mod.do("set-paused", paused=True)
        await mod.do("set-paused", paused=False)
        await server.clock.move_to((await mod.sync()).game.clock.deadline)
        await mod.until(lambda: mod.game.phase.sky == "night")
        await mod.skip_to("day")
        for other in (bo, cy):
            await ann.act("vote", seat(other))
        await mod.skip_to(None)
        assert mod.game.ending
        await mod.do("to-lobby")


async def test_beyond_the_reserve_only_what_the_game_needs_is_stored(tmp_path):
    async with capped(tmp_path, room=MB) as server:
        manor = await deal_manor(server, moderated=True)
        mod, ann, bo = manor.host, *manor.players[:2]
        await server.store.charge(ann.ticket["room"], Charge("", 2 * MB))
        await ann.act("vote", seat(bo))
        assert await ann.refusal("act", **ann.move("unvote")) == "storage-reserve-used"
        await manor.watcher.do("leave")
        await mod.skip_to("night")
        await manor.wolves[-1].act()
        await mod.skip_to(None)
        assert mod.game.ending


async def test_endless_votes_stop_at_the_cap_on_moves_and_posts_go_on(tmp_path):
    async with capped(tmp_path, room=2 * MB) as server:
        ann, bo, cy = (await deal_manor(server)).players[:3]
        taken, reason = await change_vote_until_refused(ann, bo, cy)
        assert taken > 100
        assert reason in ("storage-changes-used", "storage-reserve-used")
        assert ["game-storage-full"] in ann.notices
        await ann.do("say", channel="day-1", text="I can still talk")
        await bo.act("vote", seat(cy))


async def test_an_address_is_capped_across_rooms_and_another_address_is_not(tmp_path):
    async with capped(tmp_path, address=MB) as server:
        lobby, manor = await server.create(), await deal_manor(server)
        ann, bo = manor.players[:2]
        assert await fill(ann) == "address-storage-full"
        assert (await bo.sync()).notices == [["address-storage-low", "Ann"]]
        assert await lobby.refusal("say", text="Here too") == "address-storage-full"
        server.hub.loaded[-1].storage.connected(bo.id, payer_at("192.0.2.7"))
        await bo.do("say", channel="day-1", text="From elsewhere")
        await server.restart()
        status, problem = await server.post("/api/rooms", name="Ann", rules="town")
        assert (status, problem["reason"]) == (403, ["address-storage-full", "1"])

        await server.store.erase(lobby.ticket["room"])
        await (await ann.connect()).do("to-lobby")
        await server.store.erase(ann.ticket["room"])
        await server.restart()
        await server.create()


def test_a_household_is_one_address():
    assert payer_at("2001:db8::1") == payer_at("2001:db8::2:1") != payer_at("2001:db8:0:1::1")
    assert payer_at("192.0.2.1") != payer_at("192.0.2.2")


async def test_a_secret_post_never_sets_off_a_warning(tmp_path):
    async with capped(tmp_path, room=MB, address=MB) as server:
        ann, bo = (await deal_manor(server)).players[:2]
        frames = len(bo.frames)
        await fill(ann, "notes")
        assert len((await bo.sync()).frames) == frames


def prose(chance, length):
    words = ("".join(chance.choices("etaoinshr", k=chance.randint(2, 7))) for _ in range(length // 5))
    return " ".join(words)[:length]


@pytest.mark.parametrize(
    ("posts", "text"),
    [
        (120, lambda chance: prose(chance, 400)),
        (20, lambda chance: prose(chance, 8000)),
        (3, lambda chance: "\ufdfa" * 5000),
        (6, lambda chance: "".join(chr(chance.randrange(0x4E00, 0x9FFF)) for _ in range(5000))),
    ],
    ids=["ordinary", "long", "expanding", "every character a word"],
)
async def test_the_count_follows_the_file(server, posts, text):
    ann, chance = (await deal_manor(server)).players[0], Random(1)
    count_before, file_before = counted(server), on_disk(server)
    for _ in range(posts):
        await ann.do("say", channel="day-1", text=text(chance))
    charged = counted(server) - count_before
    assert 0.5 < charged / (on_disk(server) - file_before) < 2
    if posts == 120:
        assert charged / posts * 120_000 < Caps().room * storage.WARNING_SHARE


async def test_votes_are_counted_in_few_writes_and_a_repeated_one_earns_nothing(server, monkeypatch):
    ann, bo, cy = (await deal_manor(server)).players[:3]
    entries, append, before = [], server.store.append, counted(server)
    file_before = on_disk(server)
    monkeypatch.setattr(server.store, "append", lambda entry: entries.append(entry) or append(entry))
    for other in (bo, cy) * 60:
        await ann.do("act", **ann.move("vote", seat(other)))
        await ann.send(ann.sent[-1])
        assert (await ann.next("refused"))["reason"] == ["repeated"]
    votes = entries[::2]
    size = sum(map(storage.size_of, votes))
    assert 0.99 * size <= counted(server) - before <= 3 * size
    assert 0.5 < size / (on_disk(server) - file_before) < 2
    assert sum(bool(it.charge) for it in votes) < 10


async def test_a_draft_counts_once_however_often_it_is_saved(server):
    ann = (await deal_manor(server)).players[0]
    before = counted(server)
    for revision in range(5):
        await ann.ask("save-draft", game=1, name="post", value=str(revision) * 10_000, revision=revision)
    assert 10_000 < counted(server) - before < 11_000


async def test_hints_count_as_posts_and_a_new_link_gives_no_new_allowance(tmp_path):
    async with capped(tmp_path, limits=NO_LIMITS._replace(posts=Rate(3, 0))) as server:
        manor = await deal_manor(server, moderated=True)
        mod, ann = manor.host, manor.players[0]
        hint = mod.move("hint") | {"text": "Look up"}
        assert await until_refused(lambda: mod.ask("act", **hint)) == (3, "too-fast")
        assert await until_refused(lambda: ann.ask("say", channel="notes", text="Hello")) == (3, "too-fast")
        link = (await ann.do("reissue", member=ann.id))["personal_link"]
        again = await server.enter(ann.ticket | {"token": link.rpartition("=")[2]})
        assert await again.refusal("say", channel="notes", text="Hello") == "too-fast"


@pytest.mark.parametrize(
    ("text", "taken"), [("Short", 100), ("\U0001f43a" * 2000, 65)], ids=["count", "size"]
)
async def test_hints_cannot_swell_a_welcome(server, monkeypatch, text, taken):
    monkeypatch.setattr(storage, "MOST_HINTS", 100)
    mod = (await deal_manor(server, moderated=True)).host
    hint = mod.move("hint") | {"text": text}
    assert await until_refused(lambda: mod.ask("act", **hint)) == (taken, "too-many-hints")
    await mod.do("say", channel="day-1", text="A post instead")
