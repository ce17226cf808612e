"""Rate limits bite, and thirty phones behind one address never notice them."""

import asyncio
from types import SimpleNamespace

import pytest

from moonmoot.rooms.limits import Limits, Rate
from tests.support.server import Clock, serving

# The real bursts with no refill, so that the speed of the machine can neither help nor hurt.
BURSTS = Limits(*(Rate(rate.burst, 0) for rate in Limits()))


@pytest.fixture
async def server(tmp_path):
    async with serving(tmp_path, clock=Clock(), limits=BURSTS) as server:
        yield server


async def test_thirty_fumbling_phones_never_notice(server):
    host = await server.create(rules="single-night")
    code = host.ticket["code"]

    async def fumble(number):
        assert (await server.post("/api/rooms", name="Oops", rules="quick-night"))[0] == 201
        for typo in ("AAAA", "EEEE"):
            assert (await server.get(f"/api/rooms/{typo}"))[0] == 404
        assert (await server.get(f"/api/rooms/{code}"))[0] == 200
        for taken in ("Ann", "ann"):
            assert (await server.post(f"/api/rooms/{code}/members", name=taken))[0] == 409
        phone = await server.join(host, f"Phone {number}")
        for _ in range(3):
            await (await phone.connect()).do("say", text="Am I in?")

    await asyncio.gather(*map(fumble, range(30)))
    assert len((await host.sync()).chat) == 90


@pytest.mark.parametrize("guessed", ["code", "code on a socket", "seat key", "password"])
async def test_guessing_is_stopped_and_those_inside_play_on(server, lobby, guessed):
    ann, room = lobby[0], f"/api/rooms/{lobby[0].ticket['room']}"
    await ann.do("set-password", password="sesame")
    guess = {
        "code": lambda: server.get("/api/rooms/AAAA"),
        "code on a socket": lambda: server.enter({"room": "AAAA"}),
        "seat key": lambda: server.post(f"{room}/seats", key="AAAAAAAA"),
        "password": lambda: server.post(f"{room}/members", name="Di", password="barley"),
    }[guessed]
    await asyncio.gather(*(guess() for _ in range(BURSTS.wrong_guesses.burst)))

    # A right guess is refused too, or the limit would hide nothing.
    status, problem = await server.get(f"/api/rooms/{ann.ticket['code']}")
    assert (status, problem["reason"]) == (429, ["too-fast"])
    await (await ann.connect()).do("say", text="Still here")


async def test_making_rooms_is_limited(server):
    wishes = range(BURSTS.new_rooms.burst + 1)
    replies = await asyncio.gather(
        *(server.post("/api/rooms", name="A", rules="quick-night") for _ in wishes)
    )
    assert sorted(status for status, _ in replies) == [201] * BURSTS.new_rooms.burst + [429]


async def test_joining_is_limited(server):
    path = f"/api/rooms/{(await server.create()).ticket['room']}/members"
    statuses = [(await server.post(path, name=""))[0] for _ in range(BURSTS.joins.burst + 1)]
    assert statuses == [400] * BURSTS.joins.burst + [429]


@pytest.mark.parametrize(
    ("tail", "rate"), [("", BURSTS.replays), ("/beliefs", BURSTS.replays), ("/export.json", BURSTS.files)]
)
async def test_reading_finished_games_is_limited(server, tail, rate):
    statuses = [(await server.get(f"/api/replays/any{tail}"))[0] for _ in range(rate.burst + 1)]
    assert statuses == [404] * rate.burst + [429]


async def test_chat_is_limited_for_each_member_whatever_their_socket(lobby):
    ann, bo, _ = lobby
    for _ in range(BURSTS.posts.burst):
        await ann.do("say", text="Me again")
    assert await (await ann.connect()).refusal("say", text="And again") == "too-fast"
    await ann.do("lock", locked=True)
    await bo.do("say", text="My turn")


async def test_a_flood_of_messages_is_refused_on_its_own_socket(server, lobby):
    flooder = await server.enter(lobby[0].ticket)
    for _ in range(BURSTS.messages.burst):
        await flooder.sync()
    assert await flooder.refusal("lock", locked=True) == "too-fast"
    assert not (await lobby[1].sync()).room["locked"]


async def test_a_limit_eases_with_time_and_saves_up_no_more_than_its_burst(tmp_path, monkeypatch):
    clock = Clock()
    monkeypatch.setattr("moonmoot.rooms.limits.time", SimpleNamespace(monotonic=lambda: clock.now / 1000))
    async with serving(tmp_path, clock=clock, limits=Limits(posts=Rate(2, 0.5))) as server:
        ann = await server.create()
        for pause, allowed in ((0, 2), (1, 0), (1, 1), (3600, 2)):
            await clock.advance(pause)
            for _ in range(allowed):
                await ann.do("say", text="Hello")
            assert await ann.refusal("say", text="Hello") == "too-fast"
