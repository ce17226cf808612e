"""The balance meter plays games only for those who still wait, and for no room at another's cost."""

import asyncio
import threading
from concurrent.futures import BrokenExecutor

import pytest

from benchmarks.presets import shipped_tables
from moonmoot.engine.facts import Refusal
from moonmoot.rules import RULE_SETS
from moonmoot.rules.one_night.presets import PRESETS
from moonmoot.simulation import meter as meters
from moonmoot.simulation.balance import outcome
from moonmoot.simulation.game import TableSpec
from moonmoot.simulation.measured import Measurement, measured, set_up_key

SLOW = 4


def table(players):
    return TableSpec("quick-night", players, {})


@pytest.fixture
def meter(monkeypatch):
    """A batch is one game. A batch for `SLOW` players lasts until `ended` is set."""
    meter, game = meters.Meter(), outcome(table(3), 0, 0)
    meter.played, meter.ended = [], threading.Event()

    def batch(spec, first, most):
        meter.played.append(spec.players)
        if spec.players == SLOW:
            meter.ended.wait()
        return [game]

    monkeypatch.setattr(meters, "_batch", batch)
    monkeypatch.setattr(meters, "measured", lambda _: None)
    yield meter
    meter.ended.set()
    meter.close()


async def test_a_room_is_answered_while_another_has_asked_for_all_that_it_can(meter):
    flood = [asyncio.create_task(meter.read("busy", table(SLOW + n % 7))) for n in range(200)]
    await asyncio.sleep(0)
    assert (await meter.read("quiet", table(3))).balance.games == 1
    meter.ended.set()
    await asyncio.gather(*flood, return_exceptions=True)
    assert sorted(meter.played) == [3, SLOW, SLOW + 199 % 7]


async def test_a_lobby_shares_a_batch_and_nothing_is_played_for_somebody_who_has_gone(meter):
    readings = await asyncio.gather(*(meter.read("room", table(5)) for _ in range(30)))
    assert {it.balance.games for it in readings} == {1}
    with pytest.raises(Refusal, match="too-fast"):
        await meter.read("room", table(6), wanted=lambda: False)
    assert meter.played == [5]


async def test_a_worker_that_keeps_dying_tells_the_client_to_ask_again(meter, monkeypatch):
    def die(*_):
        raise BrokenExecutor

    with monkeypatch.context() as patch:
        patch.setattr(meters, "_batch", die)
        with pytest.raises(Refusal, match="too-fast"):
            await meter.read("room", table(5))
    assert (await meter.read("room", table(5))).balance.games == 1


async def test_a_shipped_result_is_given_at_once_and_then_added_to(meter, monkeypatch):
    shipped = Measurement("quick-night", 3, {}, 1000, 100, {"village": 60, "wolves": 35}, checksum=0)
    monkeypatch.setattr(meters, "measured", lambda _: shipped)
    first = await meter.read("room", table(3))
    assert (first.balance.wins, first.final, meter.played) == ({"village": 0.6, "wolves": 0.35}, False, [])
    assert (await meter.read("room", table(3))).balance.games == 101


def test_only_options_that_bots_feel_make_another_set_up():
    usual = set_up_key(TableSpec("classic", 9))
    assert set_up_key(TableSpec("classic", 9, {"night_seconds": 90, "preset": "first-game"})) == usual
    assert set_up_key(TableSpec("classic", 9, {"mayor": True})) != usual


@pytest.mark.parametrize("game", RULE_SETS)
def test_every_preset_has_a_shipped_result_at_every_size(game):
    """If this fails, run `benchmarks/presets.py --record --missing`."""
    tables = list(shipped_tables(game))
    assert tables
    assert [it for it in tables if not measured(it)] == []


def test_a_result_is_passed_over_once_its_preset_has_other_cards(monkeypatch):
    table = TableSpec("single-night", 3, {"preset": "chaos"})
    assert measured(table)
    monkeypatch.setitem(PRESETS, "chaos", PRESETS["classic"])
    assert not measured(table)
