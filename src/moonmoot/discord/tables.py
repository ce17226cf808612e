"""Every table that the bot serves: finding the one that somebody means, and noticing what has changed."""

import asyncio
from contextlib import suppress

import discord
import msgspec

from moonmoot.discord.table import Home, Table, Venue
from moonmoot.engine.facts import Refusal
from moonmoot.rooms.limits import Buckets
from moonmoot.rooms.services import report_fault
from moonmoot.store.interface import StoreError

HOME = "discord/home"
RESTS_AFTER = 600_000


class Tables:
    def __init__(self, venue: Venue) -> None:
        self.venue = venue
        self.all: dict[str, Table] = {}
        self.new_rooms = Buckets(venue.services.limits.new_rooms)
        self.guesses = Buckets(venue.services.limits.wrong_guesses)
        self.setting_up = asyncio.Lock()
        """Held while a channel is given a table, so that it can't be given two."""
        self._store = venue.services.store

    async def load(self) -> None:
        for room, home in (await self._store.room_values_named(HOME)).items():
            self.all[room] = Table(self.venue, room, msgspec.json.decode(home, type=Home))
        await self.look()

    async def keep_looking(self) -> None:
        while True:
            with suppress(StoreError):
                await self.look()
            await asyncio.sleep(self.venue.pace.look)

    async def look(self) -> None:
        """The log is the one source, so it makes no difference which node a room is on, or what moved it."""
        tables, now = list(self.all.values()), self.venue.services.now()
        lengths = await self._store.log_lengths(HOME)
        for table in tables:
            if lengths.get(table.room) != table.length or (table.remind_at and table.remind_at <= now):
                await self._read(table)
            elif table.last_change < now - RESTS_AFTER and not any(lane.task for lane in table.lanes):
                table.rest()

    async def _read(self, table: Table) -> None:
        try:
            await table.read()
        except Refusal:  # everybody has left, or the room has been cleared away
            await self.close(table)
        except StoreError:
            raise
        except Exception as error:
            report_fault("A room could not be read for Discord", error)
            self.all.pop(table.room, table).stop()

    async def open(self, room: str, home: Home) -> Table:
        """Give a room this channel, in place of any other that either has."""
        for earlier in [it for it in self.all.values() if it.room == room or it.home.channel == home.channel]:
            await self.close(earlier)
        await self._store.set_room_values(room, {HOME: msgspec.json.encode(home)})
        self.all[room] = table = Table(self.venue, room, home)
        await table.read()
        return table

    async def close(self, table: Table) -> None:
        if self.all.get(table.room) is table:
            await self._store.delete_room_value(table.room, HOME)
            self.all.pop(table.room, table).stop()

    async def stop(self) -> None:
        await asyncio.gather(
            *(task for it in self.all.values() for task in it.stop()), return_exceptions=True
        )

    def tagged(self, tag: str) -> Table:
        for table in self.all.values():
            if table.tag == tag:
                return table
        raise Refusal("table-gone")

    def at(self, channel: object) -> Table | None:
        """The table of a channel, or of the channel that a thread is in."""
        place = channel.parent_id if isinstance(channel, discord.Thread) else getattr(channel, "id", channel)
        return next((table for table in self.all.values() if table.home.channel == place), None)

    async def of(self, user: int) -> Table:
        """For somebody who isn't in a game's channel: their only table, or the only one that is playing."""
        theirs = [table for table in self.all.values() if user in table.users]
        if len(theirs) > 1:
            theirs = [table for table in theirs if (await table.read()).in_game] or theirs
        if len(theirs) != 1:
            raise Refusal("which-table" if theirs else "no-table")
        return theirs[0]
