"""Typed messages become posts: in a day's thread, in the channel's chat, and by DM to a private room.

Only a message's first wording is ever read, so editing or deleting it changes nothing.
"""

import asyncio
import re
from contextlib import suppress

import discord

from moonmoot.discord.deliveries import Send
from moonmoot.discord.messages import Message
from moonmoot.discord.table import Table, account_of
from moonmoot.discord.tables import Tables
from moonmoot.discord.visit import Reply, Visit
from moonmoot.discord.words import Words, own
from moonmoot.engine.channels import PUBLIC_CHANNELS, SPEAKS
from moonmoot.engine.facts import Refusal
from moonmoot.protocol.commands import HidePost, PostRef, Say
from moonmoot.rooms.following import RoomSnapshot
from moonmoot.rooms.posts.threads import ROOM_CHAT

_MENTION = re.compile(r"<@!?(\d+)>")
_TRIES = 10
_PASSING = ("too-fast", "not-saved", "unconfirmed")


async def heard(tables: Tables, message: discord.Message) -> None:
    if message.author.bot or message.is_system() or not message.content.strip():
        return
    if message.guild is None:
        await _in_private(tables, message)
    elif (table := tables.at(message.channel)) and message.author.id in table.users:
        async with table.typing:
            await _in_public(table, message)


async def catch_up(table: Table) -> None:
    """Read what was typed in the open thread while the bot was away."""
    async with table.typing:
        cursor = await table.channel.cursor()
        thread = cursor.board and cursor.board.thread
        if not (thread and (thread_id := await table.channel.memos.message_named(thread.name))):
            return
        place = table.venue.client.get_partial_messageable(thread_id, guild_id=table.home.guild)
        async for message in place.history(limit=None, after=discord.Object(max(cursor.heard, thread_id))):
            if message.content.strip() and not message.edited_at and not message.is_system():
                await _in_public(table, message, late=True)


async def _has_voted_since(reading: RoomSnapshot, seat: str | None, message: discord.Message) -> bool:
    """A vote from Discord is as old as its message or its press, however late that was read."""
    account = account_of(message.author.id)
    for voter, command in await reading.votes_since(round(message.created_at.timestamp() * 1000)):
        on_discord = re.match(rf"{account}/(\d+)", command)
        if voter == seat and (not on_discord or int(on_discord[1]) > message.id):
            return True
    return False


async def hide(visit: Visit, message: discord.Message) -> Reply:
    await visit.sit()
    post = await _post_of(visit.table, visit.reading, message.id)
    if post is None:
        raise Refusal("no-post")
    await visit.do(HidePost, post)
    return own("replies.done")


async def _post_of(table: Table, reading: RoomSnapshot, message: int | None) -> PostRef | None:
    match (await table.channel.memos.name_of(message or 0)).split("/"):
        case [game, channel, number] if game == str(reading.room.games):
            return PostRef(channel, int(number))
    return None


async def _in_public(table: Table, message: discord.Message, *, late: bool = False) -> None:
    reading = await table.read()
    member = table.member(reading, message.author.id)
    if member is None:
        return
    if message.channel.id == table.home.channel:
        with suppress(Refusal):  # chat is closed at times, but the channel isn't the game's to close
            await _post(table, reading, message, ROOM_CHAT, None)
        return
    game, _, channel = (await table.channel.memos.name_of(message.channel.id)).partition("/")
    if not (reading.game and reading.in_game and game == str(reading.room.games)):
        return
    reply = await _post_of(table, reading, message.reference.message_id) if message.reference else None
    try:
        voted_since = late and await _has_voted_since(reading, member.seat, message)
        await _post(table, reading, message, channel, reply, voted_since)
    except Refusal as refusal:
        if member.seat and not late:
            why = Words(reading.game.view(None)).say(refusal.reason, "refusals")
            table.dms[member.id].add(Send(Message(own("posts.not-taken", why))))


async def _in_private(tables: Tables, message: discord.Message) -> None:
    try:
        table = await tables.of(message.author.id)
        async with table.typing:
            reading = await table.read()
            member = table.member(reading, message.author.id)
            if not (reading.game and member and member.seat):
                raise Refusal("no-game")
            table.dms[member.id].try_again()
            view = reading.game.view(member.seat)
            rooms = [it for it in view.get(SPEAKS, member.seat) if it not in view.get(PUBLIC_CHANNELS)]
            if len(rooms) != 1 or member.seat not in view.seats:  # a moderator must say which they mean
                raise Refusal("channel-closed")
            await _post(table, reading, message, rooms[0], None)
    except Refusal:
        await message.channel.send(own("posts.nobody-heard"))
    else:
        await message.add_reaction(own("posts.passed-on"))


async def _post(
    table: Table,
    reading: RoomSnapshot,
    message: discord.Message,
    channel: str,
    reply: PostRef | None,
    voted_since: bool = False,
) -> None:
    names = {user.id: user.display_name for user in message.mentions}
    names |= {user: it.name for user in names if (it := table.member(reading, user))}
    text = _MENTION.sub(lambda found: f"@{names.get(int(found[1]), '')}", message.content)
    say, account = Say(str(message.id), text, channel, reply), account_of(message.author.id)
    for tries_left in reversed(range(_TRIES)):
        try:
            await table.venue.relay.submit(table.room, account, say, str(message.id), voted_since)
            break
        except Refusal as refusal:
            if refusal.reason == ("repeated",):
                break
            if refusal.reason[0] not in _PASSING or not tries_left:
                raise
        await asyncio.sleep(table.venue.pace.rest)
    await table.read()
