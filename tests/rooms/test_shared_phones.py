"""Players who have no phone, and share one that goes round."""

from random import Random
from unittest.mock import patch

import pytest

from moonmoot.engine.marks import DEAD, PASSING
from moonmoot.rules import RULE_SETS, rules_named
from moonmoot.rules.marks import DEALT
from tests.support.phones import SharedPhone
from tests.support.server import Clock, serving

FIVE = ["Ann", "Kit", "Lee", "Max", "Ned"]
VILLAGE = ["hunter", "seer", "witch", "werewolf", "werewolf", "villager", "villager", "villager"]


@pytest.fixture
async def server(tmp_path):
    async with serving(tmp_path, clock=Clock()) as server:
        await server.clock.advance(10)  # A deadline that falls just after the server starts is put off.
        yield server


async def one_phone(server, rules="quick-night", **options):
    ann = await server.create("Ann", rules)
    await ann.do("configure", rules=rules, options=options)
    phone = await SharedPhone.of(server, ann, ann, *FIVE[1:])
    await ann.do("start", after=0)
    return ann, phone


async def mixed(server, rules="quick-night"):
    """Ann hosts, and Kit and Lee share Bo's phone."""
    ann, bo, cy = await server.party("Ann", "Bo", "Cy", rules=rules)
    phone = await SharedPhone.of(server, ann, bo, "Kit", "Lee")
    await ann.do("start", after=0)
    return ann, bo, cy, phone


async def village(server, **options):
    """Eight on Ann's phone. She is the Hunter, and the wolves are Max and Ned."""
    ann = await server.create("Ann", "classic")
    await ann.do("configure", rules="classic", options={"deck": VILLAGE, **options})
    phone = await SharedPhone.of(server, ann, ann, *FIVE[1:], "Oli", "Pat", "Quin")
    seats = tuple(f"s{number}" for number in range(1, 9))
    hands = {seat: {"role": role} for seat, role in zip(seats, VILLAGE, strict=True)}
    deal = rules_named("classic", {"deck": VILLAGE}).adopt(hands, seats, Random(0))
    with patch.object(type(RULE_SETS["classic"]), "deal", lambda *_: deal):
        await ann.do("start", after=0)
    await phone.go_round()
    return ann, phone


async def run_out(server, guest, *phases):
    for phase in phases:
        assert (await guest.sync()).game.phase.name == phase
        await server.clock.move_to(guest.game.clock.deadline)
    await guest.sync()


def passes(names):
    return dict.fromkeys(names, ("pass",))


@pytest.mark.parametrize(
    ("rules", "options"),
    [("quick-night", {}), ("single-night", {"preset": "classic"}), ("single-night", {"pace": "steps"})],
)
async def test_a_table_plays_one_night_on_one_phone_and_all_get_it_equally_often(server, rules, options):
    ann, phone = await one_phone(server, rules, **options)
    phases = []
    while not (await ann.sync()).game.ending:
        phases.append(name := ann.game.phase.name)
        assert (await phone.told())["seconds"] == (10 if name == "night" else 5)
        turns = await phone.go_round(answering=name != "talk")
        assert list(turns) == FIVE
        assert [it.game.all(DEALT).keys() for it in turns.values()] == [{f"s{n}"} for n in range(1, 6)]
        if name == "talk":
            await ann.do("ready-together", **await phone.now())
    assert list(dict.fromkeys(phases)) == ["deal", "night", "talk", "vote"]


async def test_between_turns_the_phone_is_sent_what_a_table_screen_is(server):
    ann, phone = await one_phone(server)
    screen = await server.table(ann)
    for _ in ("deal", "night"):
        await phone.go_round()
    assert (await ann.sync()).game == (await screen.sync()).game
    assert (await server.enter(ann.ticket)).game == screen.game
    assert await ann.refusal("act", game=1, prompt=3, action="skip") == "turn-over"


