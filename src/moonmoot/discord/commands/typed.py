"""Takes typed messages as they come: in a day's thread, in the room's chat, or for a private channel.

Only a message's first wording is read, so editing or deleting it changes nothing.
"""

from contextlib import suppress

import discord

from moonmoot.discord import posting
from moonmoot.discord.commands.context import InteractionContext, Reply
from moonmoot.discord.directory import RoomDirectory, ServedRoom
from moonmoot.discord.render.language import LANGUAGE
from moonmoot.discord.render.text import GameText, phrase
from moonmoot.discord.room import member_of
from moonmoot.engine.channels import PUBLIC_CHANNELS, SPEAKS
from moonmoot.engine.facts import Refusal
from moonmoot.protocol.commands import HidePost
from moonmoot.rooms.state.threads import ROOM_CHAT
from moonmoot.store.interface import StoreError


async def on_message(directory: RoomDirectory, message: discord.Message) -> None:
    if not posting.is_talk(message):
        return
    if message.guild is None:
        await _in_private(directory, message)
    elif (room := directory.by_channel(message.channel)) and message.author.id in room.members_by_user:
        async with room.typing_lock:
            if message.channel.id != room.home.channel:
                await _in_thread(room, message)
                return
            with suppress(
                Refusal
            ):  # The room's chat is sometimes closed, but people may still use the channel.
                await posting.post(room, await room.read(), message, ROOM_CHAT)


async def hide(ctx: InteractionContext, message: discord.Message) -> Reply:
    post = await posting.post_of(ctx.room, ctx.snapshot, message.id)
    if post is None:
        raise Refusal("no-post")
    done = await ctx.submit(HidePost, post)
    may_delete = message.author.bot or ctx.interaction.app_permissions.manage_messages
    return done if may_delete else phrase("trouble.erase", message.jump_url)


async def _in_thread(room: ServedRoom, message: discord.Message) -> None:
    backlog = room.backlog
    backlog.last_heard = message.id
    try:
        await posting.post_in_thread(room, message)
    except StoreError:
        backlog.add(message.id - 1)
    except Refusal as refusal:
        if refusal.reason[0] in posting.WORTH_RETRYING:
            backlog.add(message.id - 1)
            return
        snapshot = await room.latest()
        if snapshot.game and (member := member_of(snapshot, message.author.id)) and member.seat:
            LANGUAGE.set(room.languages.of(message.author.id))
            why = GameText(snapshot.game.view(None)).say(refusal.reason, "refusals")
            room.tell(message.author.id, "posts.not-taken", why)


async def _in_private(directory: RoomDirectory, message: discord.Message) -> None:
    LANGUAGE.set(directory.language_of(message.author.id))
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
            await posting.post(room, snapshot, message, channels[0])
    except (Refusal, StoreError):
        await message.channel.send(phrase("posts.nobody-heard"))
    else:
        await message.add_reaction(phrase("posts.passed-on"))
