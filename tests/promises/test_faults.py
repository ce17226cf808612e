"""A fault in the rules costs one step of one room, and tells the console no secret."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from moonmoot.engine.facts import Refusal
from moonmoot.engine.marks import DEAD
from moonmoot.rules import RULE_SETS
from moonmoot.store.interface import LogEntry

PHASES = RULE_SETS["quick-night"].phases


def crash(game, *_):
    game.mark(DEAD, "s1", True)
    raise KeyError("s2 is the werewolf")


def unstorable_event(game, *_):
    game.mark(DEAD, "s1", object())


def refusal_without_words(game, *_):
    raise Refusal("s2 is the werewolf")


@pytest.mark.parametrize("fault", [crash, unstorable_event, refusal_without_words])
async def test_a_fault_discards_the_step_and_harms_no_other_room(server, night, monkeypatch, caplog, fault):
    ann, bo, _ = night
    neighbour, *_ = await server.party("Di", "Ed", "Flo", rules="single-night")
    known, heard = repr(ann.game), len(bo.frames)
    with monkeypatch.context() as patch:
        patch.setitem(PHASES, "night", replace(PHASES["night"], answered=fault))
        assert await ann.refusal("act", **ann.move()) == "server-fault"
        await neighbour.do("start", after=0)
        await neighbour.skip_to(None)

    assert len((await bo.sync()).frames) == heard
    assert repr(ann.game) == repr((await ann.connect()).game) == known
    assert "fault" in caplog.text
    assert "werewolf" not in caplog.text
    for guest in night:
        await guest.act()
    assert (await ann.sync()).game.phase.name == "talk"


@pytest.mark.parametrize("fault", [crash, unstorable_event])
async def test_a_deadline_that_met_a_fault_is_tried_again(server, night, monkeypatch, fault):
    ann = night[0]
    with monkeypatch.context() as patch:
        patch.setitem(PHASES, "night", replace(PHASES["night"], close=fault))
        await server.clock.move_to(ann.game.clock.deadline)
    assert (await ann.sync()).game.phase.name == "night"
    await server.clock.advance(3)
    assert (await ann.sync()).game.phase.name == "talk"


async def test_a_deadline_that_keeps_meeting_a_fault_waits_for_the_host(server, night, monkeypatch, caplog):
    ann = night[0]
    with monkeypatch.context() as patch:
        patch.setitem(PHASES, "night", replace(PHASES["night"], close=crash))
        await server.clock.move_to(ann.game.clock.deadline)
        for _ in range(30):
            await server.clock.advance(2)
    assert (await ann.sync()).game.clock.deadline is None
    assert ann.notices == [["clock-stopped"]]
    assert caplog.text.count("because of a fault") == 2
    await ann.do("set-paused", paused=False)
    await server.clock.advance(1)
    assert (await ann.sync()).game.phase.name == "talk"


async def test_development_mode_shows_a_faults_details(night, monkeypatch, caplog):
    monkeypatch.setattr("moonmoot.rooms.services.sys", SimpleNamespace(flags=SimpleNamespace(dev_mode=True)))
    monkeypatch.setitem(PHASES, "night", replace(PHASES["night"], answered=crash))
    await night[0].refusal("act", **night[0].move())
    assert "s2 is the werewolf" in caplog.text


async def test_the_host_can_deal_again_when_a_phase_cannot_close(night, monkeypatch):
    ann = night[0]
    monkeypatch.setitem(PHASES, "night", replace(PHASES["night"], close=crash))
    assert await ann.refusal("end-phase", game=1, phase=ann.game.phase.serial) == "server-fault"
    await ann.do("start", after=1)
    assert ann.game.phase.name == "deal"


async def test_a_damaged_room_says_so_and_the_others_go_on(server, night):
    ann, neighbour = night[0], await server.create("Di")
    room = ann.ticket["room"]
    length = (await server.store.room(room)).length
    await server.store.append(LogEntry(room, length + 1, 0, None, server.clock.now, record=b"{torn"))
    await server.restart()
    assert (await ann.connect()).goodbye == "room-damaged"
    await (await neighbour.connect()).do("say", text="Still here")
