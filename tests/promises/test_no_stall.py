"""No stall: nothing that a player, a socket or the host fails to do can hold up a game."""

import pytest

from moonmoot.web import connection


async def pass_deadline(server, guest):
    await guest.sync()
    await server.clock.move_to(guest.game.clock.deadline)
    await guest.sync()


async def test_deadlines_end_a_game_in_which_nobody_answers(server, lobby):
    ann = lobby[0]
    await ann.do("configure", rules="quick-night", options={"talk": 3})
    await ann.do("start", after=0)
    await ann.end_phase()
    for phase in ("night", "talk", "vote"):
        await server.clock.move_to(ann.game.clock.deadline - 100)
        assert (await ann.sync()).game.phase.name == phase
        assert not ann.game.ending
        await pass_deadline(server, ann)
    assert ann.game.ending


@pytest.mark.parametrize("unloaded_by", ["idleness", "a restart"])
async def test_a_deadline_is_met_in_a_room_that_nobody_visits(server, lobby, unloaded_by):
    ann = lobby[0]
    await ann.do("configure", rules="quick-night", options={"round_seconds": 600, "talk": 7})
    await ann.do("start", after=0)
    await ann.end_phase()
    deadline = ann.game.clock.deadline
    await server.hang_up()
    if unloaded_by == "a restart":
        await server.restart()
    while server.clock.now < deadline + 60_000:
        await server.clock.advance(4)

    await ann.connect()
    assert ann.game.phase.name == "talk"
    dawn = ann.game.clock.deadline - ann.game.clock.length
    assert deadline <= dawn <= deadline + 4_000


async def test_a_paused_clock_waits_and_added_time_counts(server, night):
    ann = night[0]
    await server.clock.advance(15)
    await ann.do("set-paused", paused=True)
    await server.clock.advance(3600)
    await ann.do("add-time", seconds=10)
    await ann.do("set-paused", paused=False)
    assert (ann.game.phase.name, ann.game.clock.deadline) == ("night", server.clock.now + 40_000)
    await pass_deadline(server, ann)
    assert ann.game.phase.name == "talk"


async def test_a_socket_that_never_reads_is_cut_off_and_holds_up_nobody(server, lobby, monkeypatch):
    monkeypatch.setattr(connection, "LARGEST_BACKLOG", 50_000)
    monkeypatch.setattr(connection, "SILENCE_SECONDS", 3600)  # or on a slow machine, that would cut it off
    ann, bo, cy = lobby
    await cy.close()
    await bo.sync()
    with bo.frozen():
        for _ in range(10_000):
            await ann.do("say", text="🐺" * 500)
            if bo.id not in ann.presence["online"]:
                break
    assert ann.presence["online"] == [ann.id]
    assert (await bo.connect()).chat[-1] == ann.chat[-1]


@pytest.mark.parametrize("how", ["leave", "kick"])
@pytest.mark.parametrize("last", [True, False])
async def test_nobody_waits_for_a_player_who_has_gone(night, how, last):
    ann, bo, cy = night
    if last:
        await ann.act()
        await bo.act()
    await (cy.do("leave") if how == "leave" else ann.do("kick", member=cy.id))
    for phase in ("talk", "vote") if last else ("night", "talk", "vote"):
        assert (await ann.sync()).game.phase.name == phase
        await ann.act()
        await bo.act()
    assert bo.game.ending


async def test_a_dropped_player_gets_the_same_question_on_return(server, lobby):
    ann = lobby[0]
    deck = ["doppelganger", "witch", "investigator", "copycat", "alpha-wolf", "mystic-wolf"]
    await ann.do("configure", rules="single-night", options={"deck": deck})
    await ann.do("start", after=0)
    await ann.end_phase()
    rounds = 0
    while ann.game.phase.name == "night":
        rounds += 1
        for guest in lobby:
            before = (await guest.sync()).game
            assert (await guest.connect()).game == before
            await guest.act()
        await ann.sync()
    assert rounds == 7


async def test_hosting_is_claimed_only_once_the_host_is_gone(server, night):
    ann, bo, _ = night
    await server.clock.advance(31)
    assert await bo.refusal("claim-host") == "host-present"
    await ann.close()
    await bo.until(lambda: bo.presence["claimable"])
    await server.clock.move_to(bo.presence["claimable"] - 1)
    assert await bo.refusal("claim-host") == "host-present"

    await server.clock.advance(0.001)
    known = repr(bo.game)
    await bo.do("claim-host")
    assert (bo.room["host"], bo.notices) == (bo.id, [["new-host", "Bo"]])
    assert repr((await bo.connect()).game) == known
    assert await (await ann.connect()).refusal("claim-host") == "host-present"
    assert await ann.refusal("lock", locked=True) == "host-only"


async def test_a_host_who_comes_back_in_time_stays_host(server, lobby):
    ann, bo, _ = lobby
    await ann.close()
    await bo.until(lambda: bo.presence["claimable"])
    await server.clock.advance(20)
    await ann.connect()
    await server.clock.advance(20)
    assert await bo.refusal("claim-host") == "host-present"


async def test_a_restart_gives_the_host_time_to_come_back(server, lobby):
    bo = lobby[1]
    await server.restart(down_for=3600)
    assert await (await bo.connect()).refusal("claim-host") == "host-present"
    await server.clock.move_to(bo.presence["claimable"])
    await bo.do("claim-host")


async def test_of_two_who_claim_at_once_one_becomes_host(server, lobby):
    ann, bo, cy = lobby
    await ann.close()
    await bo.until(lambda: bo.presence["claimable"])
    await server.clock.move_to(bo.presence["claimable"])
    for guest in (bo, cy):
        await guest.send({"type": "claim-host", "id": "mine"})
    replies = [await guest.next("done", "refused") for guest in (bo, cy)]
    assert sorted(reply["type"] for reply in replies) == ["done", "refused"]
