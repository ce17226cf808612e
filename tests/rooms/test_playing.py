"""From one game to the next."""

import pytest

from moonmoot.rooms.state.transaction import MOST_PAST_GAMES
from moonmoot.rules import RULE_SETS
from tests.support.games import NAMES
from tests.support.server import serving


def seats(guest):
    return {member["name"]: member["seat"] for member in guest.room["members"]}


async def play_to_the_end(guests):
    while not (await guests[0].sync()).game.ending:
        for guest in guests:
            await guest.act()


async def test_a_game_needs_enough_players(server):
    ann, _ = await server.party("Ann", "Bo")
    assert await ann.refusal("start", after=0) == "too-few-players"


async def test_a_latecomer_watches_and_is_dealt_in_next_game(server, night):
    ann, di = night[0], await server.join(night[0], "Di")
    assert (di.game.seat, di.game.phase.name) == (None, "night")
    assert await di.refusal("act", **ann.move()) == "not-playing"
    await play_to_the_end(night)
    assert (await di.sync()).game.ending == ann.game.ending
    await ann.do("start", after=1)
    assert (await di.sync()).game.marks["dealt"].keys() == {"s4"}


async def test_watching_and_playing_switch_at_the_next_deal(server, night):
    ann, bo, _ = night
    await server.join(ann, "Di")
    await bo.do("set-playing", playing=False)
    await bo.act()
    await ann.do("start", after=1)
    assert seats(ann) == {"Ann": "s1", "Bo": None, "Cy": "s2", "Di": "s3"}
    assert "dealt" not in (await bo.sync()).game.marks
    await bo.do("set-playing", playing=True)
    await ann.do("start", after=2)
    assert seats(ann)["Bo"] == "s2"


async def test_somebody_for_whom_there_is_no_seat_waits_and_holds_nobody_up(server):
    ann, bo, *_ = await server.party(*(f"Guest {number}" for number in range(10)))
    await ann.do("start", after=0)
    late = await server.join(ann, "Late")
    await ann.do("start", after=1)
    assert (seats(ann)["Late"], ann.room["members"][-1]["waiting"]) == (None, True)

    assert await late.refusal("set-playing", playing=False, member=bo.id) == "host-only"
    await ann.do("set-playing", playing=False, member=bo.id)
    await bo.do("set-playing", playing=True)
    await ann.do("start", after=2)
    assert (seats(ann)["Late"], seats(ann)["Guest 1"]) == ("s10", None)


async def test_a_name_is_corrected_in_mid_game_and_everybody_is_told(night):
    ann, bo, cy = night
    await cy.do("leave")
    assert await bo.refusal("set-name", name="cy") == "name-taken"
    prompt = bo.prompt
    await bo.do("set-name", name="Beau")
    assert ((await ann.sync()).names, ann.game.players[1].name) == (["Ann", "Beau"], "Beau")
    assert (ann.notices, bo.prompt) == ([["renamed", "Bo", "Beau"]], prompt)
    assert not ann.game.marks.get("replaced")


async def test_a_seat_keeps_its_door_when_its_player_leaves(server):
    ann, bo, *_ = await server.party(*NAMES[:8], rules="town")
    await bo.do("claim-house", house=20)
    await ann.do("start", after=0)
    seat = (await bo.sync()).game.seat
    await bo.do("leave")
    assert (await ann.sync()).room["houses"][seat] == 20
    await ann.do("to-lobby")
    assert ann.room["houses"] == {}


async def test_somebody_who_waits_leaves_no_player_without_a_door(server):
    doors = RULE_SETS["town"].guide.houses
    ann, *_, late = await server.party(*NAMES[: doors + 1], rules="town")
    await late.do("claim-house", house=1)
    await ann.do("start", after=0)
    assert sorted(ann.room["houses"].values()) == list(range(1, doors + 1))


async def test_playing_again_keeps_seats_and_settings_and_a_score(lobby):
    ann = lobby[0]
    await ann.do("configure", rules="quick-night", options={"talk": 4})
    winners, replays = [], set()
    for played in range(3):
        await ann.do("start", after=played)
        assert (seats(ann), ann.game.options["talk"]) == ({"Ann": "s1", "Bo": "s2", "Cy": "s3"}, 4)
        await play_to_the_end(lobby)
        winners += ann.game.ending.winners
        replays.add(ann.room["replay"])
    assert winners
    assert len(replays) == 3
    assert [(it["wins"], it["games"]) for it in ann.room["members"]] == [
        (winners.count(seat), 3) for seat in ("s1", "s2", "s3")
    ]


async def test_the_latest_finished_games_stay_within_reach(server, night):
    ann, finished = night[0], []
    for played in range(1, MOST_PAST_GAMES + 2):
        rules = ("quick-night", "single-night")[played % 2]
        await ann.do("configure", rules=rules)
        await ann.do("start", after=played)
        await ann.skip_to(None)
        finished.append({"number": played + 1, "replay": ann.room["replay"], "rules": rules})
        assert ann.room["past_games"] == finished[-MOST_PAST_GAMES:]
    await ann.do("to-lobby")
    await server.restart()
    assert (await ann.connect()).room["past_games"] == finished[1:]


async def test_a_restart_midway_counts_for_nothing_and_old_moves_miss(night):
    ann, bo, _ = night
    await ann.do("start", after=1)
    assert await ann.refusal("start", after=1) == "already-started"
    assert await bo.refusal("act", game=1, prompt=1, action="ready") == "game-over"
    assert (bo.game.phase.name, bo.game.journal, bo.notices) == ("deal", [], [["restarted", "Ann"]])
    await ann.do("to-lobby")
    assert (await bo.sync()).game is None
    assert [(it["seat"], it["games"]) for it in bo.room["members"]] == [(None, 0)] * 3


async def test_a_double_tap_ends_one_phase(night):
    ann = night[0]
    serial = ann.game.phase.serial
    await ann.end_phase()
    assert await ann.refusal("end-phase", game=1, phase=serial) == "phase-over"
    assert ann.game.phase.name == "talk"


async def test_bots_fill_the_table_and_no_more(server):
    ann = await server.create()
    for _ in range(RULE_SETS["quick-night"].guide.most - 1):
        await ann.do("add-bot")
    assert len(set(ann.names)) == len((await ann.sync()).presence["online"]) == 10
    assert await ann.refusal("add-bot") == "table-full"


@pytest.mark.parametrize("rules", ["quick-night", "single-night"])
async def test_one_person_can_play_with_bots_across_a_restart(tmp_path, rules):
    async with serving(tmp_path) as server:
        ann = await server.create(rules=rules)
        for _ in range(2):
            await ann.do("add-bot")
        await ann.do("start", after=0)
        await server.restart()
        await ann.connect()
        while not ann.game.ending:
            serial = ann.game.phase.serial
            await ann.act()
            await ann.until(lambda serial=serial: ann.game.ending or ann.game.phase.serial > serial)
        assert ann.game.marks["vote"].keys() == {"s1", "s2", "s3"}
