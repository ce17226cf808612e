"""A game as its log, and the state that the log folds to."""

from dataclasses import dataclass

import msgspec

from moonmoot.engine.events import Addressed
from moonmoot.engine.facts import Refusal
from moonmoot.engine.state import State, state_of
from moonmoot.store.store import Store

read_step = msgspec.json.Decoder(list[Addressed]).decode


@dataclass
class LoggedGame:
    log: list[Addressed]
    state: State


async def load_game(store: Store, game: str) -> LoggedGame:
    log = [entry for step in await store.game_log(game) for entry in read_step(step)]
    return LoggedGame(log, state_of(log))


async def load_finished(store: Store, game: str) -> LoggedGame:
    """Whatever is public only once a game is over is read through this."""
    logged = await load_game(store, game)
    if logged.state.ending is None:
        raise Refusal("no-replay")
    return logged
