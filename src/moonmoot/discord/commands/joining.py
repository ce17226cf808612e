"""The commands that open a room, join it and leave it."""

import asyncio
from typing import Any

import discord
from discord import app_commands

from moonmoot.discord.commands.context import InteractionContext, Reply
from moonmoot.discord.commands.slash import Name, SlashCommands, localised
from moonmoot.discord.permissions import PERMISSIONS, permission_names
from moonmoot.discord.render.language import LANGUAGE, language_of, own_name
from moonmoot.discord.render.text import escape, phrase
from moonmoot.discord.room import HomeChannel, RoomLanguages
from moonmoot.engine.events import Options
from moonmoot.engine.facts import Refusal
from moonmoot.engine.guide import Fault
from moonmoot.engine.ruleset import AnyRules
from moonmoot.protocol import commands
from moonmoot.rooms.runtime.account_commands import Enter, Submit
from moonmoot.rooms.runtime.relay import relay
from moonmoot.rules import RULE_SETS, rules_named
from moonmoot.scripts.files import read_content, too_large
from moonmoot.scripts.set_up import LARGEST_SET_UP, catalogue_for, describe, read_set_up
from moonmoot.scripts.spellings import loose
from moonmoot.text.catalogue import DEFAULT_LANGUAGE, LANGUAGES
from moonmoot.text.names import LONGEST_NAME

command = SlashCommands()

MOST_FAULTS = 50
WAIT_FOR_DM_SECONDS = 3
Password = app_commands.Range[str, 1, 100]

choose_game = app_commands.choices(
    game=[app_commands.Choice(name=localised(f"games.{game}.name"), value=game) for game in RULE_SETS]
)


def checked_options(game: str, typed: dict[str, Any]) -> Options:
    return _unless_faulty(game, *read_set_up(rules_named(game), typed))


def _unless_faulty(game: str, options: Options, faults: list[Fault]) -> Options:
    if faults:
        words = catalogue_for(rules_named(game), options, LANGUAGE.get())
        described = [describe(it, words) for it in faults[:MOST_FAULTS]] + ["…"] * (len(faults) > MOST_FAULTS)
        raise Refusal("set-up-faults", "".join(f"\n{it}" for it in described))
    return options


def _by_post(game: str) -> Options:
    """For a game that has two paces, the option that makes it one by post, which needs no browser."""
    guide = rules_named(game).guide
    choices = (
        {dial.option: it} for dial in guide.dials if dial.option in guide.chosen_by for it in dial.values
    )
    return next((options for options in choices if rules_named(game, options).pace.forum), {})


async def uploaded_options(ctx: InteractionContext, game: str, file: discord.Attachment | None) -> Options:
    if file is None:
        return _by_post(game)
    if file.size > LARGEST_SET_UP:
        raise too_large(LARGEST_SET_UP)
    ctx.directory.files[ctx.account].spend()
    checkers, content = ctx.directory.services.checkers, await file.read()
    return _unless_faulty(game, *await checkers.run(ctx.account, _read_upload, game, content, file.filename))


def _read_upload(game: str, content: bytes, name: str) -> tuple[Options, list[Fault]]:
    """It runs in a worker process, because the largest file would hold up every room."""
    typed = read_content(content, name, dict[str, Any], LARGEST_SET_UP)
    unsaid = {key: it for key, it in _by_post(game).items() if loose(key) not in map(loose, typed)}
    return read_set_up(rules_named(game), unsaid | typed)


async def free_channel(ctx: InteractionContext, rules: AnyRules, moved_at: int = 0) -> HomeChannel:
    """Return the interaction's channel, or refuse if the game can't be played in it."""
    channel, guild, needs_threads = ctx.interaction.channel, ctx.interaction.guild_id, rules.pace.forum
    needed = PERMISSIONS if needs_threads else discord.Permissions(view_channel=True, send_messages=True)
    suitable = discord.TextChannel if needs_threads else (discord.TextChannel, discord.VoiceChannel)
    if not (channel and guild and isinstance(channel, suitable)):
        raise Refusal("text-channel-only")
    if (missing := needed & ~ctx.interaction.app_permissions).value:
        raise Refusal("needs-permissions", permission_names(missing))
    if earlier := ctx.directory.by_channel(channel):
        snapshot = await earlier.read()
        is_its_host = earlier.members_by_user.get(ctx.user.id) == snapshot.room.host
        if snapshot.in_game or not (snapshot.game or is_its_host):
            raise Refusal("channel-taken")
    return HomeChannel(guild, channel.id, moved_at)


