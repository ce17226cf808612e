"""What every store must do, through the `Store` interface alone."""

import asyncio

import pytest

from moonmoot.store.interface import (
    DuplicateCommand,
    LogEntry,
    PostQuery,
    PostRow,
    StaleWrite,
    StoreError,
    ThreadKey,
)

DAY, DEN = ThreadKey("g", "", "day-1"), ThreadKey("g", "s1", "den")


def entry(number, room="a", *, at=10, command=None, wake_at=None, **more):
    return LogEntry(room, number, at, command, wake_at, **more)


def post(number, words="", shelf=DAY, author=None, at=0):
    return PostRow(shelf, number, at, author, words, b"%d" % number)


async def numbers(store, *query, shelf=DAY, **filters):
    return [int(stored) for stored, *_ in await store.posts(shelf, PostQuery(*query, **filters))]


async def everything(store):
    return [
        (await store.room("a"))[:3],
        [step for _, step in await store.game_steps("g", 0, 100)],
        await numbers(store, 10),
        await store.rooms_due(10**15),
    ]


async def test_what_was_never_stored_is_not_found(store):
    assert await store.room("c") is None
    assert await store.code_holder("BCDF") is None
    assert not await store.has_command("a", "m1/1")
    assert await everything(store) == [(None, b"new", 0), [], [], []]


async def test_a_room_is_added_once(store):
    with pytest.raises(StoreError):
        await store.add_room("a", b"other", 6)
    assert (await store.room("a")).record == b"new"


async def test_an_entry_is_there_for_whoever_opens_the_database_next(open_store):
    store = await open_store()
    await store.add_room("a", b"new", 5)
    everything_at_once = {"record": b"\x00\xff", "game": "g", "events": b"[1]", "posts": [post(1)]}
    await store.append(entry(1, command="m1/🐺", wake_at=1_800_000_000_000, **everything_at_once))
    await store.close()
    other = await open_store()
    assert await everything(other) == [(None, b"\x00\xff", 1), [b"[1]"], [1], ["a"]]
    assert await other.has_command("a", "m1/🐺")
    await other.close()


async def test_an_entry_without_a_record_keeps_the_last(store):
    await store.append(entry(1, record=b"edited"))
    await store.append(entry(2, wake_at=50))
    assert (await store.room("a"))[:3] == (None, b"edited", 2)


@pytest.mark.parametrize(
    ("clash", "error"),
    [
        ({"number": 2, "command": "once"}, DuplicateCommand),
        ({"number": 1, "command": "other"}, StaleWrite),
        ({"number": 1, "command": "once"}, StaleWrite),
        ({"number": 2, "posts": [post(2), post(1)]}, StoreError),
    ],
)
async def test_a_refused_entry_leaves_nothing_behind(store, clash, error):
    await store.append(entry(1, command="once", posts=[post(1)]))
    before = await everything(store)
    with pytest.raises(error):
        await store.append(entry(**clash, record=b"spoilt", game="g", events=b"[]", wake_at=1))
    assert await everything(store) == before


async def test_commands_are_told_apart_by_room(store):
    await store.append(entry(1, "a", command="once"))
    assert not await store.has_command("b", "once")
    await store.append(entry(1, "b", command="once"))


async def test_a_game_log_holds_that_game_in_order(store):
    for number in range(1, 13):
        await store.append(entry(number, game="g" if number % 3 else "h", events=b"%d" % number))
    assert [step for _, step in await store.game_steps("g", 0, 100)] == [
        b"1",
        b"2",
        b"4",
        b"5",
        b"7",
        b"8",
        b"10",
        b"11",
    ]


async def test_posts_are_read_in_pages_from_one_shelf(store):
    await store.append(entry(1, posts=[*map(post, range(1, 12)), post(1, shelf=DEN)]))
    assert await numbers(store, 3) == [9, 10, 11]
    assert await numbers(store, 3, before=3) == [1, 2]
    assert await numbers(store, 3, shelf=DEN) == [1]
    assert await numbers(store, 3, shelf=DEN._replace(reader="s2")) == []
    assert await store.thread_lengths("g") == {DAY: 11, DEN: 1}
    assert await store.thread_lengths("h") == {}


async def test_a_search_takes_its_words_as_text(store):
    texts = ["100% wolf", "a_b", "axb", "it's 狼", "back\\slash"]
    await store.append(entry(1, posts=[post(number, text) for number, text in enumerate(texts, 1)]))
    found = [await numbers(store, 9, search=words) for words in ("%", "a_b", "'s 狼", "\\", "sheep")]
    assert found == [[1], [2], [4], [5], []]


