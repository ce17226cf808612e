"""Keeping a room: its name, its code, its keeper, and who is dealt in next week."""

import pytest

from moonmoot.rooms import keys
from moonmoot.rooms.limits import Caps
from moonmoot.rooms.runtime.retention import Retention, tidy
from moonmoot.rooms.state import storage
from tests.support.groups import DAY, HOUR, all_go_home, play_to_the_end


def named(guest, flag):
    return [member["name"] for member in guest.room["members"] if member[flag]]


async def test_only_the_host_keeps_a_room_and_everybody_is_told_its_name(server, lobby):
    ann, bo, _ = lobby
    assert await bo.refusal("keep-room", name="Ours") == "host-only"
    await ann.do("keep-room", name="  <b>Thursday</b>\n\u202e wolves ")
    assert (await bo.sync()).room["group"]["name"] == "<b>Thursday</b>  wolves"
    assert (await server.get(f"/api/rooms/{ann.room['code']}"))[1]["name"] == bo.room["group"]["name"]


@pytest.mark.parametrize(("name", "reason"), [(" \u200b", "title-empty"), ("x" * 41, "name-too-long")])
async def test_a_bad_name_keeps_nothing(server, lobby, name, reason):
    assert await lobby[0].refusal("keep-room", name=name) == reason
    assert await server.store.kept_rooms("") == (0, 0)


async def test_a_kept_room_never_expires_or_loses_its_code(either_server, monkeypatch):
    server, ann, idle = either_server, await either_server.create(), await either_server.create()
    await ann.do("keep-room", name="Thursdays")
    await all_go_home(server, [ann, idle])
    await server.clock.advance(400 * DAY)
    await tidy(server.hub, Retention(1, 1))
    assert (await server.get(f"/api/rooms/{idle.ticket['room']}"))[0] == 404

    codes = iter([ann.ticket["code"], "BBBB"])
    monkeypatch.setattr(keys, "new_code", lambda: next(codes))
    assert (await server.create()).ticket["code"] == "BBBB"
    assert (await server.get(f"/api/rooms/{ann.ticket['code']}"))[1]["name"] == "Thursdays"


@pytest.mark.parametrize("giving_up", ["stop-keeping", "delete-room", "leave"])
async def test_an_address_keeps_only_so_many_rooms(either_server, giving_up):
    either_server.hub.services.caps = Caps(kept_rooms=1)
    first, second = await either_server.create(), await either_server.create()
    await first.do("keep-room", name="One")
    await first.do("keep-room", name="Renamed at the cap")
    assert await second.refusal("keep-room", name="Two") == "too-many-kept"
    assert (await second.sync()).room["group"] is None
    await first.do(giving_up)
    await second.do("keep-room", name="Two")


async def test_a_server_keeps_only_so_many_rooms(server, group, monkeypatch):
    monkeypatch.setattr(storage, "MOST_KEPT_IN_ALL", 1)
    assert await (await server.create()).refusal("keep-room", name="Two") == "server-keeps-no-more"


async def test_whoever_claims_hosting_midweek_cannot_take_the_room_from_its_keeper(server, group):
    ann, bo, _ = group
    await play_to_the_end(ann)
    await ann.go_offline(bo)
    await server.clock.advance(60)
    stranger = await server.join(bo, "Zed")
    assert await stranger.refusal("claim-host") == "regulars-only"
    _, knock = await server.post(f"/api/rooms/{bo.room['id']}/requests", name="Ann")
    assert knock["helpers"] == ["Bo", "Cy"]
    await bo.do("claim-host")
    for kind, fields in (("delete-room", {}), ("stop-keeping", {}), ("keep-room", {"name": "Mine"})):
        assert await bo.refusal(kind, **fields) == "keeper-only"
    assert await bo.refusal("kick", member=ann.id) == "not-the-keeper"
    await (await ann.connect()).do("claim-host")
    assert ann.room["host"] == ann.id


@pytest.mark.parametrize("going", ["hand-over", "leave"])
async def test_the_keeper_passes_the_room_on_with_its_hosting(group, going):
    ann, bo, _ = group
    await ann.do(going, **({"member": bo.id} if going == "hand-over" else {}))
    assert (await bo.sync()).room["group"]["keeper"] == bo.room["host"] == bo.id


async def test_a_keeper_who_leaves_passes_the_room_to_a_regular_and_not_to_a_stranger(server, group):
    ann, bo, cy = group
    await play_to_the_end(ann)
    for regular in (bo, cy):
        await regular.go_offline(ann)
    stranger = await server.join(ann, "Zed")
    await ann.do("leave")
    assert (await stranger.sync()).room["group"]["keeper"] == stranger.room["host"] == bo.id


