import pytest

from tests.support.manor import NAMES, deal_manor, name, query, seat, texts

HOUR = 3600


def waiting(guest):
    return [member["name"] for member in guest.room["members"] if member["waiting"]]


async def test_sign_ups_past_the_places_wait_their_turn(server):
    host, bo, *_ = await server.party(*NAMES, rules="manor")
    await host.do("set-places", places=10)
    assert waiting(host) == ["Kit", "Lee"]
    await bo.do("set-playing", playing=False)
    await bo.do("set-playing", playing=True)
    assert waiting(bo) == ["Lee", "Bo"]
    await host.do("start", after=0)
    assert [player.name for player in host.game.players] == [it for it in NAMES if it not in ("Lee", "Bo")]


async def test_a_password_guards_joining_and_the_table_screen(server):
    host = await server.create(rules="manor")
    await host.do("set-password", password="Sésame ")
    path = f"/api/rooms/{host.ticket['code']}"
    assert (await server.get(path))[1]["password"]
    for wrong in ({}, {"password": "sesame"}):
        status, problem = await server.post(f"{path}/members", name="Bo", **wrong)
        assert (status, problem["reason"]) == (403, ["wrong-password"])
    assert (await server.enter({"room": host.ticket["code"]})).goodbye == "room-locked"
    assert (await server.post(f"{path}/members", name="Bo", password="Se\u0301same"))[0] == 201
    assert not any("Sésame".encode() in file.read_bytes() for file in server.folder.iterdir())


async def test_a_persona_is_taken_before_the_deal(server):
    host, bo, *_ = await server.party(*NAMES, rules="manor")
    assert await bo.refusal("set-name", name="ANN") == "name-taken"
    await bo.do("set-name", name="The Vicar")
    await host.do("start", after=0)
    assert host.game.players[1].name == "The Vicar"


async def test_a_reissued_link_replaces_the_old_one_and_everybody_is_told(server):
    manor = await deal_manor(server, moderated=True)
    _, bo, cy, *_ = manor.players
    assert await cy.refusal("reissue", member=bo.id) == "host-only"
    link = (await manor.host.do("reissue", member=bo.id))["personal_link"]
    assert await bo.until_closed() == "reissued"
    assert (await bo.connect()).goodbye == "reissued"

    again = await server.enter({"room": bo.ticket["room"], "token": link.partition("#token=")[2]})
    assert (again.id, seat(again)) == (bo.id, "s2")
    assert ["link-reissued", "Mod", "Bo"] in (await cy.sync()).notices


async def test_only_a_moderator_fixes_cards_and_nobody_else_is_sent_them(server):
    host, bo = await server.party("Mod", "Bo", rules="manor")
    fixed = {"ties": {"rope": "doctor"}}
    assert await host.refusal("configure", rules="manor", options=fixed) == "needs-moderator"
    await host.do("set-moderating", moderating=True)
    await host.do("configure", rules="manor")
    frames = len((await bo.sync()).frames)
    await host.do("configure", rules="manor", options=fixed)

    assert len((await bo.sync()).frames) == frames
    assert (await query(host, "read-set-up"))["options"]["ties"] == fixed["ties"]
    assert (await query(bo, "read-set-up"))["reason"] == ["host-only"]
    await host.do("hand-over", member=bo.id)
    assert (await query(bo, "read-set-up"))["options"]["ties"] == {}


async def test_a_moderator_who_turns_player_loses_what_they_fixed(server):
    host = await server.create(rules="manor")
    await host.do("set-moderating", moderating=True)
    await host.do("configure", rules="manor", options={"ties": {"rope": "doctor"}})
    await host.do("set-playing", playing=True)
    assert not host.room["moderating"]
    assert (await query(host, "read-set-up"))["options"]["ties"] == {}


async def test_whoever_takes_over_from_a_moderator_sees_no_secret(server):
    manor = await deal_manor(server, moderated=True, day_seconds=100 * HOUR)
    heir = manor.town[0]
    assert len(manor.host.game.marks["role"]) >= len(NAMES)
    await manor.host.close()
    await heir.until(lambda: heir.presence["claimable"])
    await server.clock.advance(HOUR)
    assert await heir.refusal("claim-host") == "host-present"

    await server.restart(down_for=48 * HOUR)
    await heir.connect()
    await server.clock.advance(60)
    await heir.do("claim-host")
    assert await heir.refusal("set-moderating", moderating=True) == "not-during-a-game"
    assert await heir.refusal("reissue", member=manor.host.id) == "moderators-seat"
    assert await heir.refusal("move-seat", member=manor.host.id) == "moderators-seat"
    assert not (await heir.connect()).game.marks.get("role")


