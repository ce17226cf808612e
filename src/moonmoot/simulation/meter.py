"""The lobby's balance meter. Each request plays a few more games, so it runs only while somebody watches."""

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
"""How many different tables may be waiting for a batch at once."""


class BalanceEstimate(msgspec.Struct, frozen=True):
    rules: str
    players: int
    balance: Balance
    final: bool
    """False if asking again would add the results of more games."""


@dataclass
class _Sample:
    outcomes: list[Outcome] = field(default_factory=list)
    batches: int = 0


class Meter:
    def __init__(self, most_games: int = MOST_GAMES) -> None:
        self._most_games = most_games
        self._workers = Workers(1, niceness=10)
        self._samples: LRUCache[bytes, _Sample] = LRUCache(256)
        self._running: dict[bytes, asyncio.Task[None]] = {}

    async def read(self, table: TableSpec) -> BalanceEstimate:
        check(table)
        key = msgspec.json.encode(table, order="sorted")
        sample = self._samples.setdefault(key, _Sample())
        if not self._is_complete(sample):
            if key not in self._running:
                if len(self._running) >= MOST_WAITING:
                    raise Refusal("too-fast")
                self._running[key] = asyncio.create_task(self._play_more(key, table, sample))
            await asyncio.shield(self._running[key])
        if not sample.outcomes:  # the batch was for a sample that has since left the cache
            raise Refusal("too-fast")
        balance = tally(table, sample.outcomes)
        return BalanceEstimate(table.rules, table.players, balance, self._is_complete(sample))

    def close(self) -> None:
        self._workers.close()

    def _is_complete(self, sample: _Sample) -> bool:
        return len(sample.outcomes) >= self._most_games or sample.batches >= MOST_BATCHES

    async def _play_more(self, key: bytes, table: TableSpec, sample: _Sample) -> None:
        try:
            sample.outcomes += await self._workers.run(_batch, table, len(sample.outcomes), self._most_games)
            sample.batches += 1
        finally:
            del self._running[key]


def _batch(table: TableSpec, first: int, most: int) -> list[Outcome]:
    stop, outcomes = time.process_time() + BATCH_SECONDS, []
    for number in range(first, most):
        outcomes.append(outcome(table, 0, number))
        if time.process_time() > stop:
            break
    return outcomes