@command("moot new", needs_room=False)
@choose_game
async def new(
    ctx: InteractionContext,
    game: str,
    setup: discord.Attachment | None = None,
    moderate: bool = False,
    name: Name | None = None,
) -> Reply:
    options = await uploaded_options(ctx, game, setup)
    rules, directory, hub = rules_named(game, options), ctx.directory, ctx.directory.bot.hub
    if moderate and not rules.guide.takes_moderator:
        raise Refusal("takes-no-moderator")
    if not moderate and rules.unmoderated_options(options) != rules.full_options(options):
        raise Refusal("needs-moderator")
    async with directory.channel_lock:
        home = await free_channel(ctx, rules)
        directory.new_rooms[ctx.account].spend()
        room = (await hub.create(name or ctx.user.display_name[:LONGEST_NAME], game, ctx.account)).room
        if moderate:
            await relay(hub, room, Submit(ctx.account, commands.SetModerating("moderate", True)))
        await relay(hub, room, Submit(ctx.account, commands.Configure("configure", game, options)))
        languages = RoomLanguages(language_of(ctx.interaction.guild_locale) or DEFAULT_LANGUAGE)
        await ctx.load(await directory.open(room, home, languages))
    await _greet(ctx)
    return await link(ctx) if rules.needs_screen else phrase("replies.made")


async def _greet(ctx: InteractionContext) -> None:
    """Open the user's DMs now, and wait a little, so that the reply can say if they are closed."""
    if not ctx.words.rules.needs_screen:
        ctx.room.tell(ctx.user.id, "card.welcome", ctx.room.home.channel)
        if task := ctx.room.direct_queues[ctx.require_member().id].task:
            await asyncio.wait([task], timeout=WAIT_FOR_DM_SECONDS)


async def _enter(ctx: InteractionContext, name: str | None, password: str | None, playing: bool) -> Reply:
    if ctx.member is None:
        ctx.directory.guesses[ctx.account].spend()
        name = name or ctx.user.display_name[:LONGEST_NAME]
        await relay(ctx.room.bot.hub, ctx.room.id, Enter(ctx.account, name, password or "", playing))
        await ctx.load(ctx.room)
        await _greet(ctx)
    elif name and name != ctx.member.name:
        await ctx.submit(commands.SetName, name)
    me = ctx.require_member()
    if (me.playing or me.waiting) != playing:
        await ctx.submit(commands.SetPlaying, playing)
        me = ctx.require_member()
    if ctx.snapshot.in_game:
        return phrase("replies.seated" if me.seat else "replies.late", escape(me.name))
    status = "joined" if me.playing else "waiting" if playing else "watching"
    return phrase(f"replies.{status}", escape(me.name))


@command("moot join")
async def join(ctx: InteractionContext, name: Name | None = None, password: Password | None = None) -> Reply:
    return await _enter(ctx, name, password, playing=True)


@command("moot watch")
async def watch(ctx: InteractionContext, name: Name | None = None, password: Password | None = None) -> Reply:
    return await _enter(ctx, name, password, playing=False)


@command("moot leave")
async def leave(ctx: InteractionContext) -> Reply:
    gives_up_seat = ctx.require_member().seat and ctx.snapshot.in_game
    return ctx.confirm("leave") if gives_up_seat else await really_leave(ctx)


async def really_leave(ctx: InteractionContext) -> Reply:
    ctx.require_member()
    if sum(not member.bot for member in ctx.snapshot.room.members) > 1:
        await ctx.submit(commands.Leave)
    else:
        await ctx.directory.close(ctx.room)
    return phrase("replies.left")


@command("moot link")
async def link(ctx: InteractionContext) -> Reply:
    return phrase("replies.link", (await ctx.submit(commands.Reissue, ctx.require_member().id)).personal_link)


@command("moot language")
@app_commands.choices(language=[app_commands.Choice(name=own_name(it), value=it) for it in LANGUAGES])
async def set_language(ctx: InteractionContext, language: str) -> Reply:
    ctx.require_host()
    if language not in LANGUAGES:
        raise Refusal("which-name", language)
    await ctx.room.set_language(language)
    LANGUAGE.set(ctx.language or language)
    return phrase("replies.language", own_name(language))


@command("moot help", needs_room=False)
async def help_(ctx: InteractionContext) -> Reply:
    return phrase("help")
