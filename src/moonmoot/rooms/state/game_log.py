"""A game as its log, and the state that the log folds to."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain

import msgspec

from moonmoot.engine.events import Addressed
from moonmoot.engine.facts import Refusal
from moonmoot.engine.state import State, state_of
from moonmoot.engine.view import View
from moonmoot.store.store import Store

read_step = msgspec.json.Decoder(list[Addressed]).decode


@dataclass
class LoggedGame:
    steps: list[bytes]
    """The events of each step, as stored. As objects they would take far more memory, and are seldom read."""
    state: State
    _views: dict[str, tuple[View, int]] = field(default_factory=dict)

    @property
    def log(self) -> Iterator[Addressed]:
        return events_in(self.steps)

    def view(self, seat: str) -> View:
        """A seat's view, which is kept, so that asking again reads only the newer steps."""
        view, folded = self._views.get(seat) or (View(seat=seat), 0)
        view.apply_all(entry.event for entry in events_in(self.steps[folded:]) if entry.reaches(seat))
        self._views[seat] = view, len(self.steps)
        return view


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
