"""The connection to Discord. Whatever goes wrong with it, the web game carries on."""

import asyncio
import logging
import sys
from collections.abc import Callable
from typing import Any

import discord
from discord import app_commands

from moonmoot.discord import hosting, joining, listening, playing
from moonmoot.discord.lane import PASSING, Pace
from moonmoot.discord.presses import pressed
from moonmoot.discord.relay import Relay
from moonmoot.discord.table import PERMISSIONS, Venue
from moonmoot.discord.tables import Tables
from moonmoot.discord.visit import Visit
from moonmoot.discord.words import own
from moonmoot.engine.facts import Refusal
from moonmoot.rooms.runtime.hub import Hub
from moonmoot.rooms.services import log, report_fault

_BAD_TOKEN = 4004


def _report(error: BaseException | None) -> None:
    """A reply that was lost to an outage is not worth a line, which would say when somebody acted."""
    if error and not isinstance(error, (*PASSING, Refusal)):
        report_fault("Something from Discord was dropped because of a fault", error)


class _Tree(app_commands.CommandTree["Bot"]):
    async def on_error(self, interaction: discord.Interaction, error: app_commands.AppCommandError) -> None:
        _report(error.__cause__ or error)


class Bot(discord.Client):
    def __init__(self, hub: Hub, pace: Pace, *, reads: bool) -> None:
        super().__init__(
            intents=discord.Intents(
                guilds=True, dm_messages=True, guild_messages=True, message_content=reads
            ),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            guild_ready_timeout=2 * pace.rest,
        )
        self.tables = Tables(Venue(self, hub.services, Relay(hub), pace))
        self.looking: asyncio.Task[None] | None = None
        contexts = app_commands.AppCommandContext(guild=True, dm_channel=True)
        self.tree = _Tree(
            self, allowed_contexts=contexts, allowed_installs=app_commands.AppInstallationType(guild=True)
        )
        for commands in (joining.command, playing.command, hosting.command):
            commands.plant(self.tree, self.tables)

        @self.tree.context_menu(name=own("commands.hide"))
        async def hide(interaction: discord.Interaction, message: discord.Message) -> None:
            await interaction.response.defer(ephemeral=True)
            visit = Visit(self.tables, interaction)
            await visit.answer(lambda: listening.hide(visit, message))

    async def setup_hook(self) -> None:
        await self.tables.load()
        await self.tree.sync()

    async def on_ready(self) -> None:
        if self.looking is None:
            self.looking = asyncio.create_task(self.tables.keep_looking())
            invitation = discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)
            print(own("console.ready", self.user, invitation), flush=True)

    async def on_connect(self) -> None:
        """Also after any outage that was too long for Discord to replay what was missed."""
        if self.intents.message_content:
            await asyncio.gather(*map(listening.catch_up, self.tables.all.values()), return_exceptions=True)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            await pressed(self.tables, interaction)

    async def on_message(self, message: discord.Message) -> None:
        await listening.heard(self.tables, message)

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        if table := self.tables.at(self.get_channel(event.channel_id)):
            await table.redraw()

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        if table := self.tables.at(event.parent_id):
            await table.redraw()

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        if table := self.tables.at(channel):
            await table.redraw()

    async def on_error(self, event_method: str, /, *args: Any, **kwargs: Any) -> None:
        _report(sys.exception())

    async def close(self) -> None:
        if self.looking:
            self.looking.cancel()
        await self.tables.stop()
        await super().close()


async def run_bot(hub: Hub, token: str, pace: Pace | None = None, make: Callable[..., Bot] = Bot) -> None:
    """Until it is cancelled, or Discord refuses the token."""
    # The library's warnings name channels, and so could tell a playing host who is being written to.
    logging.getLogger("discord").setLevel(logging.WARNING if sys.flags.dev_mode else logging.CRITICAL)
    pace, reads, warned = pace or Pace(), True, False
    while True:
        try:
            if not (token.isascii() and token.strip().isprintable()):  # it couldn't even be sent
                raise discord.LoginFailure
            async with make(hub, pace, reads=reads) as bot:
                await bot.start(token)
        except discord.PrivilegedIntentsRequired:
            log.warning(own("console.no-intent"))
            reads = False
            continue
        except discord.LoginFailure:
            log.error(own("console.bad-token"))
            return
        except Exception as error:
            if isinstance(error, discord.ConnectionClosed) and error.code == _BAD_TOKEN:
                log.error(own("console.bad-token"))
                return
            if not warned:
                log.warning(own("console.unreachable", type(error).__name__))
                warned = True
        await asyncio.sleep(pace.longest_retry)
