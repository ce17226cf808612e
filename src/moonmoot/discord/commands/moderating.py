"""The moderator's tools in a game by post: private rooms, scheduled posts and prods."""

import re

from discord import app_commands

from moonmoot.discord.commands.context import InteractionContext, Reply, id_named
from moonmoot.discord.commands.playing import Text, channel_named, writable
from moonmoot.discord.commands.slash import LONGEST_CHOICE, Name, SlashCommands, choices_from
from moonmoot.discord.render import private, public
from moonmoot.discord.render.messages import MessageBody, clip
from moonmoot.discord.render.text import escape, lines, phrase, timestamp
from moonmoot.engine.channels import ROOM_NAME, ROOM_SEATS
from moonmoot.engine.events import MODERATOR
from moonmoot.engine.facts import Refusal
from moonmoot.engine.schedule import Scheduled, scheduled
from moonmoot.protocol import commands
from moonmoot.protocol.queries import Participation, QuietList, ReadQuiet

command = SlashCommands()

Names = app_commands.Range[str, 1, 1000]
_KINDS = ("post", "hint", "story")
_PHASES = ("day", "night")
_DELAY = re.compile(r"(?:(\d{1,3}) ?d)? ?(?:(\d{1,4}) ?h)? ?(?:(\d{1,5}) ?m(?:in)?)?")
_TIME_TAG = re.compile(r"<t:(\d{1,11})(?::[a-zA-Z])?>")


def _require_moderator(ctx: InteractionContext) -> None:
    if ctx.view.seat != MODERATOR:
        raise Refusal("moderator-only")


def _rooms(ctx: InteractionContext) -> dict[str, str]:
    _require_moderator(ctx)
    return dict(ctx.view.all(ROOM_NAME))


def _longer_lists(ctx: InteractionContext) -> list[str]:
    """Completes the last name of a list with commas."""
    earlier, comma, last = str(ctx.interaction.namespace.players or "").rpartition(",")
    gap = last[: len(last) - len(last.lstrip())]
    named = {name.strip() for name in earlier.split(",")}
    lists = (f"{earlier}{comma}{gap}{name}" for name in ctx.player_names if name not in named)
    return [it for it in lists if len(it) <= LONGEST_CHOICE]


def _seats(ctx: InteractionContext, players: str) -> tuple[str, ...]:
    return tuple({ctx.seat_named(name.strip()): None for name in players.split(",") if name.strip()})


@command("mod room open", players=_longer_lists)
async def open_room(ctx: InteractionContext, name: Name, players: Names) -> Reply:
    _require_moderator(ctx)
    await ctx.submit(commands.SetRoom, name, _seats(ctx, players))
    return await list_rooms(ctx)


@command("mod room change", room=lambda ctx: _rooms(ctx).values(), players=_longer_lists)
async def change_room(
    ctx: InteractionContext, room: Name, players: Names | None = None, name: Name | None = None
) -> Reply:
    channel = id_named(room, rooms := _rooms(ctx))
    seats = _seats(ctx, players) if players else ctx.view.get(ROOM_SEATS, channel)
    await ctx.submit(commands.SetRoom, name or rooms[channel], seats, channel)
    return await list_rooms(ctx)


@command("mod room close", room=lambda ctx: _rooms(ctx).values())
async def close_room(ctx: InteractionContext, room: Name) -> Reply:
    await ctx.submit(commands.CloseRoom, id_named(room, _rooms(ctx)))
    return await list_rooms(ctx)


@command("mod room list")
async def list_rooms(ctx: InteractionContext) -> Reply:
    def row(channel: str, name: str) -> str:
        people = ctx.words.names("who", ctx.view.get(ROOM_SEATS, channel))
        return phrase("rooms.row", escape(name), people or phrase("rooms.closed"))

    rows = [row(*room) for room in _rooms(ctx).items()]
    return lines(phrase("rooms.title"), *rows, phrase("rooms.how")) if rows else phrase("rooms.none")


def _moments(ctx: InteractionContext) -> list[str]:
    return [*(phrase(f"schedule.{it}") for it in _PHASES), "30m", "2h", "1d"]