async def test_only_the_next_player_can_be_opened_and_only_from_their_phone(server):
    ann, bo, _, phone = await mixed(server)
    assert await phone.awaited() == ["Bo", "Kit", "Lee"]
    for ticket, name in (
        (bo.ticket, "Kit"),
        (bo.ticket, "Cy"),
        (ann.ticket, "Bo"),
        ({"room": ann.room["id"]}, "Bo"),
    ):
        assert (await server.enter(ticket, turn=phone.id_of(name))).goodbye == "turn-over"
    assert await ann.refusal("pass-on", **await phone.now(), member=bo.id) == "phone-not-shared"
    assert await bo.refusal("pass-on", **await phone.now(), member=phone.id_of("Kit")) == "turn-over"

    turn = await phone.take("Bo")
    assert await turn.refusal("move-seat", member=phone.id_of("Kit")) == "not-in-a-turn"
    await phone.pass_on(turn)
    assert await turn.until_closed() == "turn-over"
    assert (await phone.take("Bo")).goodbye == "turn-over"


@pytest.mark.parametrize(("phases_ended", "least"), [(0, 5), (1, 10)], ids=["deal", "night"])
async def test_a_turn_that_has_been_opened_lasts_the_least_time(server, phases_ended, least):
    ann, bo, _, phone = await mixed(server)
    for _ in range(phases_ended):
        await ann.end_phase()
    passing = {**await phone.now(), "member": bo.id}
    turn = await phone.take("Bo")
    await server.clock.advance(least - 1)
    assert await turn.refusal("pass-on", **passing) == "turn-too-short"
    assert await ann.refusal("pass-on", **passing) == "phone-not-shared"
    await turn.close()
    assert await bo.refusal("pass-on", **passing) == "turn-too-short"

    turn = await phone.take("Bo")
    await server.clock.advance(1)
    await turn.do("pass-on", **passing)
    for name in ("Kit", "Lee"):  # they have stepped out
        await bo.do("pass-on", **passing | {"member": phone.id_of(name)})
    await bo.do("pass-again", **await phone.now())
    assert await (await phone.take("Bo")).refusal("pass-on", **passing) == "turn-too-short"


async def test_a_turn_hears_nothing_of_the_next_phase(server):
    ann, _, _, phone = await mixed(server)
    turn = await phone.take("Bo")
    await ann.end_phase()
    assert (await turn.until_closed(), turn.game.phase.name) == ("turn-over", "deal")


async def test_the_clock_waits_for_the_phone_even_across_a_restart(server):
    ann, bo, cy, phone = await mixed(server)
    await ann.end_phase()
    for guest in (ann, cy):
        await guest.act()
    await phone.pass_on(await phone.take("Bo"))
    await server.restart(down_for=3600)
    for guest in (ann, bo):
        await guest.connect()
    assert (ann.game.phase.name, ann.game.get(PASSING), ann.game.clock.left) == ("night", True, 45_000)
    assert await ann.refusal("set-paused", paused=False) == "not-timed"

    assert list(await phone.go_round()) == ["Kit", "Lee"]
    assert (await ann.sync()).game.clock.deadline == server.clock.now + 45_000  # Bo has not picked
    await bo.do("pass-again", **await phone.now())
    assert (await ann.sync()).game.clock.deadline is None
    assert await phone.awaited() == ["Bo", "Kit", "Lee"]


async def test_the_last_answer_does_not_cut_the_last_turn_short(server):
    ann, phone = await one_phone(server)
    for name in FIVE:
        await (turn := await phone.take(name)).act("ready")
        assert (await ann.sync()).game.phase.name == "deal"
        await phone.pass_on(turn)
    assert (await ann.sync()).game.phase.name == "night"


async def test_a_game_that_the_host_has_paused_stays_paused_after_a_round(server):
    ann, phone = await one_phone(server, talk=3)
    for _ in ("deal", "night", "talk"):
        await phone.go_round(answering=(await ann.sync()).game.phase.name != "talk")
    assert (await ann.sync()).game.clock.deadline == server.clock.now + 180_000
    await ann.do("set-paused", paused=True)
    await ann.do("pass-again", **await phone.now())
    await phone.go_round(answering=False)
    assert (await ann.sync()).game.clock.deadline is None