@pytest.mark.parametrize("removed", [False, True])
async def test_the_game_is_told_when_its_moderator_has_gone(server, removed):
    manor = await deal_manor(server, moderated=True)
    heir = manor.players[0]
    if removed:
        await manor.host.do("hand-over", member=heir.id)
        await heir.do("kick", member=manor.host.id)
    else:
        await manor.host.do("leave")
    assert (await heir.sync()).game.marks["vacant"] == {"moderator": True}


async def test_a_new_host_who_is_offline_gets_the_whole_wait_before_hosting_can_be_claimed(server):
    host, bo = await server.party("Ann", "Bo", rules="manor")
    await bo.close()
    await server.clock.advance(100 * HOUR)
    await host.do("hand-over", member=bo.id)
    await server.restart()
    assert (await host.connect()).presence["claimable"] == server.clock.now + 48 * HOUR * 1000


async def test_a_substitute_gets_the_seat_with_all_that_it_knew(server):
    manor = await deal_manor(server, moderated=True)
    wolf, watcher = manor.wolves[0], manor.watcher
    chair, known, old_name = seat(wolf), wolf.game.journal, name(wolf)
    await wolf.do("say", channel="den", text="plans")
    await manor.host.do("substitute", seat=chair, member=watcher.id)
    await manor.sync()

    assert (seat(watcher), watcher.game.journal) == (chair, known)
    assert await texts(watcher, "den") == ["plans"]
    assert (seat(wolf), await texts(wolf, "den")) == (None, [])
    assert ["substituted", "Wat", old_name] in manor.host.notices
    other = manor.players[0] if manor.players[0] is not wolf else manor.players[1]
    for tainted in (wolf, manor.host, watcher):
        assert (
            await manor.host.refusal("substitute", seat=seat(other), member=tainted.id) == "has-seen-secrets"
        )
    await manor.host.do("substitute", seat=chair, member=wolf.id)


async def test_a_substitute_cannot_bring_the_name_of_another_seat(server):
    manor = await deal_manor(server)
    await manor.players[1].do("leave")
    await manor.watcher.do("set-name", name="BO")
    assert await manor.host.refusal("substitute", seat="s3", member=manor.watcher.id) == "name-taken"
    await manor.host.do("substitute", seat="s2", member=manor.watcher.id)


async def test_a_player_who_leaves_can_be_replaced_and_one_who_is_removed_dies(server):
    manor = await deal_manor(server, moderated=True)
    host, (leaver, removed, *_) = manor.host, manor.town
    await leaver.do("leave")
    await host.do("kick", member=removed.id)
    assert (host.game.marks["vacant"], host.game.marks["dead"]) == (
        {seat(leaver): True},
        {seat(removed): True},
    )

    await host.do("substitute", seat=seat(leaver), member=manor.watcher.id)
    assert not host.game.marks["vacant"]
    await manor.watcher.act("vote", "no-one")


async def test_a_bot_stands_in_for_an_absent_player_until_they_take_the_seat_back(server):
    manor = await deal_manor(server)
    host, bo, cy, *_ = manor.players
    assert await host.refusal("set-stand-in", seat="s2", stand_in=True) == "still-here"
    await bo.go_offline(host)
    assert await cy.refusal("set-stand-in", seat="s2", stand_in=True) == "host-only"
    await host.do("set-stand-in", seat="s2", stand_in=True)
    assert host.room["stand_ins"] == ["s2"]

    await bo.connect()
    await bo.do("set-stand-in", seat="s2", stand_in=False)
    assert bo.room["stand_ins"] == []


async def test_a_player_who_votes_has_their_seat_back(server):
    host, bo, *_ = (await deal_manor(server)).players
    await bo.go_offline(host)
    await host.do("set-stand-in", seat="s2", stand_in=True)
    await (await bo.connect()).act("say-suspect", "s3")
    await bo.do("say", channel="day-1", text="Vote: Bo")
    assert bo.room["stand_ins"] == ["s2"]
    await bo.act("vote", "s3")
    assert bo.room["stand_ins"] == []


