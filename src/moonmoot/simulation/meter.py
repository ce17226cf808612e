"""The lobby's balance meter. Each look at it plays a few more games, so nothing runs that nobody watches."""

import asyncio
import time
from dataclasses import dataclass, field

import msgspec
from cachetools import LRUCache

from moonmoot.engine.facts import Refusal
from moonmoot.simulation.balance import Balance, Outcome, check, outcome, tally
from moonmoot.simulation.game import TableSpec
from moonmoot.simulation.processes import Workers

MOST_GAMES = 200
MOST_BATCHES = 40
BATCH_SECONDS = 1.0
MOST_WAITING = 8
"""How many set-ups may be waiting for a batch at once."""


class BalanceEstimate(msgspec.Struct, frozen=True):
    rules: str
    players: int
    balance: Balance
    final: bool
    """If not, asking again gives the result of more games."""


@dataclass
class _Trial:
    outcomes: list[Outcome] = field(default_factory=list)
    batches: int = 0


class Meter:
    def __init__(self, most_games: int = MOST_GAMES) -> None:
        self._most_games = most_games
        self._workers = Workers(1, niceness=10)
        self._trials: LRUCache[bytes, _Trial] = LRUCache(256)
        self._running: dict[bytes, asyncio.Task[None]] = {}

    async def read(self, setup: TableSpec) -> BalanceEstimate:
        check(setup)
        key = msgspec.json.encode(setup, order="sorted")
        trial = self._trials.setdefault(key, _Trial())
        if not self._is_over(trial):
            if key not in self._running:
                if len(self._running) >= MOST_WAITING:
                    raise Refusal("too-fast")
                self._running[key] = asyncio.create_task(self._play_more(key, setup, trial))
            await asyncio.shield(self._running[key])
        if not trial.outcomes:  # the batch was for a trial that has since been forgotten
            raise Refusal("too-fast")
        return BalanceEstimate(setup.rules, setup.players, tally(setup, trial.outcomes), self._is_over(trial))

    def close(self) -> None:
        self._workers.close()

    def _is_over(self, trial: _Trial) -> bool:
        return len(trial.outcomes) >= self._most_games or trial.batches >= MOST_BATCHES

    async def _play_more(self, key: bytes, setup: TableSpec, trial: _Trial) -> None:
        try:
            trial.outcomes += await self._workers.run(_batch, setup, len(trial.outcomes), self._most_games)
            trial.batches += 1
        finally:
            del self._running[key]


def _batch(setup: TableSpec, first: int, most: int) -> list[Outcome]:
    stop, outcomes = time.process_time() + BATCH_SECONDS, []
    for number in range(first, most):
        outcomes.append(outcome(setup, 0, number))
        if time.process_time() > stop:
            break
    return outcomes