async def test_the_host_can_correct_a_pointed_vote_while_the_phone_goes_round(server):
    ann, phone = await one_phone(server, pointing=True)
    await ann.skip_to("vote")
    votes = {"s1": "s2", "s2": "s1", "s3": "s2", "s4": "s2", "s5": None}
    await ann.do("enter-votes", **await phone.now(), votes=votes)
    await ann.do("pass-again", **await phone.now())
    await ann.do("enter-votes", **await phone.now(), votes={"s3": "s1", "s4": "s1"})
    await phone.go_round(answering=False)
    await run_out(server, ann, "vote")
    assert [seat for seat, it in ann.game.ending.verdicts.items() if it.dead][:1] == ["s1"]


async def test_in_classic_the_phone_goes_to_all_the_living_whatever_their_roles(server):
    ann, phone = await village(server, talk="aloud")
    everybody = ann.names
    night = await phone.go_round(passes(everybody) | {"Kit": ("inspect", "s4"), "Max": ("attack", "s1")})
    assert list(night) == everybody
    assert night["Ned"].game.marks["order"] == {"s4": ("attack", "s1")}  # the first wolf's pick
    assert (await ann.sync()).game.clock.deadline == server.clock.now + 4000
    await run_out(server, ann, "night")
    assert list(await phone.go_round(passes(everybody))) == everybody
    await run_out(server, ann, "late-night", "resolution")

    # The phone's owner is dead, and it goes on without her.
    assert ann.game.get(DEAD, "s1")
    dawn = await phone.go_round()
    assert list(dawn) == everybody[1:]
    assert any("s4" in told.fact for told in dawn["Kit"].game.journal if told.seat)
    await run_out(server, ann, "dawn")
    assert list(await phone.go_round({"Ann": ("shoot", "s4")})) == ["Ann"]
    await run_out(server, ann, "verdict")

    assert (await phone.told())["awaited"] == []
    await ann.do("ready-together", **await phone.now())
    living = [name for name in everybody if name not in ("Ann", "Max")]
    assert list(await phone.go_round(dict.fromkeys(living, ("vote", "no-one")))) == living
    await run_out(server, ann, "day", "verdict")
    assert await phone.awaited() == [*living[1:], living[0]]


@pytest.mark.parametrize(("rules", "options"), [("town", {}), ("manor", {}), ("classic", {"pace": "post"})])
async def test_other_games_say_that_they_need_a_phone_for_everybody(server, rules, options):
    ann = await server.create()
    await ann.do("add-player", name="Kit")
    await ann.do("configure", rules=rules, options=options)
    assert ann.room["plan"]["problems"][0] == ["needs-own-phones", "Kit"]
    assert await ann.refusal("start", after=0) == "needs-own-phones"
    assert await ann.refusal("add-player", name="Lee") == "no-shared-phones"


async def test_what_a_player_without_a_phone_cannot_be_or_do(server):
    ann, bo = await server.party("Ann", "Bo", rules="classic")
    kit = (await SharedPhone.of(server, ann, ann, "Kit")).id_of("Kit")
    assert await bo.refusal("add-player", name="Lee") == "host-only"
    assert await ann.refusal("add-player", name="kit") == "name-taken"
    assert await ann.refusal("add-player", name="Lee", carrier=kit) == "has-no-phone"
    for kind in ("hand-over", "reissue"):
        assert await ann.refusal(kind, member=kit) == "has-no-phone"
    assert await ann.refusal("set-carrier", member=bo.id, carrier=ann.id) == "has-own-phone"
    await ann.do("set-moderating", moderating=True)
    assert await ann.refusal("start", after=0) == "moderators-phone"


async def test_the_table_is_told_who_shares_and_they_are_online_with_the_phone(server):
    ann, bo, cy, phone = await mixed(server)
    assert (await cy.sync()).notices == [["shares-phone", "Kit", "Bo"], ["shares-phone", "Lee", "Bo"]]
    assert len(cy.presence["online"]) == 5
    await bo.go_offline(cy)
    assert cy.presence["online"] == [ann.id, cy.id]
    await bo.connect()
    assert await phone.awaited() == ["Bo", "Kit", "Lee"]