async def test_a_stand_in_for_a_removed_player_can_be_ended(server):
    host, bo, *_ = (await deal_manor(server)).players
    await bo.go_offline(host)
    await host.do("set-stand-in", seat="s2", stand_in=True)
    await host.do("kick", member=bo.id)
    await host.do("set-stand-in", seat="s2", stand_in=False)
    assert host.room["stand_ins"] == []


@pytest.mark.parametrize(("played", "set_up", "wait"), [("town", "manor", 30), ("manor", "town", 48 * HOUR)])
async def test_the_wait_for_a_host_follows_the_game_that_is_going(server, played, set_up, wait):
    host, bo, *_ = await server.party(*NAMES, rules=played)
    await host.do("start", after=0)
    await host.do("configure", rules=set_up)
    assert (await server.get(f"/api/rooms/{host.ticket['code']}"))[1]["rules"] == played
    await host.close()
    await bo.until(lambda: bo.presence["claimable"])
    assert bo.presence["claimable"] == server.clock.now + wait * 1000


async def test_a_moderator_who_turns_player_pushes_nobody_out(server):
    host, *_ = await server.party(*NAMES, rules="manor")
    await host.do("set-moderating", moderating=True)
    await host.do("set-places", places=len(NAMES) - 1)
    await host.do("set-moderating", moderating=False)
    assert waiting(host) == ["Ann"]


async def test_a_house_goes_with_its_seat(server):
    host, bo, cy, *_, watcher = await server.party(*NAMES, rules="town")
    await watcher.do("set-playing", playing=False)
    await host.do("start", after=0)
    await bo.go_offline(host)
    await host.do("substitute", seat="s2", member=watcher.id)
    await cy.do("set-playing", playing=False)
    assert await cy.refusal("claim-house", house=20) == "not-during-a-game"

    async def houses():
        by_member = {it["id"]: it["house"] for it in (await host.sync()).room["members"]}
        return [by_member[guest.id] for guest in (bo, watcher, cy)]

    assert await houses() == [None, 2, 3]
    await host.do("to-lobby")
    assert await houses() == [None, 2, None]


async def test_a_host_who_takes_over_a_seat_reads_its_line(server):
    host, bo, cy, *_ = await server.party(*NAMES, rules="manor")
    await host.do("set-playing", playing=False)
    await host.do("start", after=0)
    line = f"line-{seat(await cy.sync())}"
    await cy.do("say", channel=line, text="old")
    await cy.go_offline(host)
    await host.do("substitute", seat=seat(cy), member=host.id)
    await host.do("hand-over", member=bo.id)
    await bo.do("say", channel=line, text="new")
    assert await texts(host, line) == ["old", "new"]


async def test_a_majority_ends_the_day_only_once_the_shortest_day_has_passed(server):
    manor = await deal_manor(server, day_seconds=3 * HOUR)
    for guest in manor.players[:7]:
        await guest.act("vote", "no-one")
    await server.clock.advance(HOUR - 1)
    assert (await manor.host.sync()).game.phase.name == "day"
    await server.clock.advance(2)
    assert (await manor.host.sync()).game.phase.name == "night"


async def test_a_server_that_was_down_for_days_gives_a_grace_period_and_skips_no_phase(server):
    manor = await deal_manor(server, day_seconds=30 * HOUR)
    await server.restart(down_for=100 * HOUR)
    await server.clock.advance(1)
    game = (await manor.host.connect()).game
    assert (game.phase.name, game.phase.day) == ("day", 1)
    assert round((game.clock.deadline - server.clock.now) / 1000 / HOUR) == 3


async def key_for(host, guest):
    await guest.go_offline(host)
    return (await host.do("move-seat", member=guest.id))["seat_key"]["key"]


async def test_an_earlier_key_does_not_open_the_moderators_seat(server):
    ann, bo, *_ = await server.party(*NAMES, rules="manor")
    key = await key_for(ann, bo)
    await ann.do("hand-over", member=bo.id)
    await (await bo.connect()).do("set-moderating", moderating=True)
    await bo.do("start", after=0)
    assert (await server.post(f"/api/rooms/{ann.ticket['code']}/seats", key=key))[0] == 403


async def test_an_earlier_key_does_not_open_a_substitutes_seat(server):
    manor = await deal_manor(server)
    key = await key_for(manor.host, manor.watcher)
    await manor.players[1].go_offline(manor.host)
    await manor.host.do("substitute", seat="s2", member=manor.watcher.id)
    assert (await server.post(f"/api/rooms/{manor.host.ticket['code']}/seats", key=key))[0] == 403
