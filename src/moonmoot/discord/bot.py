"""The connection to Discord. Whatever goes wrong with it, games on the web carry on."""

import asyncio
import logging
import sys
from collections.abc import Callable
from typing import Any

import discord
from discord import app_commands

from moonmoot.discord.commands import (
    buttons,
    hosting,
    joining,
    moderating,
    nicknames,
    playing,
    reading,
    slash,
    ties,
    typed,
)
from moonmoot.discord.delivery.queue import OUTAGES, BotContext
from moonmoot.discord.directory import RoomDirectory
from moonmoot.discord.permissions import INVITED_WITH
from moonmoot.discord.render.text import phrase
from moonmoot.engine.facts import Refusal
from moonmoot.outbox.queue import QueueTiming
from moonmoot.rooms.runtime.hub import Hub
from moonmoot.rooms.services import log, report_fault

_BAD_TOKEN = 4004


def invitation(application: int) -> str:
    return discord.utils.oauth_url(application, permissions=INVITED_WITH)


def _report(error: BaseException | None) -> None:
    """Log a fault, but not a reply lost to an outage: that line would show when somebody acted."""
    if error and not isinstance(error, (*OUTAGES, Refusal)):
        report_fault("Something from Discord was dropped because of a fault", error)


class _Tree(app_commands.CommandTree["DiscordBot"]):
    async def on_error(self, interaction: discord.Interaction, error: app_commands.AppCommandError) -> None:
        _report(error.__cause__ or error)


class DiscordBot(discord.Client):
    def __init__(self, hub: Hub, timing: QueueTiming, reads_messages: bool, poll_seconds: float = 1) -> None:
        intents = discord.Intents(guilds=True, dm_messages=True, guild_messages=True)
        intents.message_content, nobody = reads_messages, discord.AllowedMentions.none()
        super().__init__(
            intents=intents, allowed_mentions=nobody, max_messages=None, guild_ready_timeout=2 * timing.pause
        )
        self.directory, self._poll_seconds = RoomDirectory(BotContext(self, hub, timing)), poll_seconds
        self.polling: asyncio.Task[None] | None = None
        contexts = app_commands.AppCommandContext(guild=True, dm_channel=True)
        installs = app_commands.AppInstallationType(guild=True)
        self.tree = _Tree(self, allowed_contexts=contexts, allowed_installs=installs)
        for module in (joining, ties, playing, reading, nicknames, hosting, moderating):
            module.command.register(self.tree, self.directory)
        for key, handler in (("hide", typed.hide), ("tally-at", reading.tally_at)):
            name = slash.localised(f"discord.commands.{key}")
            self.tree.context_menu(name=name)(slash.as_callback(handler, self.directory))

    async def setup_hook(self) -> None:
        await self.directory.load()
        await self.tree.set_translator(slash.CatalogueTranslator())
        await self.tree.sync()

    async def on_ready(self) -> None:
        if self.polling is None:
            self.polling = asyncio.create_task(self.directory.keep_polling(self._poll_seconds))
            print(phrase("console.ready", self.user, invitation(self.application_id or 0)), flush=True)

    async def on_connect(self) -> None:
        """Called at the start, and after any outage too long for Discord to replay what was missed."""
        if self.intents.message_content:
            for room in self.directory.rooms.values():
                room.backlog.note_absence()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            await buttons.on_press(self.directory, interaction)

    async def on_message(self, message: discord.Message) -> None:
        await typed.on_message(self.directory, message)

    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        await typed.on_edit(self.directory, event.message)

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self.directory.restore(self.get_channel(event.channel_id), {event.message_id})

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self.directory.restore(self.get_channel(event.channel_id), event.message_ids)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self.directory.restore(event.parent_id, {event.thread_id})

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.directory.restore(channel, {channel.id})

    async def on_error(self, event_method: str, /, *args: Any, **kwargs: Any) -> None:
        _report(sys.exception())

    async def close(self) -> None:
        if self.polling:
            self.polling.cancel()
        await self.directory.stop()
        await super().close()


async def run_bot(
    hub: Hub, token: str, timing: QueueTiming | None = None, make: Callable[..., DiscordBot] = DiscordBot
) -> None:
    """Keep the bot connected until this is cancelled, or Discord refuses the token."""
    # discord.py's warnings name channels, which could tell a playing host who is being written to.
    logging.getLogger("discord").setLevel(logging.WARNING if sys.flags.dev_mode else logging.CRITICAL)
    timing, reads_messages, warned = timing or QueueTiming(), True, False
    while token.isascii() and token.strip().isprintable():  # Any other token can't be sent in a header.
        try:
            async with make(hub, timing, reads_messages) as bot:
                await bot.start(token)
        except discord.PrivilegedIntentsRequired:
            log.warning(phrase("console.no-intent"))
            reads_messages = False
            continue
        except Exception as error:
            closed_for_token = isinstance(error, discord.ConnectionClosed) and error.code == _BAD_TOKEN
            if closed_for_token or isinstance(error, discord.LoginFailure):
                break
            if not warned:
                log.warning(phrase("console.unreachable", type(error).__name__))
                warned = True
        await asyncio.sleep(timing.longest_retry)
    log.error(phrase("console.bad-token"))
