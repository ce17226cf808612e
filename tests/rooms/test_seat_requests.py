"""Getting a seat back on a device that has no key to it."""

import pytest

from moonmoot.engine.pace import LIVE
from moonmoot.rooms.handlers.access import TAKING_BACK_LASTS
from moonmoot.rooms.limits import Limits
from tests.support.games import NAMES
from tests.support.server import Clock, serving


async def door(server, host, route, **body):
    """The reply, or the kind of refusal."""
    status, reply = await server.post(f"/api/rooms/{host.ticket['code']}/{route}", **body)
    return reply if status < 300 else reply["reason"][0]


def answer(guest, pending, approve=True):
    return {"member": guest.id, "number": pending["number"], "approve": approve}


async def let_in(server, host, guest, name, *seconders):
    await guest.go_offline(host)
    pending = await door(server, host, "requests", name=name)
    for helper in (host, *seconders):
        await helper.do("answer-request", **answer(guest, pending))
    return await server.enter(await door(server, host, "ticket", token=pending["token"]))


async def test_a_player_is_let_back_into_a_locked_game_and_the_host_learns_nothing(server, night):
    ann, bo, cy = night
    await ann.do("lock", locked=True)
    table = await server.table(ann)
    await bo.go_offline(ann)
    known, seen = bo.game, len(ann.frames)
    pending = await door(server, ann, "requests", name=" bo")
    assert (pending["helpers"], pending["needed"]) == (["Ann", "Cy"], 2)
    assert ann.room["id"] not in str(pending)
    assert await door(server, ann, "ticket", token=pending["token"]) == "not-yet-approved"
    assert (await server.enter(ann.ticket | {"token": pending["token"]})).goodbye == "not-yet-approved"

    await server.restart()
    for guest in (ann, cy, table):
        await guest.connect()
    (request,) = ann.room["seat_requests"]
    assert (request["member"], request["number"], request["helpers"]) == (
        bo.id,
        pending["number"],
        [ann.id, cy.id],
    )
    await ann.do("answer-request", **answer(bo, pending))
    assert await door(server, ann, "ticket", token=pending["token"]) == "not-yet-approved"
    await cy.do("answer-request", **answer(bo, pending))

    back = await server.enter(await door(server, ann, "ticket", token=pending["token"]))
    assert (back.id, back.game) == (bo.id, known)
    await back.act()
    for guest in (ann, cy, table):
        assert ((await guest.sync()).notices, guest.room["seat_requests"]) == (
            [["let-back-in", "Bo", "Ann"]],
            [],
        )
    assert pending["token"] not in "".join(ann.frames[seen:])
    assert list(ann.game.marks["dealt"]) == [ann.game.seat]
    assert (await bo.connect()).goodbye == "seat-given"


async def test_a_host_who_lets_in_their_own_tab_is_named_and_loses_the_seat_again(server, night):
    ann, bo, cy = night
    first_tab = await let_in(server, ann, bo, "Bo", cy)
    second_tab = await let_in(server, ann, first_tab, "Bo", cy)
    assert (await bo.connect()).messages[-1]["reason"] == ["seat-given", "Ann"]

    back = await server.claim(ann, bo.ticket["token"])
    assert back.id == bo.id
    assert await second_tab.until_closed() == "seat-lost"
    assert (await cy.sync()).notices == [*[["let-back-in", "Bo", "Ann"]] * 2, ["seat-taken-back", "Bo"]]
    for spent in (first_tab, second_tab, bo):
        assert await door(server, ann, "seats", key=spent.ticket["token"]) == "bad-key"


@pytest.mark.parametrize("moderating", [False, True])
async def test_the_host_alone_lets_a_player_in_between_games_or_as_the_moderator(server, moderating):
    host, bo, cy, *_ = await server.party(*NAMES[:12], rules="manor")
    if moderating:
        await host.do("set-moderating", moderating=True)
        await host.do("start", after=0)
    await bo.go_offline(host)
    pending = await door(server, host, "requests", name="Bo")
    assert await cy.refusal("answer-request", **answer(bo, pending)) == "not-a-helper"
    assert (await let_in(server, host, bo, "Bo")).id == bo.id


async def test_two_of_three_who_are_locked_out_do_not_wait_for_each_other(server, night):
    ann, bo, cy = night
    await cy.go_offline(ann)
    await door(server, ann, "requests", name="Cy")
    bo = await let_in(server, ann, bo, "Bo")
    assert (await let_in(server, ann, cy, "Cy", bo)).id == cy.id


