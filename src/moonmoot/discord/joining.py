"""Commands for making a game, and for coming and going."""

from typing import Any

import discord
from discord import app_commands

from moonmoot.discord.boards import played_here
from moonmoot.discord.slash import Commands, Name
from moonmoot.discord.table import PERMISSIONS, Home, account_of, permission_names
from moonmoot.discord.visit import Reply, Visit
from moonmoot.discord.words import own, plain
from moonmoot.engine.events import Options
from moonmoot.engine.facts import Refusal
from moonmoot.engine.ruleset import AnyRules
from moonmoot.protocol import commands
from moonmoot.rules import RULE_SETS, rules_named
from moonmoot.scripts.files import read_content, too_large
from moonmoot.scripts.set_up import LARGEST_SET_UP, describe, read_set_up
from moonmoot.text.catalogue import Catalogue
from moonmoot.text.names import LONGEST_NAME

command = Commands()

MOST_FAULTS = 10
Password = app_commands.Range[str, 1, 100]

choose_game = app_commands.choices(
    game=[app_commands.Choice(name=Catalogue().name("games", game), value=game) for game in RULE_SETS]
)


def checked(rules: AnyRules, typed: dict[str, Any]) -> Options:
    options, faults = read_set_up(rules, typed)
    if faults:
        raise Refusal("set-up-faults", "".join(f"\n{describe(it, rules)}" for it in faults[:MOST_FAULTS]))
    return options


async def options_in(file: discord.Attachment, rules: AnyRules) -> Options:
    if file.size > LARGEST_SET_UP:
        raise too_large(LARGEST_SET_UP)
    return checked(rules, read_content(await file.read(), file.filename, dict[str, Any], LARGEST_SET_UP))


def manages_channel(visit: Visit) -> bool:
    return (
        visit.tables.at(visit.interaction.channel) is visit.table
        and visit.interaction.permissions.manage_channels
    )


async def free_channel(visit: Visit, rules: AnyRules) -> Home:
    """This channel, if a game can be played in it."""
    interaction, needed = visit.interaction, PERMISSIONS
    channel = interaction.channel
    if not rules.guide.by_post:
        needed = discord.Permissions(view_channel=True, send_messages=True)
    has_room = isinstance(channel, discord.VoiceChannel) and not rules.guide.by_post
    if not (channel and interaction.guild_id and (isinstance(channel, discord.TextChannel) or has_room)):
        raise Refusal("text-channel-only")
    if (missing := needed & ~interaction.app_permissions).value:
        raise Refusal("needs-permissions", permission_names(missing))
    if earlier := visit.tables.at(channel):
        reading = await earlier.read()
        its_host = earlier.users.get(visit.user.id) == reading.room.host
        if reading.in_game or not (reading.game or its_host):
            raise Refusal("channel-taken")
    return Home(interaction.guild_id, channel.id)


@command("moot new", at_table=False)
@choose_game
async def new(
    visit: Visit,
    game: str,
    setup: discord.Attachment | None = None,
    moderate: bool = False,
    name: Name | None = None,
) -> Reply:
    rules, tables, account = rules_named(game), visit.tables, account_of(visit.user.id)
    options = await options_in(setup, rules) if setup else {}
    if moderate and not rules.guide.takes_moderator:
        raise Refusal("takes-no-moderator")
    if not moderate and rules.public_options(options) != rules.full_options(options):
        raise Refusal("needs-moderator")
    async with tables.setting_up:
        home, relay = await free_channel(visit, rules), tables.venue.relay
        tables.new_rooms[account].spend()
        room = await relay.create(name or visit.user.display_name[:LONGEST_NAME], game, account)
        if moderate:
            await relay.submit(room, account, commands.SetModerating("moderate", True))
        await relay.submit(room, account, commands.Configure("configure", game, options))
        await visit.sit(await tables.open(room, home))
    return own("replies.made") if played_here(rules.guide) else await link(visit)


async def enter(visit: Visit, name: str | None, password: str | None, playing: bool) -> Reply:
    if visit.member is None:
        relay, account = visit.tables.venue.relay, account_of(visit.user.id)
        visit.tables.guesses[account].spend()
        await relay.enter(
            visit.table.room, account, name or visit.user.display_name[:LONGEST_NAME], password or "", playing
        )
        await visit.sit(visit.table)
    elif name and name != visit.me.name:
        await visit.do(commands.SetName, name)
    if (visit.me.playing or visit.me.waiting) != playing:
        await visit.do(commands.SetPlaying, playing)
    me = visit.me
    if visit.reading.in_game:
        return own("replies.seated" if me.seat else "replies.late", plain(me.name))
    return own(
        "replies.joined" if me.playing else "replies.waiting" if playing else "replies.watching",
        plain(me.name),
    )


@command("moot join")
async def join(visit: Visit, name: Name | None = None, password: Password | None = None) -> Reply:
    return await enter(visit, name, password, playing=True)


@command("moot watch")
async def watch(visit: Visit, name: Name | None = None, password: Password | None = None) -> Reply:
    return await enter(visit, name, password, playing=False)


async def leave_now(visit: Visit) -> Reply:
    if len([member for member in visit.reading.room.members if not member.bot]) > 1:
        await visit.do(commands.Leave)
    else:
        visit.must_belong()
        await visit.tables.close(visit.table)
    return own("replies.left")


@command("moot leave")
async def leave(visit: Visit) -> Reply:
    if visit.me.seat and visit.reading.in_game:
        return visit.confirm("leave")
    return await leave_now(visit)


@command("moot link")
async def link(visit: Visit) -> Reply:
    return own("replies.link", (await visit.do(commands.Reissue, visit.me.id)).personal_link)


@command("moot help", at_table=False)
async def help_(visit: Visit) -> Reply:
    return own("help")
