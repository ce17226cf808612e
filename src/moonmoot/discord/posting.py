"""Makes a post of a message that was typed on Discord."""

import asyncio
import re

import discord

from moonmoot.discord.accounts import account_of, member_of
from moonmoot.discord.delivery.deliveries import PART
from moonmoot.discord.render.language import speaking
from moonmoot.discord.room import DiscordRoom
from moonmoot.discord.tags import without_tags
from moonmoot.engine.facts import Refusal
from moonmoot.protocol.commands import Say
from moonmoot.protocol.posts import PostRef
from moonmoot.rooms.runtime.account_commands import Submit
from moonmoot.rooms.runtime.following import RoomSnapshot
from moonmoot.rooms.runtime.relay import relay
from moonmoot.text.catalogue import Catalogue

WORTH_RETRYING = ("too-fast", "not-saved", "unconfirmed")
_TRIES = 10
_STORAGE_FULL = ("room-storage-full", "address-storage-full")


def is_talk(message: discord.Message) -> bool:
    return not message.author.bot and not message.is_system() and bool(message.content.strip())


def storage_refusal(error: Exception, language: str) -> str | None:
    """The words for a refusal at a cap on storage, which no other explanation would fit."""
    if isinstance(error, Refusal) and error.reason[0] in _STORAGE_FULL:
        return Catalogue(language=language).say(error.reason, "refusals")
    return None


def as_it_reads(room: DiscordRoom, snapshot: RoomSnapshot, text: str, others: dict[int, str]) -> str:
    """The text with words in place of Discord's tags. A member goes by their name in the game."""
    names = {member.id: member.name for member in snapshot.room.members}
    people = others | {user: names[it] for user, it in room.members_by_user.items() if it in names}
    with speaking(room.languages.channel):
        return without_tags(text, people, room.bot.client.get_guild(room.home.guild))


async def post_of(room: DiscordRoom, snapshot: RoomSnapshot, message: int | None) -> PostRef | None:
    name, _, part = (await room.channel_queue.ids.name_of(message or 0)).partition(PART)
    match name.split("/"):
        case [game, channel, number] if game == str(snapshot.room.games) and (not part or part.isdigit()):
            return PostRef(channel, int(number))
    return None


async def post_in_thread(room: DiscordRoom, message: discord.Message, *, late: bool = False) -> None:
    """Does nothing unless a member typed it in a thread of the game that is going on."""
    snapshot = await room.read()
    member = member_of(snapshot, message.author.id)
    game, _, channel = (await room.channel_queue.ids.name_of(message.channel.id)).partition("/")
    if member and snapshot.in_game and game == str(snapshot.room.games):
        reply = await post_of(room, snapshot, message.reference.message_id) if message.reference else None
        voted_since = late and await _is_overtaken(snapshot, member.seat, message)
        await post(room, snapshot, message, channel, reply, voted_since)


async def post(
    room: DiscordRoom,
    snapshot: RoomSnapshot,
    message: discord.Message,
    channel: str,
    reply: PostRef | None = None,
    voted_since: bool = False,
) -> None:
    """Post the message in one of the room's channels. Repeating this makes no second post."""
    text = as_it_reads(room, snapshot, message.content, {it.id: it.display_name for it in message.mentions})
    say = Say(str(message.id), text, channel, reply)
    command = Submit(account_of(message.author.id), say, say.id, voted_since)
    for tries_left in reversed(range(_TRIES)):
        try:
            await relay(room.bot.hub, room.id, command)
            break
        except Refusal as refusal:
            if refusal.reason == ("repeated",):
                break
            if refusal.reason[0] not in WORTH_RETRYING or not tries_left:
                raise
        await asyncio.sleep(room.bot.timing.pause)
    await room.read()


async def _is_overtaken(snapshot: RoomSnapshot, seat: str | None, message: discord.Message) -> bool:
    """Whether the seat has voted since this message was typed, or the vote has closed.

    A vote from Discord dates from its message or its press, however late the bot read it.
    """
    account, typed_at = account_of(message.author.id), round(message.created_at.timestamp() * 1000)
    if await snapshot.vote_opened_after(typed_at):  # It was meant for a vote that has closed.
        return True
    # A vote in the message's own millisecond may be the later one, so those are compared too.
    for voter, command in await snapshot.votes_since(typed_at - 1):
        on_discord = re.match(rf"{account}/(\d+)", command)
        if voter == seat and (not on_discord or int(on_discord[1]) > message.id):
            return True
    return False