async def test_an_old_device_cannot_take_the_seat_back_for_ever(server, lobby):
    ann, bo, _ = lobby
    await let_in(server, ann, bo, "Bo")
    await server.clock.advance(TAKING_BACK_LASTS / 1000)
    assert await door(server, ann, "seats", key=bo.ticket["token"]) == "bad-key"
    assert (await bo.connect()).goodbye == "seat-lost"


async def test_a_seat_is_never_taken_from_somebody_who_is_there(server, night):
    ann, bo, _ = night
    assert await door(server, ann, "requests", name="Bo") == "seat-in-use"
    await bo.go_offline(ann)
    pending = await door(server, ann, "requests", name="Bo")
    await bo.connect()
    assert await ann.refusal("answer-request", **answer(bo, pending)) == "seat-in-use"
    await bo.do("answer-request", **answer(bo, pending, approve=False))
    assert bo.room["seat_requests"] == []


@pytest.mark.parametrize("end", ["turned down", "replaced", "expired"])
async def test_a_request_that_has_ended_opens_nothing(server, lobby, end):
    ann, bo, _ = lobby
    await bo.go_offline(ann)
    pending = await door(server, ann, "requests", name="Bo")
    if end == "turned down":
        await ann.do("answer-request", **answer(bo, pending, approve=False))
    elif end == "replaced":
        while (await door(server, ann, "requests", name="Bo"))["number"] == pending["number"]:
            pass
        assert len((await ann.sync()).room["seat_requests"]) == 1
    else:
        await server.clock.advance(LIVE.seat_request_life / 1000)
    assert await ann.refusal("answer-request", **answer(bo, pending)) == "request-ended"
    assert await door(server, ann, "ticket", token=pending["token"]) == "unknown-seat"
    assert (await bo.connect()).id == bo.id


@pytest.mark.parametrize("moderating", [False, True])
async def test_in_a_game_the_hosts_seat_needs_two_players(server, moderating):
    host, bo, cy, *_ = await server.party(*NAMES[:12], rules="manor")
    await host.do("set-moderating", moderating=moderating)
    await host.do("start", after=0)
    latecomer = await server.join(host, "Zed")
    await host.go_offline(await bo.sync())
    pending = await door(server, host, "requests", name="Ann")
    assert await latecomer.refusal("answer-request", **answer(host, pending)) == "not-a-helper"
    for _ in range(2):
        await bo.do("answer-request", **answer(host, pending))
    assert await door(server, host, "ticket", token=pending["token"]) == "not-yet-approved"
    await cy.do("answer-request", **answer(host, pending))
    back = await server.enter(await door(server, host, "ticket", token=pending["token"]))
    assert (back.id, back.game.seat) == (back.room["host"], host.game.seat)


async def test_in_a_lobby_the_hosts_seat_waits_as_long_as_a_claim_to_host(server, lobby):
    ann, bo, _ = lobby
    await ann.go_offline(bo)
    pending = await door(server, ann, "requests", name="Ann")
    assert await bo.refusal("answer-request", **answer(ann, pending)) == "host-just-left"
    await server.clock.move_to(bo.presence["claimable"])
    await bo.do("answer-request", **answer(ann, pending))
    assert (await door(server, ann, "ticket", token=pending["token"]))["room"] == ann.ticket["room"]


async def test_a_request_needs_the_password_a_person_and_a_helper(server):
    ann = await server.create()
    await ann.do("add-bot")
    await ann.do("set-password", password="pie")
    table = await server.table(ann)
    await ann.go_offline(table)
    assert await door(server, ann, "requests", name="Ann") == "wrong-password"
    for name in ("Nobody", "", ann.names[1]):
        assert await door(server, ann, "requests", name=name, password="pie") == "no-such-name"
    assert await door(server, ann, "requests", name="Ann", password="pie") == "nobody-to-ask"


async def test_requests_cannot_flood_a_room(tmp_path):
    burst = Limits().seat_requests.burst
    limits = Limits(seat_requests=Limits().seat_requests._replace(per_second=0))
    async with serving(tmp_path, clock=Clock(), limits=limits) as server:
        ann, bo = await server.party("Ann", "Bo")
        await bo.go_offline(ann)
        replies = [await door(server, ann, "requests", name="Bo") for _ in range(burst + 1)]
    assert [reply == "too-fast" for reply in replies] == [False] * burst + [True]