async def test_a_player_moves_to_their_own_phone_and_the_shared_one_loses_the_seat(server):
    ann, bo, _, phone = await mixed(server)
    await phone.pass_on(await phone.take("Bo"))
    turn, kit = await phone.take("Kit"), phone.id_of("Kit")
    assert await ann.refusal("move-seat", member=kit) == "not-your-passenger"
    own = await server.claim(ann, (await bo.do("move-seat", member=kit))["seat_key"]["key"])
    assert own.game == turn.game
    assert await turn.until_closed() == "turn-over"
    assert (await ann.sync()).notices[-1] == ["own-phone", "Kit"]
    assert (await phone.take("Kit")).goodbye == "turn-over"
    assert await phone.awaited() == ["Lee"]

    # The last asks at the door, and then the phone is its owner's alone.
    _, pending = await server.post(f"/api/rooms/{ann.ticket['code']}/requests", name="Lee")
    assert pending["helpers"] == ["Bo"]
    request = {"member": phone.id_of("Lee"), "number": pending["number"], "approve": True}
    assert await ann.refusal("answer-request", **request) == "seat-in-use"
    await bo.do("answer-request", **request)
    assert (await server.enter(ann.ticket | {"token": pending["token"]})).game.seat == "s5"
    assert (bo.game.seat, bo.game.get(PASSING)) == ("s2", False)
    await bo.act("ready")


async def test_the_host_cannot_take_a_seat_from_a_phone_that_is_connected(server):
    ann, _, _, phone = await mixed(server)
    assert await ann.refusal("set-carrier", member=phone.id_of("Kit"), carrier=ann.id) == "phone-in-use"


@pytest.mark.parametrize("how", ["leave", "kick"])
async def test_when_a_carrier_goes_their_passengers_wait_for_another_phone(server, how):
    ann, bo, cy, phone = await mixed(server)
    await ann.end_phase()
    await phone.pass_on(await phone.take("Bo"))
    turn = await phone.take("Kit")
    await (bo.do("leave") if how == "leave" else ann.do("kick", member=bo.id))
    assert await turn.until_closed() == "turn-over"
    await server.clock.advance(600)
    assert ((await ann.sync()).game.phase.name, ann.game.seat) == ("night", "s1")

    await ann.do("set-carrier", member=turn.id, carrier=cy.id)
    assert ann.notices[-1] == ["changed-phone", "Kit", "Cy"]
    assert await SharedPhone(server, await cy.sync()).awaited() == ["Cy", "Kit"]
    assert cy.game.seat is None
    await ann.do("to-lobby")
    assert [it["carrier"] for it in ann.room["members"]] == [None, None, cy.id, ann.id]


async def test_the_phone_passes_over_a_seat_that_a_bot_plays_or_that_is_removed(server):
    ann, phone = await village(server)
    await ann.do("set-stand-in", seat="s2", stand_in=True)
    await ann.do("remove-player", seat="s6")
    assert await phone.awaited() == ["Ann", "Lee", "Max", "Ned", "Pat", "Quin"]


async def test_a_player_without_a_phone_gets_their_seat_back_from_a_bot_without_the_host(server):
    ann, bo, cy, phone = await mixed(server)
    await ann.do("set-stand-in", seat="s4", stand_in=True)
    assert await phone.awaited() == ["Bo", "Lee"]
    assert await cy.refusal("set-stand-in", seat="s4", stand_in=False) == "host-only"
    assert await bo.refusal("set-stand-in", seat="s5", stand_in=True) == "host-only"
    await bo.do("set-stand-in", seat="s4", stand_in=False)
    assert await phone.awaited() == ["Bo", "Kit", "Lee"]


async def test_a_resting_phone_reads_the_records_of_a_kept_room(server):
    ann, _ = await one_phone(server)
    await ann.do("keep-room", name="Thursdays")
    await ann.skip_to(None)
    for query in ("records", "past-games"):
        assert (await ann.ask(f"read-{query}"))["type"] == query


async def test_the_next_deal_rests_the_phone_again_and_the_last_to_leave_closes_the_room(server):
    ann, phone = await one_phone(server)
    await ann.skip_to(None)
    await ann.do("start", after=1)
    assert (ann.game.seat, ann.game.all(DEALT), await phone.awaited()) == (None, {}, FIVE)
    await ann.do("leave")
    assert (await server.get(f"/api/rooms/{ann.ticket['room']}"))[0] >= 400
