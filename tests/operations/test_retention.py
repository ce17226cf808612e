"""What is deleted, when, and what never is."""

import sqlite3
from contextlib import closing

import pytest

from moonmoot.engine.facts import Refusal
from moonmoot.rooms.runtime.hub import Hub
from moonmoot.rooms.runtime.retention import DAY, Retention, tidy
from moonmoot.rooms.services import Services
from moonmoot.rooms.state.room_state import load_room
from moonmoot.store import erasing
from moonmoot.store.interface import LogEntry, PostQuery, PostRow, ThreadKey
from moonmoot.store.sqlite import FILE_NAME, SqliteStore
from tests.support.nodes import Running
from tests.support.postgres import NodeStore
from tests.support.server import Clock, eventually, serving
from tests.support.tables import table_names

DEFAULT = Retention(lobbies=30, games=None)


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.full)])
def place(request, tmp_path):
    return tmp_path if request.param == "sqlite" else request.getfixturevalue("database")


@pytest.fixture
async def hub(place):
    """On day 100, with a lobby and a played room that were both last used on day 1."""
    store = await NodeStore.open(place) if isinstance(place, str) else SqliteStore(place)
    cluster = {"cluster": store.node} if isinstance(place, str) else {}
    for room, game in (("lobby", None), ("played", "game")):
        await store.add_room(room, b"", 0)
        posts = [PostRow(ThreadKey(scope, "", "day"), 1, 0, None, "", b"") for scope in {room, game or room}]
        await store.append(
            LogEntry(room, 1, DAY, None, None, record=b"", game=game, events=b"[]", posts=posts)
        )
    await store.set_read_mark("game", "m1", "day", 1)
    await store.set_room_values("played", {"home": b""})
    yield Hub(Services(store, "", now=lambda: 100 * DAY, **cluster))
    await store.close()


async def kept(hub):
    return [room for room in ("lobby", "played") if await hub.services.store.room(room)]


@pytest.mark.parametrize(
    ("retention", "left"),
    [
        (DEFAULT, ["played"]),
        (Retention(99, 99), ["lobby", "played"]),
        (Retention(99, 98), ["lobby"]),
    ],
)
async def test_a_played_room_goes_only_when_the_operator_asks(hub, retention, left):
    await tidy(hub, retention)
    assert await kept(hub) == left
    assert bool(await hub.services.store.game_steps("game", 0, 1)) == ("played" in left)


async def test_a_deleted_room_leaves_nothing_in_any_table(hub):
    await tidy(hub, Retention(1, 1))
    for table in table_names():
        assert await hub.services.store._db.read(f"SELECT * FROM {table}") == []


async def test_a_long_game_goes_in_small_writes_and_is_closed_from_the_first(hub, monkeypatch):
    store, thread = hub.services.store, ThreadKey("game", "", "day")
    await store._db.write(
        *(
            ("INSERT INTO posts VALUES (?, ?, ?, ?, 0, NULL, 0, '', ?, NULL)", (*thread, number, b""))
            for number in range(2, 21)
        )
    )
    monkeypatch.setattr(erasing, "ROWS_AT_ONCE", 5)
    write, posts_left = store._db.write, []

    async def counting(*statements, **more):
        await write(*statements, **more)
        posts_left.append(len(await store.posts(thread, PostQuery(100))))
        if posts_left[-1] == 10:
            assert await store.room_of("game") is None
            with pytest.raises(Refusal, match="room-closed"):
                await load_room(store, "played")

    monkeypatch.setattr(store._db, "write", counting)
    await tidy(hub, Retention(1, 1))
    assert list(dict.fromkeys(posts_left)) == [20, 15, 10, 5, 0]


async def test_a_visit_by_the_host_or_a_deadline_to_come_keeps_a_room(hub):
    await hub.services.store.set_host_seen("lobby", 99 * DAY)
    await hub.services.store.append(LogEntry("played", 2, DAY, None, wake_at=101 * DAY))
    await tidy(hub, Retention(30, 30))
    assert await kept(hub) == ["lobby", "played"]


async def test_a_room_that_somebody_is_in_is_kept_by_every_node(database):
    clock, stores = Clock(), [await NodeStore.open(database) for _ in range(2)]
    hubs = [Hub(Services(store, "", cluster=store.node, now=lambda: clock.now)) for store in stores]
    room = (await hubs[0].create("Ann", "quick-night")).room
    clock.now += 31 * DAY
    for hub in hubs:
        await tidy(hub, DEFAULT)
    assert await stores[0].room(room)

    await hubs[0].sweep()
    await tidy(hubs[1], DEFAULT)
    with pytest.raises(Refusal, match="no-room"):
        await hubs[0].room(room)
    for store in stores:
        await store.close()


@pytest.mark.full
async def test_by_default_a_server_clears_old_lobbies_and_keeps_old_games(tmp_path):
    async with serving(tmp_path / "data", clock=Clock(now=DAY)) as long_ago:
        idle = await long_ago.create()
        ann, *_ = await long_ago.party("Ann", "Bo", "Cy")
        await ann.do("start", after=0)
        await ann.skip_to(None)
        await ann.do("to-lobby")

    async with Running(tmp_path) as server:
        with closing(sqlite3.connect(tmp_path / "data" / FILE_NAME)) as db:  # a visit would keep the room
            await eventually(lambda: db.execute("SELECT count(*) FROM rooms").fetchall() == [(1,)])
        assert (await server.get(f"/api/rooms/{idle.ticket['room']}"))[0] == 404
        assert (await server.get(f"/api/replays/{ann.room['replay']}"))[0] == 200