async def test_a_hidden_post_is_flagged_and_never_found(store):
    await store.append(entry(1, posts=[post(1, "rude"), post(2, "rude"), post(1, shelf=DEN)]))
    await store.append(entry(2, hidden=[(DAY, 1)]))
    assert await store.posts(DAY, PostQuery(9)) == [(b"1", True, None), (b"2", False, None)]
    assert await store.posts(DEN, PostQuery(9)) == [(b"1", False, None)]
    assert await numbers(store, 9, search="rude") == [2]


async def test_posts_are_picked_and_counted_by_author(store):
    public = [post(1, author="s1", at=7), post(2, author="s2", at=8), post(3, author="s1", at=9), post(4)]
    await store.append(entry(1, posts=[*public, post(1, shelf=DEN, author="s1", at=99)]))
    assert await numbers(store, 9, author="s1") == [1, 3]
    assert sorted(map(tuple, await store.post_counts(DAY, 0, 9))) == [
        ("s1", 2, 9),
        ("s2", 1, 8),
    ]


async def test_the_latest_read_mark_and_sight_of_the_host_are_kept(store):
    for number in (3, 8):
        await store.set_read_mark("g", "m1", "day-1", number)
        await store.set_host_seen("a", number)
    assert [await store.read_marks(scope) for scope in "gh"] == [{("m1", "day-1"): 8}, {}]
    assert [await store.read_marks_of("g", member) for member in ("m1", "m2")] == [{"day-1": 8}, {}]
    assert [(await store.room(room)).host_seen for room in "ab"] == [8, 5]


async def test_a_room_is_due_by_its_latest_entry(store):
    await store.append(entry(1, "a", wake_at=100))
    await store.append(entry(1, "b", wake_at=200))
    assert [sorted(await store.rooms_due(by)) for by in (99, 100, 200)] == [[], ["a"], ["a", "b"]]
    await store.append(entry(2, "a"))
    assert await store.rooms_due(200) == ["b"]


async def test_a_code_has_one_holder(store):
    assert await store.move_code("BCDF", None, "a")
    assert await store.code_holder("BCDF") == ("a", 5, None, False)
    await store.append(entry(1, at=70, wake_at=90))
    assert not await store.move_code("BCDF", None, "b")
    assert await store.code_holder("BCDF") == ("a", 70, 90, False)

    assert await store.move_code("BCDF", "a", "b")
    assert [(await store.room(room)).code for room in "ab"] == [None, "BCDF"]


async def test_of_two_rooms_that_reach_for_a_code_one_gets_it(store):
    won = await asyncio.gather(*(store.move_code("BCDF", None, room) for room in "ab"))
    assert sorted(won) == [False, True]


async def test_of_two_writers_one_wins(store):
    both = (store.append(entry(1, record=record)) for record in (b"x", b"y"))
    x, y = await asyncio.gather(*both, return_exceptions=True)
    assert isinstance(x or y, StaleWrite)
    assert (await store.room("a")).record == (b"y" if x else b"x")


@pytest.mark.parametrize("bad", [{"command": "\ud800"}, {"at": 2**70}, {"posts": [post(1), post(1)]}])
async def test_a_bad_entry_does_not_take_its_neighbours_with_it(store, bad):
    appends = (store.append(entry(1, "b")), store.append(entry(1, "a", **bad)))
    good, failed = await asyncio.gather(*appends, return_exceptions=True)
    assert good is None
    assert isinstance(failed, StoreError)
    assert [(await store.room(room)).length for room in "ab"] == [0, 1]


async def test_a_caller_that_gives_up_spoils_nothing(store):
    abandoned = asyncio.create_task(store.append(entry(1, "a")))
    kept = asyncio.create_task(store.append(entry(1, "b")))
    await asyncio.sleep(0)
    abandoned.cancel()
    await kept
    assert (await store.room("b")).length == 1


async def test_a_closed_store_refuses_with_its_own_error(open_store):
    """Any other error, in a room that is loading as the server stops, would be taken for damage."""
    store = await open_store()
    await store.close()
    for call in (store.room("a"), store.game_steps("g", 0, 1), store.set_host_seen("a", 1)):
        with pytest.raises(StoreError):
            await call
