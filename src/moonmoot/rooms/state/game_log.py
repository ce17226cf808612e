"""A game's stored log, and the views and the state that are folded from it."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import chain

import msgspec

from moonmoot.engine.events import Addressed, Ended, Event
from moonmoot.engine.facts import Refusal
from moonmoot.engine.state import State, state_of
from moonmoot.engine.view import View
from moonmoot.store.store import Store

_decode_step = msgspec.json.Decoder(list[Addressed]).decode


def events_in(steps: Iterable[bytes]) -> Iterator[Addressed]:
    return chain.from_iterable(map(_decode_step, steps))


class GameFeed:
    """What a front end may read of a game. Each result is kept, so asking again decodes only newer steps."""

    def __init__(self, game: str, steps: list[bytes]) -> None:
        self.id = game
        self.steps = steps
        """The events of each step, as stored. As objects they would take far more memory."""
        self._views: dict[str | None, tuple[View, int]] = {}
        self._public: list[list[Event]] = []
        self._public_steps = 0

    def view(self, seat: str | None) -> View:
        view, folded = self._views.get(seat) or (View(seat=seat), 0)
        if folded < len(self.steps):
            view.apply_all(entry.event for entry in events_in(self.steps[folded:]) if entry.reaches(seat))
            self._views[seat] = view, len(self.steps)
        return view

    @property
    def public(self) -> list[list[Event]]:
        """The events that a spectator was sent, for each step that sent them any."""
        for step in map(_decode_step, self.steps[self._public_steps :]):
            if seen := [entry.event for entry in step if entry.reaches(None)]:
                self._public.append(seen)
        self._public_steps = len(self.steps)
        return self._public


class LoggedGame(GameFeed):
    @cached_property
    def state(self) -> State:
        """Folded on first use. The room that owns the game then sets it after each step."""
        return state_of(events_in(self.steps))


async def load_game(store: Store, game: str) -> LoggedGame:
    return LoggedGame(game, await store.game_log(game))


async def check_finished(store: Store, game: str) -> None:
    """Refuses a game that is not over. Everything that becomes public at the ending is read after this."""
    if not any(isinstance(entry.event, Ended) for entry in events_in(await store.last_step(game))):
        raise Refusal("no-replay")


async def load_finished(store: Store, game: str) -> GameFeed:
    await check_finished(store, game)
    return await load_game(store, game)
