"""Deleting rooms that nobody comes back to."""

from contextlib import suppress
from typing import NamedTuple

from moonmoot.cluster.interface import OwnedElsewhere
from moonmoot.rooms.runtime.hub import Hub
from moonmoot.rooms.services import log
from moonmoot.store.interface import StoreError

DAY = 24 * 3_600_000
TIDY_SECONDS = 3600


class Retention(NamedTuple):
    """How many days a room is kept after it was last used."""

    lobbies: int
    """For a room in which no game was ever started."""
    games: int | None
    """For any other room, with its games and their replays. None keeps them for ever."""


async def tidy(hub: Hub, retention: Retention) -> None:
    for played, days in ((False, retention.lobbies), (True, retention.games)):
        if days is not None:
            since = hub.services.now() - days * DAY
            for room in await hub.services.store.rooms_unused(since, played):
                with suppress(OwnedElsewhere):
                    await hub.delete_if_unused(room, since, played)


async def keep_tidy(hub: Hub, retention: Retention) -> None:
    while True:
        try:
            await tidy(hub, retention)
        except StoreError as error:
            log.error("Old rooms could not be cleared away: %s.", error)
        await hub.services.sleep(TIDY_SECONDS)
