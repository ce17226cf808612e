"""Refreshing, sleeping, changing phones, and the table screen."""

import pytest

from moonmoot.rooms.runtime.delivery import MOST_SOCKETS_PER_MEMBER


@pytest.mark.parametrize("restart", [False, True])
async def test_everybody_comes_back_to_all_that_they_knew_in_every_phase(server, lobby, restart):
    ann = lobby[0]
    viewers = [*lobby, await server.table(ann)]
    await ann.do("start", after=0)
    viewers.append(await server.join(ann, "Late"))
    for _ in ("deal", "night", "talk", "vote", "end"):
        if (await ann.sync()).prompt:
            await ann.act()
        known = [((await guest.sync()).id, guest.room, guest.game, guest.chat) for guest in viewers]
        if restart:
            await server.restart()
        assert [
            ((await guest.connect()).id, guest.room, guest.game, guest.chat) for guest in viewers
        ] == known
        if not ann.game.ending:
            await ann.end_phase()
    assert ann.game.ending


async def test_who_is_connected_is_shown(server, lobby):
    ann, bo, cy = lobby
    second_tab = await server.enter(bo.ticket)
    await bo.close()
    await cy.close()
    await ann.until(lambda: cy.id not in ann.presence["online"])
    assert ann.presence["online"] == [ann.id, bo.id]
    await second_tab.close()
    await ann.until(lambda: ann.presence["online"] == [ann.id])
    await cy.connect()
    await server.table(ann)
    assert ((await ann.sync()).presence["online"], ann.presence["tables"]) == ([ann.id, cy.id], 1)


async def test_the_oldest_of_too_many_tabs_is_closed(server, lobby):
    tabs = [await server.enter(lobby[1].ticket) for _ in range(MOST_SOCKETS_PER_MEMBER)]
    assert await lobby[1].until_closed() == "too-many-tabs"
    await tabs[0].do("say", text="Still open")


async def test_a_seat_moves_to_another_device_once(server, night):
    ann, bo, _ = night
    key = (await bo.do("move-seat", member=bo.id))["seat_key"]["key"]
    tablet = await server.claim(ann, f"{key[:4]} {key[4:]}".lower())
    assert (tablet.id, tablet.game) == (bo.id, bo.game)
    assert await bo.until_closed() == (await bo.connect()).goodbye == "moved"
    await tablet.act()
    status, problem = await server.post(f"/api/rooms/{ann.ticket['code']}/seats", key=key)
    assert (status, problem["reason"]) == (403, ["bad-key"])
    assert key not in "".join((await ann.sync()).frames)


async def test_a_seat_key_expires(server, lobby):
    bo = lobby[1]
    seat_key = (await bo.do("move-seat", member=bo.id))["seat_key"]
    await server.clock.move_to(seat_key["expires"])
    assert (await server.post(f"/api/rooms/{bo.ticket['code']}/seats", key=seat_key["key"]))[0] == 403


async def test_between_games_the_host_can_rescue_a_dead_phone_and_everybody_is_told(server, lobby):
    ann, bo, cy = lobby
    assert await ann.refusal("move-seat", member=bo.id) == "still-online"
    await bo.close()
    await ann.until(lambda: bo.id not in ann.presence["online"])
    assert await cy.refusal("move-seat", member=bo.id) == "host-only"
    key = (await ann.do("move-seat", member=bo.id))["seat_key"]["key"]
    assert (await cy.sync()).notices == [["seat-key-issued", "Ann", "Bo"]]
    assert (await server.claim(ann, key)).id == bo.id


async def test_a_host_who_plays_cannot_open_another_players_seat(server, lobby):
    ann, bo, _ = lobby
    await bo.close()
    await ann.until(lambda: bo.id not in ann.presence["online"])
    earlier = (await ann.do("move-seat", member=bo.id))["seat_key"]["key"]
    assert await ann.refusal("reissue", member=bo.id) == "link-outlasts-the-deal"
    await ann.do("start", after=0)
    for command in ("move-seat", "reissue"):
        assert await ann.refusal(command, member=bo.id) == "seat-holds-secrets"
    assert (await server.post(f"/api/rooms/{ann.ticket['code']}/seats", key=earlier))[0] == 403


async def test_a_command_that_is_too_large_is_refused_by_its_id(lobby):
    reply = await lobby[0].ask("say", text="x" * 40_000)
    assert (reply["id"], reply["reason"][0]) == (lobby[0].sent[-1]["id"], "too-large")


async def test_nobody_is_taken_out_of_a_single_night_while_they_stay_in_the_room(night):
    assert await night[0].refusal("remove-player", seat="s2") == "kick-instead"


async def test_a_table_screen_watches_and_holds_no_seat(server, night):
    ann = night[0]
    table = await server.enter({"room": ann.ticket["code"].lower()})
    assert (table.id, table.names, table.game.phase) == (None, ["Ann", "Bo", "Cy"], ann.game.phase)
    assert (table.game.seat, table.game.prompts, table.game.journal) == (None, {}, [])
    assert await table.refusal("say", text="Boo") == "watch-only"
    assert await table.refusal("act", **ann.move()) == "watch-only"
