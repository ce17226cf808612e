"""Turns typed messages into posts: in a day's thread, in the room's chat, or in a private channel.

Only a message's first wording is read, so editing or deleting it changes nothing.
"""

import asyncio
import re
from contextlib import suppress

import discord

from moonmoot.discord.commands.context import InteractionContext, Reply
from moonmoot.discord.delivery.deliveries import SendMessage
from moonmoot.discord.directory import RoomDirectory
from moonmoot.discord.relay import relay
from moonmoot.discord.render.messages import MessageBody
from moonmoot.discord.render.text import GameText, phrase
from moonmoot.discord.room import DiscordRoom, account_of, member_of
from moonmoot.engine.channels import PUBLIC_CHANNELS, SPEAKS
from moonmoot.engine.facts import Refusal
from moonmoot.protocol.commands import HidePost, PostRef, Say
from moonmoot.rooms.runtime.account_commands import Submit
from moonmoot.rooms.runtime.following import RoomSnapshot
from moonmoot.rooms.state.threads import ROOM_CHAT

_MENTION = re.compile(r"<@!?(\d+)>")
_TRIES = 10
_WORTH_RETRYING = ("too-fast", "not-saved", "unconfirmed")


async def on_message(directory: RoomDirectory, message: discord.Message) -> None:
    if message.author.bot or message.is_system() or not message.content.strip():
        return
    if message.guild is None:
        await _in_private(directory, message)
    elif (room := directory.by_channel(message.channel)) and message.author.id in room.members_by_user:
        async with room.typing_lock:
            await _in_public(room, message)


async def catch_up(room: DiscordRoom) -> None:
    """Read what was typed in the open thread while the bot was away."""
    async with room.typing_lock:
        cursor = await room.channel_queue.cursor()
        thread = cursor.live and cursor.live.thread
        if not (thread and (thread_id := await room.channel_queue.ids.id_of(thread.name))):
            return
        place = room.bot.client.get_partial_messageable(thread_id, guild_id=room.home.guild)
        last_read = discord.Object(max(cursor.last_typed, thread_id))
        async for message in place.history(limit=None, after=last_read):
            if message.content.strip() and not message.edited_at and not message.is_system():
                await _in_public(room, message, late=True)


async def _has_voted_since(snapshot: RoomSnapshot, seat: str | None, message: discord.Message) -> bool:
    """A vote from Discord dates from its message or its press, however late the bot read it."""
    account = account_of(message.author.id)
    for voter, command in await snapshot.votes_since(round(message.created_at.timestamp() * 1000)):
        on_discord = re.match(rf"{account}/(\d+)", command)
        if voter == seat and (not on_discord or int(on_discord[1]) > message.id):
            return True
    return False


async def hide(ctx: InteractionContext, message: discord.Message) -> Reply:
    post = await _post_of(ctx.room, ctx.snapshot, message.id)
    if post is None:
        raise Refusal("no-post")
    return await ctx.submit(HidePost, post)


async def _post_of(room: DiscordRoom, snapshot: RoomSnapshot, message: int | None) -> PostRef | None:
    match (await room.channel_queue.ids.name_of(message or 0)).split("/"):
        case [game, channel, number] if game == str(snapshot.room.games):
            return PostRef(channel, int(number))
    return None


async def _in_public(room: DiscordRoom, message: discord.Message, *, late: bool = False) -> None:
    snapshot = await room.read()
    member = member_of(snapshot, message.author.id)
    if member is None:
        return
    if message.channel.id == room.home.channel:
        with suppress(Refusal):  # The room's chat is sometimes closed, but people may still use the channel.
            await _submit(room, _say(snapshot, message, ROOM_CHAT), message)
        return
    game, _, channel = (await room.channel_queue.ids.name_of(message.channel.id)).partition("/")
    if not (snapshot.game and snapshot.in_game and game == str(snapshot.room.games)):
        return
    reply = await _post_of(room, snapshot, message.reference.message_id) if message.reference else None
    try:
        voted_since = late and await _has_voted_since(snapshot, member.seat, message)
        await _submit(room, _say(snapshot, message, channel, reply), message, voted_since)
    except Refusal as refusal:
        if member.seat and not late:
            why = GameText(snapshot.game.view(None)).say(refusal.reason, "refusals")
            room.direct_queues[member.id].add(SendMessage(MessageBody(phrase("posts.not-taken", why))))


async def _in_private(directory: RoomDirectory, message: discord.Message) -> None:
    try:
        room = await directory.by_user(message.author.id)
        async with room.typing_lock:
            snapshot = await room.read()
            member = member_of(snapshot, message.author.id)
            if not (snapshot.game and member and member.seat):
                raise Refusal("no-game")
            room.direct_queues[member.id].retry_now()
            view = snapshot.game.view(member.seat)
            channels = [it for it in view.get(SPEAKS, member.seat) if it not in view.get(PUBLIC_CHANNELS)]
            if len(channels) != 1 or member.seat not in view.seats:  # A moderator must pick with `/say`.
                raise Refusal("channel-closed")
            await _submit(room, _say(snapshot, message, channels[0]), message)
    except Refusal:
        await message.channel.send(phrase("posts.nobody-heard"))
    else:
        await message.add_reaction(phrase("posts.passed-on"))


def _say(snapshot: RoomSnapshot, message: discord.Message, channel: str, reply: PostRef | None = None) -> Say:
    """The command that posts a message, with each mention turned into that member's name in the game."""
    names = {user.id: user.display_name for user in message.mentions}
    names |= {user: member.name for user in names if (member := member_of(snapshot, user))}
    text = _MENTION.sub(lambda found: f"@{names.get(int(found[1]), '')}", message.content)
    return Say(str(message.id), text, channel, reply)


async def _submit(room: DiscordRoom, say: Say, message: discord.Message, voted_since: bool = False) -> None:
    command = Submit(account_of(message.author.id), say, say.id, voted_since)
    for tries_left in reversed(range(_TRIES)):
        try:
            await relay(room.bot.hub, room.id, command)
            break
        except Refusal as refusal:
            if refusal.reason == ("repeated",):
                break
            if refusal.reason[0] not in _WORTH_RETRYING or not tries_left:
                raise
        await asyncio.sleep(room.bot.timing.pause)
    await room.read()
