"""The host's commands. The room decides who may give them, just as it does on the web."""

from typing import Any

import discord
from discord import app_commands

from moonmoot.discord.commands import joining
from moonmoot.discord.commands.context import InteractionContext, Reply, id_named
from moonmoot.discord.commands.moderating import quiet as quiet_by_post
from moonmoot.discord.commands.slash import Name, SlashCommands
from moonmoot.discord.render.text import GameText, escape, lines, phrase, timestamp
from moonmoot.engine.facts import Refusal
from moonmoot.engine.marks import DEAD
from moonmoot.protocol import commands
from moonmoot.rules import rules_named
from moonmoot.rules.marks import VOTE
from moonmoot.scripts.set_up import PRESET

command = SlashCommands()


def _unseated(ctx: InteractionContext) -> list[str]:
    return [member.name for member in ctx.snapshot.room.members if not member.seat]


@command("host start")
async def start(ctx: InteractionContext) -> Reply:
    ctx.require_host()
    if ctx.snapshot.in_game:
        raise Refusal("already-started")
    await ctx.submit(commands.Start, ctx.snapshot.room.games)
    return phrase("replies.dealt")


async def even_out(ctx: InteractionContext) -> Reply:
    ctx.require_host()
    room = ctx.snapshot.room
    return await ctx.submit(commands.Configure, room.rules, room.plan.fairer or {})


@command("host stop")
async def stop(ctx: InteractionContext) -> Reply:
    ctx.require_host()
    return ctx.confirm("stop") if ctx.snapshot.in_game else await really_stop(ctx)


async def really_stop(ctx: InteractionContext) -> Reply:
    return await ctx.submit(commands.ToLobby)


@command("host pause")
async def pause(ctx: InteractionContext) -> Reply:
    return await ctx.submit(commands.SetPaused, True)


@command("host resume")
async def resume(ctx: InteractionContext) -> Reply:
    return await ctx.submit(commands.SetPaused, False)


@command("host extend")
async def extend(ctx: InteractionContext, minutes: app_commands.Range[int, 1, 7 * 24 * 60]) -> Reply:
    return await ctx.submit(commands.AddTime, minutes * 60)


@command("host end-phase")
async def end_phase(ctx: InteractionContext) -> Reply:
    return await ctx.submit(commands.EndPhase, ctx.snapshot.room.games, ctx.view.phase.serial)


@command("host game")
@joining.choose_game
async def change_game(ctx: InteractionContext, game: str, setup: discord.Attachment | None = None) -> Reply:
    ctx.require_host()
    options = await joining.uploaded_options(ctx, game, setup)
    return await ctx.submit(commands.Configure, game, options, setup is not None)


def _settings(ctx: InteractionContext) -> dict[str, str]:
    """A label for each option: a dial's name, or else the option's key."""
    words = GameText(ctx.snapshot.room)
    dials = {dial.option: words.label("options", dial.option) for dial in words.guide.dials}
    return dials | {key: key for key in ctx.snapshot.room.options if key not in dials}


def _values(ctx: InteractionContext, option: str | None = None) -> dict[str, Any]:
    """The values that the guide lists for an option, by their labels."""
    words = GameText(ctx.snapshot.room)
    option = option or id_named(ctx.interaction.namespace.setting or "", _settings(ctx))
    if option == PRESET:
        return {words.label("presets", preset): preset for preset in words.guide.presets}
    values = (value for dial in words.guide.dials if dial.option == option for value in dial.values)
    return {words.setting_label(option, value): value for value in values}


@command("host set", setting=lambda ctx: _settings(ctx).values(), value=_values)
async def set_(ctx: InteractionContext, setting: Name, value: app_commands.Range[str, 1, 1000]) -> Reply:
    ctx.require_host()
    room, settings = ctx.snapshot.room, _settings(ctx)
    option = setting if setting in settings else id_named(setting, settings)
    meant = _values(ctx, option).get(value, value.split(",") if "," in value else value)
    shown = {key: it for key, it in room.options.items() if it != ""}  # A secret option is shown as blank.
    changed = rules_named(room.rules, room.options).changed_options(shown, {option: meant})
    options = joining.checked_options(room.rules, changed)
    await ctx.submit(commands.Configure, room.rules, {option: options[option]})
    return phrase("replies.set", escape(settings[option]), escape(value))


@command("host moderate")
async def moderate(ctx: InteractionContext, moderating: bool) -> Reply:
    return await ctx.submit(commands.SetModerating, moderating)


@command("host password")
async def password(ctx: InteractionContext, password: joining.Password | None = None) -> Reply:
    return await ctx.submit(commands.SetPassword, password or "")


