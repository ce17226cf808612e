"""Waits for the next of a moderator's scheduled posts, and has the room post it."""

import asyncio
from functools import partial

from moonmoot.engine.facts import Refusal
from moonmoot.engine.schedule import Scheduled, next_scheduled
from moonmoot.rooms.handlers.scheduling import give_up, post_if_due
from moonmoot.rooms.services import RETRY_SECONDS, Services
from moonmoot.rooms.state.game_log import LoggedGame
from moonmoot.rooms.state.transaction import Change

_STORE_FAILED = (("not-saved",), ("unconfirmed",))


class ScheduledPosts:
    def __init__(self, services: Services, change: Change) -> None:
        self._services = services
        self._change = change
        self._next: Scheduled | None = None
        self._alarm: asyncio.Task[None] | None = None

    def review(self, game: LoggedGame | None) -> None:
        post = next_scheduled(game.state) if game else None
        if post != self._next:
            if self._alarm:
                self._alarm.cancel()
            self._next, self._alarm = post, asyncio.create_task(self._wake_for(post)) if post else None

    def stop(self) -> None:
        self.review(None)

    async def _wake_for(self, post: Scheduled) -> None:
        """Retries until the post has left the schedule, so a full disk only delays it."""
        action = post_if_due
        while self._next == post:
            await self._services.sleep_until(post.at or 0)
            try:
                await self._change(partial(action, post))
            except Refusal as refusal:
                if refusal.reason in _STORE_FAILED or action is give_up:
                    await self._services.sleep(RETRY_SECONDS)
                else:
                    action = give_up