async def test_next_week_everybody_is_a_member_and_only_those_who_came_are_dealt_in(server, group):
    ann, bo, cy = group
    di = await server.join(ann, "Di")
    await play_to_the_end(ann)
    await all_go_home(server, [*group, di])
    await server.restart(down_for=7 * DAY)

    await ann.connect()
    assert ann.game is None
    assert (ann.names, named(ann, "absent")) == (["Ann", "Bo", "Cy", "Di"], ["Bo", "Cy", "Di"])
    assert named(ann, "waiting") == []
    await di.connect()
    await ann.do("set-playing", member=bo.id, playing=True)
    await ann.do("start", after=1)
    assert [player.name for player in ann.game.players] == ["Ann", "Bo", "Di"]
    await cy.connect()
    assert (cy.game.seat, named(cy, "playing")) == (None, ["Ann", "Bo", "Cy", "Di"])


async def test_a_latecomer_pushes_nobody_out_of_a_full_table(server, group):
    ann, bo, _ = group
    await all_go_home(server, group)
    await server.clock.advance(7 * DAY)
    await ann.connect()
    while (await ann.ask("add-bot"))["type"] == "done":
        pass
    assert named(await bo.connect(), "waiting") == ["Bo"]


async def test_a_player_without_a_phone_comes_and_goes_with_the_one_that_they_share(server, group):
    ann, bo, _ = group
    await ann.do("add-player", name="Kid", carrier=bo.id)
    await all_go_home(server, group)
    await server.clock.advance(7 * DAY)
    assert named(await ann.connect(), "playing") == ["Ann"]
    assert named(await bo.connect(), "playing") == ["Ann", "Bo", "Kid"]


async def test_a_phone_that_sleeps_is_not_absent_and_a_watcher_stays_a_watcher(server, group):
    ann, bo, cy = group
    await cy.do("set-playing", playing=False)
    await server.clock.advance(5 * HOUR)
    await all_go_home(server, group)
    await server.clock.advance(HOUR)
    assert named(await ann.connect(), "absent") == []
    await server.clock.advance(3 * HOUR)
    await bo.connect()
    assert named(bo, "absent") == ["Cy"]
    assert named(await cy.connect(), "playing") == ["Ann", "Bo"]


async def test_a_game_by_post_waits_longer_for_its_people(server, group):
    ann = group[0]
    await ann.do("configure", rules="manor")
    await all_go_home(server, group)
    await server.clock.advance(7 * DAY)
    assert named(await ann.connect(), "absent") == []
    await ann.do("configure", rules="quick-night")
    assert named(ann, "absent") == ["Bo", "Cy"]


async def test_nobody_is_absent_from_an_ordinary_room(server, lobby):
    await all_go_home(server, lobby)
    await server.clock.advance(7 * DAY)
    assert named(await lobby[0].connect(), "playing") == ["Ann", "Bo", "Cy"]


async def in_the_keepers_seat(server, group, how):
    """Bo takes over midweek, and opens Ann's seat on a second device."""
    ann, bo, _ = group
    await play_to_the_end(ann)
    await ann.go_offline(bo)
    await server.clock.advance(60)
    await bo.do("claim-host")
    room = f"/api/rooms/{bo.room['id']}"
    if how == "key":
        key = (await bo.do("move-seat", member=ann.id))["seat_key"]["key"]
        _, ticket = await server.post(f"{room}/seats", key=key)
    else:
        _, ticket = await server.post(f"{room}/requests", name="Ann")
        await bo.do("answer-request", member=ann.id, number=ticket["number"], approve=True)
    return await server.enter({"room": bo.room["id"], "token": ticket["token"]})


@pytest.mark.parametrize("how", ["key", "request"])
async def test_whoever_opens_the_keepers_seat_can_do_nothing_lasting_with_it(server, group, how):
    ann, bo, _ = group
    borrowed = await in_the_keepers_seat(server, group, how)
    for kind in ("delete-room", "stop-keeping", "leave"):
        assert await borrowed.refusal(kind) == "keeper-just-let-in"
    await borrowed.do("claim-host")
    await borrowed.do("hand-over", member=bo.id)
    assert borrowed.room["group"]["keeper"] == ann.id
    _, ticket = await server.post(f"/api/rooms/{bo.room['id']}/seats", key=ann.ticket["token"])
    await (await server.enter(ticket)).do("stop-keeping")


async def test_a_keeper_who_was_let_in_on_a_new_phone_has_the_room_after_a_fortnight(server, group):
    ann = await in_the_keepers_seat(server, group, "request")
    await all_go_home(server, [ann, *group])
    await server.restart(down_for=14 * DAY)
    await (await ann.connect()).do("stop-keeping")


async def test_no_other_host_replaces_the_keepers_link(server, group):
    """The keeper's own phone could not take the seat back."""
    ann, bo, _ = group
    await ann.go_offline(bo)
    await server.clock.advance(60)
    await bo.do("claim-host")
    await bo.do("configure", rules="manor")
    assert await bo.refusal("reissue", member=ann.id) == "keeper-only"
