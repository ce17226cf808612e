"""A game as its log, and the state that the log folds to."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain

import msgspec

from moonmoot.engine.events import Addressed
from moonmoot.engine.facts import Refusal
from moonmoot.engine.state import State, state_of
from moonmoot.store.store import Store

read_step = msgspec.json.Decoder(list[Addressed]).decode


@dataclass
class LoggedGame:
    steps: list[bytes]
    """The events of each step, as stored. As objects they would take far more memory, and are seldom read."""
    state: State

    @property
    def log(self) -> Iterator[Addressed]:
        return events_in(self.steps)


def events_in(steps: Iterable[bytes]) -> Iterator[Addressed]:
    return chain.from_iterable(map(read_step, steps))


async def load_game(store: Store, game: str) -> LoggedGame:
    steps = await store.game_log(game)
    return LoggedGame(steps, state_of(events_in(steps)))


async def load_finished(store: Store, game: str) -> LoggedGame:
    """Whatever is public only once a game is over is read through this."""
    logged = await load_game(store, game)
    if logged.state.ending is None:
        raise Refusal("no-replay")
    return logged
