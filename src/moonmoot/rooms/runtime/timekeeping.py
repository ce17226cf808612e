"""What a room does by itself: meeting deadlines, making scheduled posts, and playing for its bots."""

import asyncio
from functools import partial

from moonmoot.engine.events import Clock
from moonmoot.engine.facts import Refusal
from moonmoot.engine.inputs import Extend, Pause, Tick
from moonmoot.rooms.runtime.bot_seats import BotSeats
from moonmoot.rooms.runtime.scheduled_posts import ScheduledPosts
from moonmoot.rooms.services import LONGEST_SLEEP_SECONDS, RETRY_SECONDS, Services
from moonmoot.rooms.state.game_log import LoggedGame
from moonmoot.rooms.state.record import RoomRecord
from moonmoot.rooms.state.transaction import Change, RoomTransaction

_LATE = 5_000
"""A deadline that is overdue by more than this means that the server was down."""
_SHORTEST_GRACE = 30_000
_MOST_FAULTS = 2


def _overrun(clock: Clock, now: int) -> int:
    """By how many seconds the time left exceeds the phase's length, as it does if the clock is set back."""
    beyond = (clock.deadline or 0) - now - clock.length
    return beyond // 1000 if beyond > _LATE else 0


def _meet_deadline(resumed: int, tx: RoomTransaction) -> None:
    """After an outage the players get some time back, so that phases never close while nobody can act."""
    clock = tx.state.clock if tx.state else None
    if clock is None or clock.deadline is None:
        return
    if overrun := _overrun(clock, tx.now):
        tx.play(Extend(-overrun))
    elif clock.deadline < tx.now - _LATE or (resumed <= tx.now and clock.deadline < resumed + _LATE):
        grace = min(clock.length, max(_SHORTEST_GRACE, clock.length // 10))
        tx.play(Extend(max(1, grace // 1000)))
    else:
        tx.play(Tick())


def _stop_the_clock(tx: RoomTransaction) -> None:
    tx.play(Pause(True))
    tx.notice("clock-stopped")


class Timekeeper:
    def __init__(self, services: Services, room: str, change: Change) -> None:
        self._services = services
        self._change = change
        self._bots = BotSeats(services, room, change)
        self._posts = ScheduledPosts(services, change)
        self._meet_deadline = partial(_meet_deadline, services.started)
        self._due: int | None = None
        self._alarm: asyncio.Task[None] | None = None

    @property
    def has_plans(self) -> bool:
        return self._bots.has_plans

    def review(self, record: RoomRecord, game: LoggedGame | None) -> None:
        self._bots.review(record, game)
        self._posts.review(game)
        clock = game.state.clock if game else None
        if (clock.due if clock else None) != self._due:
            self._set_alarm(clock)

    def stop(self) -> None:
        self._bots.stop()
        self._posts.stop()
        self._set_alarm(None)

    def _set_alarm(self, clock: Clock | None) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._due = clock.due if clock else None
        self._alarm = asyncio.create_task(self._wake_for(clock, self._due)) if clock and self._due else None

    async def _wake_for(self, clock: Clock, due: int) -> None:
        """Retries until `review` cancels it, so a full disk only delays it. Repeated faults pause play."""
        now, sleep = self._services.now, self._services.sleep
        while (wait := 0 if _overrun(clock, now()) else (due - now()) / 1000) > LONGEST_SLEEP_SECONDS:
            await sleep(LONGEST_SLEEP_SECONDS - now() % 1000 / 1000)  # so that many rooms wake together
        await sleep(wait + 0.002)
        while wait and 0 < (early := due - now()) < 50:  # a timer on Windows can be 16 ms early
            await sleep(early / 1000 + 0.002)
        faults = 0
        while faults <= _MOST_FAULTS:
            try:
                await self._change(self._meet_deadline if faults < _MOST_FAULTS else _stop_the_clock)
            except Refusal as refusal:
                faults += refusal.reason == ("server-fault",)
            await sleep(RETRY_SECONDS)
