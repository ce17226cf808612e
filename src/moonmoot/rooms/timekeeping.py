"""What a room does by itself: meeting deadlines, and playing for its bots."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from moonmoot.engine.facts import Refusal
from moonmoot.engine.inputs import Extend, Tick
from moonmoot.rooms.bot_seats import BotSeats
from moonmoot.rooms.draft import Draft
from moonmoot.rooms.game_log import LoggedGame
from moonmoot.rooms.record import Record
from moonmoot.rooms.services import Services

_LATE = 5_000
"""A deadline missed by more than this was missed by the server, and not by the players."""
_SHORTEST_GRACE = 30_000
_RETRY_SECONDS = 2


def meet_deadline(resumed: int, draft: Draft) -> None:
    """After an outage the players get some time back, so that phases never close while nobody can act."""
    clock = draft.state.clock if draft.state else None
    if clock is None or clock.deadline is None:
        return
    if clock.deadline < max(draft.now - _LATE, resumed + _LATE):
        grace = min(clock.length, max(_SHORTEST_GRACE, clock.length // 10))
        draft.play(Extend(max(1, grace // 1000)))
    else:
        draft.play(Tick())


class Timekeeper:
    def __init__(
        self, services: Services, change: Callable[[Callable[[Draft], None]], Awaitable[object]]
    ) -> None:
        self._services = services
        self._change = change
        self._bots = BotSeats(services, change)
        self._meet_deadline = partial(meet_deadline, services.started)
        self._errands: dict[object, asyncio.Task[None]] = {}

    def review(self, record: Record, game: LoggedGame | None) -> None:
        """Start an errand for each thing that is now due, and drop those that no longer are."""
        self._bots.review(record, game)
        due: dict[object, tuple[float, Callable[[Draft], None]]] = {}
        if game and game.state.clock and (wake_at := game.state.clock.due) is not None:
            due[wake_at] = ((wake_at - self._services.now()) / 1000, self._meet_deadline)
        for key in self._errands.keys() - due.keys():
            self._errands.pop(key).cancel()
        for key in due.keys() - self._errands.keys():
            self._errands[key] = asyncio.create_task(self._run(*due[key]))

    def stop(self) -> None:
        self._bots.stop()
        while self._errands:
            self._errands.popitem()[1].cancel()

    async def _run(self, delay: float, act: Callable[[Draft], None]) -> None:
        """Tries until `review` cancels it, which outlasts a full disk or a clock that was set back."""
        await self._services.sleep(delay + 0.002)
        while True:
            with suppress(Refusal):
                await self._change(act)
            await self._services.sleep(_RETRY_SECONDS)