@command("host places")
async def places(ctx: InteractionContext, places: app_commands.Range[int, 1, 100] | None = None) -> Reply:
    return await ctx.submit(commands.SetPlaces, places)


@command("host lock")
async def lock(ctx: InteractionContext, locked: bool) -> Reply:
    return await ctx.submit(commands.Lock, locked)


@command("host add-bot")
async def add_bot(ctx: InteractionContext) -> Reply:
    return await ctx.submit(commands.AddBot)


@command("host seat", member=lambda ctx: ctx.member_names)
async def seat(ctx: InteractionContext, member: Name, position: app_commands.Range[int, 1, 100]) -> Reply:
    moved = ctx.member_named(member)
    order = [it.id for it in ctx.snapshot.room.members if it.id != moved]
    order.insert(position - 1, moved)
    return await ctx.submit(commands.Reorder, tuple(order))


@command("host kick", member=lambda ctx: ctx.member_names)
async def kick(ctx: InteractionContext, member: Name) -> Reply:
    return await ctx.submit(commands.Kick, ctx.member_named(member))


@command("host remove", player=lambda ctx: ctx.player_names)
async def remove(ctx: InteractionContext, player: Name) -> Reply:
    return await ctx.submit(commands.RemovePlayer, ctx.seat_named(player))


@command("host substitute", player=lambda ctx: ctx.player_names, member=_unseated)
async def substitute(ctx: InteractionContext, player: Name, member: Name) -> Reply:
    return await ctx.submit(commands.Substitute, ctx.seat_named(player), ctx.member_named(member))


@command("host stand-in", player=lambda ctx: ctx.player_names)
async def stand_in(ctx: InteractionContext, player: Name, wanted: bool) -> Reply:
    return await ctx.submit(commands.SetStandIn, ctx.seat_named(player), wanted)


@command("host reissue", member=lambda ctx: ctx.member_names)
async def reissue(ctx: InteractionContext, member: Name) -> Reply:
    done = await ctx.submit(commands.Reissue, ctx.member_named(member))
    return phrase("replies.reissued", done.personal_link)


@command("host hand-over", member=lambda ctx: ctx.member_names)
async def hand_over(ctx: InteractionContext, member: Name) -> Reply:
    return await ctx.submit(commands.HandOver, ctx.member_named(member))


@command("host claim")
async def claim(ctx: InteractionContext) -> Reply:
    return await ctx.submit(commands.ClaimHost)


@command("host quiet")
async def quiet(ctx: InteractionContext) -> Reply:
    """In a live game this uses only public posts and votes, so a host who plays learns nothing from it."""
    ctx.require_host()
    if ctx.words.rules.pace.forum and ctx.snapshot.in_game:
        return await quiet_by_post(ctx)
    view, words, activity = ctx.view, ctx.words, await ctx.snapshot.activity()

    def row(seat: str) -> str:
        posts = phrase("quiet.no-posts")
        if said := activity.get(seat):
            posts = phrase("quiet.posts", said.posts, timestamp(said.latest))
        vote = phrase("quiet.voted" if view.get(VOTE, seat) else "quiet.no-vote")
        return phrase("quiet.row", words.who(seat), f"{posts}, {vote}")

    alive = [seat for seat in view.seats if not view.get(DEAD, seat)]
    alive.sort(key=lambda seat: activity[seat].latest if seat in activity else 0)
    return lines(phrase("quiet.title"), *map(row, alive))


@command("host move-here", needs_room=False)
async def move_here(ctx: InteractionContext) -> Reply:
    async with ctx.directory.channel_lock:
        await ctx.load(await ctx.directory.by_user(ctx.user.id))
        ctx.require_host()
        rules = GameText(ctx.view if ctx.snapshot.in_game else ctx.snapshot.room).rules
        home = await joining.free_channel(ctx, rules, moved_at=ctx.room.services.now())
        await ctx.load(await ctx.directory.open(ctx.room.id, home, ctx.room.languages))
    return phrase("replies.moved")


@command("host close")
async def close(ctx: InteractionContext) -> Reply:
    _require_host_or_manager(ctx)
    return ctx.confirm("close")


async def really_close(ctx: InteractionContext) -> Reply:
    _require_host_or_manager(ctx)
    await ctx.directory.close(ctx.room)
    return phrase("replies.closed")


def _require_host_or_manager(ctx: InteractionContext) -> None:
    in_its_channel = ctx.directory.by_channel(ctx.interaction.channel) is ctx.room
    if not (in_its_channel and ctx.interaction.permissions.manage_channels):
        ctx.require_host()
