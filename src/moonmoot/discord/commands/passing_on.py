"""Passes a player's direct message to the bot on to one of their private channels, such as the den."""

import discord
from discord.utils import as_chunks

from moonmoot.discord import posting
from moonmoot.discord.accounts import member_of
from moonmoot.discord.commands.context import InteractionContext, Reply
from moonmoot.discord.directory import RoomDirectory
from moonmoot.discord.render.language import LANGUAGE
from moonmoot.discord.render.messages import MOST_IN_ROW, MOST_ROWS, Button, MessageBody, custom_id
from moonmoot.discord.render.private import channel_label
from moonmoot.discord.render.text import escape, phrase
from moonmoot.discord.room import DiscordRoom
from moonmoot.engine.channels import HEARS, PUBLIC_CHANNELS, SPEAKS
from moonmoot.engine.facts import Refusal
from moonmoot.engine.private_rooms import PRIVATE_ROOM
from moonmoot.rooms.state.channels import LINE, NOTES
from moonmoot.store.interface import StoreError


async def on_direct_message(directory: RoomDirectory, message: discord.Message) -> None:
    LANGUAGE.set(directory.language_of(message.author.id))
    try:
        room = await directory.by_user(message.author.id)
        async with room.typing_lock:
            question = await _pass_on_or_ask(room, message)
    except (Refusal, StoreError) as error:
        why = posting.storage_refusal(error, LANGUAGE.get())
        await message.channel.send(phrase("refused", escape(why)) if why else phrase("posts.nobody-heard"))
    else:
        if question:
            await message.channel.send(question.text, view=question.components())
        else:
            await message.add_reaction(phrase("posts.passed-on"))


async def _pass_on_or_ask(room: DiscordRoom, message: discord.Message) -> MessageBody | None:
    """Nothing is guessed: words meant for the pack must never reach a moderator's room, or the reverse."""
    snapshot = await room.read()
    member = member_of(snapshot, message.author.id)
    if not (snapshot.game and member and member.seat):
        raise Refusal("no-game")
    room.direct_queues[member.id].retry_now()
    view = snapshot.game.view(member.seat)
    channels = [it for it in view.get(SPEAKS, member.seat) if it not in view.get(PUBLIC_CHANNELS)]
    if not channels or member.seat not in view.seats:  # A moderator must pick with `/say`.
        raise Refusal("channel-closed")
    others = {*view.get(HEARS, member.seat), *snapshot.channels(member.id)}
    others -= {channels[0], NOTES, *view.get(PUBLIC_CHANNELS)}
    could_mean_another = others and any(it.startswith(PRIVATE_ROOM) for it in (*others, *channels))
    if len(channels) == 1 and not could_mean_another:
        await posting.post(room, snapshot, message, channels[0])
        return None
    channels += others & {LINE + member.seat}
    where = (room.tag, snapshot.room.games, message.id)
    buttons = [Button(channel_label(view, it), custom_id("pass-on", *where, it)) for it in channels]
    rows = tuple(tuple(row) for row in as_chunks(buttons, MOST_IN_ROW))
    return MessageBody(phrase("posts.where-to"), rows[:MOST_ROWS])


async def pass_on(ctx: InteractionContext, message_id: int, channel: str) -> Reply:
    """Send a DM on to the channel that its author has picked. It goes to one channel, and only once."""
    try:
        place = ctx.interaction.client.get_partial_messageable(ctx.interaction.channel_id or 0)
        message = await place.fetch_message(message_id)
    except discord.NotFound:
        raise Refusal("no-post") from None
    if message.author.id != ctx.user.id:
        raise Refusal("not-yours")
    if any(reaction.me for reaction in message.reactions):
        raise Refusal("already-passed-on")
    await posting.post(ctx.room, ctx.snapshot, message, channel)
    await message.add_reaction(phrase("posts.passed-on"))
    return phrase("replies.said", escape(channel_label(ctx.view, channel)))
