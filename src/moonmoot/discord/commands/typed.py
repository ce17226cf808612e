"""Takes typed messages as they come: in a day's thread, or in the room's chat.

Only a message's first wording is read, so editing or deleting it changes nothing.
"""

from contextlib import suppress
from typing import Any

import discord

from moonmoot.discord import posting
from moonmoot.discord.accounts import member_of
from moonmoot.discord.commands import passing_on
from moonmoot.discord.commands.context import InteractionContext, Reply
from moonmoot.discord.directory import RoomDirectory, ServedRoom
from moonmoot.discord.render.language import LANGUAGE
from moonmoot.discord.render.questions import NOT_A_VOTE, answer_label
from moonmoot.discord.render.text import GameText, escape, phrase
from moonmoot.discord.room import DiscordRoom
from moonmoot.engine.facts import Fact, Refusal
from moonmoot.protocol.commands import HidePost, SettleVote
from moonmoot.protocol.posts import PostRef
from moonmoot.rooms.runtime.following import RoomSnapshot
from moonmoot.rooms.state.threads import ROOM_CHAT
from moonmoot.store.interface import StoreError
from moonmoot.text.votes import find_vote


async def on_message(directory: RoomDirectory, message: discord.Message) -> None:
    if not posting.is_talk(message):
        return
    if message.guild is None:
        await passing_on.on_direct_message(directory, message)
    elif room := directory.by_channel(message.channel):
        async with room.typing_lock:
            await (_in_channel if message.channel.id == room.home.channel else _in_thread)(room, message)


async def on_edit(directory: RoomDirectory, message: discord.Message) -> None:
    """An edit changes nothing, so a player who edits their vote is told that."""
    room = directory.by_channel(message.channel)
    if room and message.edited_at and message.author.id in room.members_by_user:
        snapshot = await room.latest()
        if ref := await posting.post_of(room, snapshot, message.id):
            (post,) = await snapshot.public_posts(snapshot.game, ref.channel, ref.number - 1, 1)
            before, after = (_vote_in(room, snapshot, message, it) for it in (post.text, message.content))
            if before != after and not post.hidden:
                room.tell(message.author.id, "posts.edit-ignored", message.jump_url)


def _vote_in(room: DiscordRoom, snapshot: RoomSnapshot, message: discord.Message, text: str) -> Fact | None:
    """The vote that this text would hold, if the message's author can vote now in a game by post."""
    member = member_of(snapshot, message.author.id)
    if not (snapshot.game and member and member.seat):
        return None
    view = snapshot.game.view(member.seat)
    choices = view.prompts[member.seat].choices if member.seat in view.prompts else ()
    if not (GameText(view).rules.pace.forum and any(choice.is_ballot for choice in choices)):
        return None
    typed = find_vote(posting.as_it_reads(room, snapshot, text, {}), snapshot.roster(view))
    return typed.fact() if typed and typed.sure else None


async def _in_channel(room: DiscordRoom, message: discord.Message) -> None:
    if message.author.id not in room.members_by_user:
        return
    snapshot = await room.read()
    if _vote_in(room, snapshot, message, message.content):
        room.tell(message.author.id, "posts.outside-thread", message.jump_url)
    with suppress(Refusal):  # The room's chat is sometimes closed, but people may still use the channel.
        await posting.post(room, snapshot, message, ROOM_CHAT)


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
    if message.author.id not in room.members_by_user:
        backlog.pass_over(message.id)
        return
    try:
        await posting.post_in_thread(room, message)
    except StoreError:
        backlog.add(message.id - 1)
    except Refusal as refusal:
        if refusal.reason[0] in posting.WORTH_RETRYING:
            backlog.add(message.id - 1)
            return
        backlog.pass_over(message.id)
        snapshot = await room.latest()
        if snapshot.game and (member := member_of(snapshot, message.author.id)) and member.seat:
            LANGUAGE.set(room.languages.of(message.author.id))
            why = GameText(snapshot.game.view(None)).say(refusal.reason, "refusals")
            room.tell(message.author.id, "posts.not-taken", why)


async def settle(ctx: InteractionContext, post: PostRef, choice: str) -> Reply:
    """Answer the question under a post. The room takes an answer only from the post's author."""
    (choice,) = dict[str, Any](ctx.interaction.data or {}).get("values", (choice,))
    await ctx.submit(SettleVote, post, None if choice == NOT_A_VOTE else choice)
    if choice == NOT_A_VOTE:
        return phrase("replies.done")
    return phrase("prompt.recorded", escape(answer_label(ctx.words, choice)))
