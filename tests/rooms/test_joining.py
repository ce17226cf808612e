"""Making a room, finding it by its code, and the names that people give."""

import asyncio
import hashlib
import io
from itertools import cycle

import pytest
import segno

from moonmoot.rooms import keys
from moonmoot.rooms.handlers.membership import MOST_MEMBERS

DAY = 24 * 3600


async def try_to_join(server, host, name):
    status, reply = await server.post(f"/api/rooms/{host.ticket['code']}/members", name=name)
    return status, reply.get("reason", [None])[0]


async def test_a_name_is_all_that_anybody_gives(server, lobby):
    ann, bo, cy = lobby
    assert ann.room == bo.room == cy.room
    assert (ann.names, ann.room["host"]) == (["Ann", "Bo", "Cy"], ann.id)
    assert ann.presence["online"] == [ann.id, bo.id, cy.id]
    assert ann.room["link"] == f"{server.url}/{ann.room['code']}"


@pytest.mark.parametrize("typed", [str.lower, " ".join, "-".join, lambda code: f" {code}\u200b"])
async def test_a_code_is_found_however_it_is_typed(server, typed):
    code = (await server.create()).ticket["code"]
    status, doorplate = await server.get(f"/api/rooms/{typed(code)}")
    assert (status, doorplate["code"], doorplate["host"]) == (200, code, "Ann")


async def test_the_qr_code_holds_the_link(server):
    ann = await server.create()
    expected = io.BytesIO()
    segno.make_qr(ann.room["link"]).save(expected, kind="svg", light="white", omitsize=True)
    response = await server.request("GET", f"/api/rooms/{ann.room['id']}/qr.svg")
    assert (response.content_type, await response.text()) == ("image/svg+xml", expected.getvalue().decode())


async def test_names_come_back_as_they_were_given(server):
    names = [
        "Zoë",
        "李小龙",
        "محمد",
        "דָּנָה",
        "प्रिया",
        "Ελένη",
        "👩‍👩‍👧",
        "🐺",
        "<b>Bo</b>",
        "'; DROP TABLE--",
        "{0}",
    ]
    host, *_ = await server.party(*names)
    await server.restart()
    assert (await host.connect()).names == names
    assert await try_to_join(server, host, "{0}") == (409, "name-taken")


@pytest.mark.parametrize(
    ("name", "refusal"),
    [
        ("zoe ann", (409, "name-taken")),
        ("ZOE\u0308-ANN", (409, "name-taken")),
        ("Ｚoë\u200bAnn", (409, "name-taken")),
        (" \u200b\u202e", (400, "name-empty")),
        ("🐺" * 25, (400, "name-too-long")),
        ("x" + "\u0301" * 5000, (400, "name-too-long")),
        ("No one", (400, "name-reserved")),
        ("center 1", (400, "name-reserved")),
    ],
    ids=lambda value: ascii(value)[:24],
)
async def test_a_name_that_will_not_do_is_refused(server, name, refusal):
    host = await server.create("Zoë Ann")
    assert await try_to_join(server, host, name) == refusal
    assert (await host.sync()).names == ["Zoë Ann"]


async def test_of_two_who_ask_for_a_name_at_once_one_gets_it(server):
    host = await server.create()
    replies = await asyncio.gather(*(try_to_join(server, host, name) for name in ("Bo", "BO")))
    assert sorted(replies) == [(201, None), (409, "name-taken")]


async def test_a_full_room_says_so(server):
    host = await server.create()
    await asyncio.gather(*(try_to_join(server, host, f"Guest {number}") for number in range(1, MOST_MEMBERS)))
    assert await try_to_join(server, host, "Late") == (409, "room-full")


async def test_an_unknown_game_or_room_is_not_found(server):
    assert (await server.post("/api/rooms", name="Ann", rules="chess"))[1]["reason"] == ["unknown-game"]
    for room in ("BCDF", "x" * 22, "%00", "%ED%A0%80", "%FF"):
        status, problem = await server.get(f"/api/rooms/{room}")
        assert (status, problem["reason"]) == (404, ["no-room"])


def test_codes_are_four_letters_with_no_vowel():
    codes = {keys.new_code() for _ in range(2000)}
    assert len(codes) > 1900
    assert {len(code) for code in codes} == {4}
    assert set("".join(codes)) <= set("BCDFGHJKLMNPQRSTVWXZ")


def test_a_code_that_reads_as_a_word_is_drawn_again(monkeypatch):
    letters = iter("FCKRSHTSKKKBPFFTBCDF")
    monkeypatch.setattr(keys.secrets, "choice", lambda _: next(letters))
    assert keys.new_code() == "BCDF"


async def test_an_idle_rooms_code_is_recycled_and_its_members_still_get_in(server, monkeypatch):
    codes = cycle(["BCDF", "GHJK", "LMNP"])
    monkeypatch.setattr(keys, "new_code", lambda: next(codes))
    idle, busy, waiting = [await server.create(name) for name in ("Ann", "Bo", "Cy")]
    assert (await server.post("/api/rooms", name="Di", rules="quick-night"))[1]["reason"] == ["no-free-code"]

    await server.restart(down_for=DAY + 1)
    await busy.connect()
    codes = cycle(["GHJK", "BCDF", "LMNP"])
    assert (await server.create("Di")).ticket["code"] == "BCDF"
    assert (await server.get("/api/rooms/BCDF"))[1]["host"] == "Di"
    assert ((await idle.connect()).room["code"], idle.names) == ("LMNP", ["Ann"])
    assert (await waiting.connect()).goodbye == "no-free-code"


async def test_tokens_and_keys_are_long_and_stored_only_as_hashes(server, lobby, tmp_path):
    ann = lobby[0]
    key = (await ann.do("move-seat", member=ann.id))["seat_key"]["key"]
    await ann.do("set-password", password="open sesame")
    await server.stop()
    stored = b"".join(file.read_bytes() for file in tmp_path.iterdir())
    tokens = [guest.ticket["token"] for guest in lobby]
    assert min(map(len, [*tokens, ann.ticket["room"]])) >= 22
    assert not [secret for secret in (*tokens, key, "open sesame") if secret.encode() in stored]
    digests = [hashlib.sha256(token.encode()).hexdigest() for token in tokens]
    assert all(digest.encode() in stored for digest in digests)

    await server.start()
    assert (await server.enter(ann.ticket | {"token": digests[0]})).goodbye == "unknown-seat"
    assert not [secret for secret in (*tokens, *digests, key) if secret in "".join(lobby[1].frames)]


async def test_a_token_opens_only_its_own_room(server):
    ann, di = await server.create("Ann"), await server.create("Di")
    assert (await server.enter(di.ticket | {"token": ann.ticket["token"]})).goodbye == "unknown-seat"