def _moment(typed: str, now: int) -> tuple[int | None, str | None]:
    """A time, or else the phase that a post waits for. Discord doesn't tell the bot a user's time zone."""
    typed = typed.strip()
    for phase in _PHASES:
        if typed.lower() in (phase, phrase(f"schedule.{phase}").lower()):
            return None, phase
    if tag := _TIME_TAG.fullmatch(typed):
        return int(tag[1]) * 1000, None
    if typed and (delay := _DELAY.fullmatch(typed.lower())):
        days, hours, minutes = (int(it or 0) for it in delay.groups())
        return now + ((days * 24 + hours) * 60 + minutes) * 60_000, None
    raise Refusal("which-time", typed)


@command("mod schedule add", when=_moments, where=lambda ctx: writable(ctx).values())
@app_commands.choices(kind=choices_from("kinds", _KINDS))
async def schedule(
    ctx: InteractionContext, text: Text, when: Name, kind: str = "post", where: Name | None = None
) -> Reply:
    _require_moderator(ctx)
    channel = channel_named(where, writable(ctx)) if where else None
    moment = _moment(when, ctx.room.services.now())
    await ctx.submit(commands.SchedulePost, ctx.as_it_reads(text), kind, channel, *moment)
    return await list_scheduled(ctx)


def _waiting(ctx: InteractionContext) -> dict[str, str]:
    _require_moderator(ctx)
    return {str(it.number): f"{it.number}: {_beginning(it)}" for it in scheduled(ctx.view)}


def _beginning(post: Scheduled) -> str:
    return clip(" ".join(post.text.split()), 60)


@command("mod schedule list")
async def list_scheduled(ctx: InteractionContext) -> Reply:
    def row(post: Scheduled) -> str:
        when = timestamp(post.at, "f") if post.at else phrase(f"schedule.{post.on}")
        where = (
            private.channel_label(ctx.view, post.channel) if post.channel else phrase(f"kinds.{post.kind}")
        )
        shown = phrase("schedule.failed") if post.failed else when
        return phrase("schedule.row", post.number, shown, escape(where), escape(_beginning(post)))

    _require_moderator(ctx)
    rows = [row(post) for post in scheduled(ctx.view)]
    return lines(phrase("schedule.title"), *rows) if rows else phrase("schedule.none")


@command("mod schedule cancel", post=lambda ctx: _waiting(ctx).values())
async def cancel(ctx: InteractionContext, post: Name) -> Reply:
    number = post.partition(":")[0].strip()
    if number not in _waiting(ctx):
        raise Refusal("not-scheduled")
    await ctx.submit(commands.CancelScheduled, int(number))
    return await list_scheduled(ctx)


async def _participation(ctx: InteractionContext) -> list[Participation]:
    return (await ctx.ask(ReadQuiet("quiet"), QuietList)).players


def _may_prod(ctx: InteractionContext, player: Participation) -> bool:
    return player.prod_from is not None and player.prod_from <= ctx.room.services.now()


@command("mod quiet")
async def quiet(ctx: InteractionContext) -> Reply:
    """The room tells a host who plays only what is public."""

    def row(player: Participation) -> str:
        notes = [phrase("quiet.no-posts")]
        if player.last_post:
            notes = [phrase("quiet.today", player.posts_today, timestamp(player.last_post))]
        if player.voted is not None:
            notes.append(phrase("quiet.voted" if player.voted else "quiet.no-vote"))
        if player.ordered is not None:
            notes.append(phrase("quiet.ordered" if player.ordered else "quiet.no-order"))
        if player.prods:
            notes.append(phrase("quiet.prods", player.prods))
        key = "quiet.silent" if player.quiet else "quiet.row"
        return phrase(key, ctx.words.who(player.seat), ", ".join(notes))

    players = sorted(await _participation(ctx), key=lambda it: (not it.quiet, it.last_post or 0))
    button = public.button("prod", ctx.room.tag, ctx.snapshot.room.games)
    can_prod = any(it.quiet and _may_prod(ctx, it) for it in players)
    return MessageBody(lines(phrase("quiet.title"), *map(row, players)), ((button,),) if can_prod else ())


@command("mod prod", players=_longer_lists)
async def prod(ctx: InteractionContext, players: Names | None = None) -> Reply:
    before = await _participation(ctx)
    seats = _seats(ctx, players) if players else tuple(it.seat for it in before if it.quiet)
    if not seats:
        raise Refusal("nobody-quiet")
    reached = [it.seat for it in before if it.seat in seats and _may_prod(ctx, it)]
    await ctx.submit(commands.Prod, seats)
    return phrase("quiet.prodded", ctx.words.names("who", reached))
