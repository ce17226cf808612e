"""Making a post: who may, who gets it, and the vote that may be typed in it."""

import regex
from msgspec.structs import replace

from moonmoot.engine.channels import PUBLIC_CHANNELS, UNNAMED
from moonmoot.engine.events import MODERATOR
from moonmoot.engine.facts import Fact, Refusal
from moonmoot.engine.inputs import Move
from moonmoot.engine.prompts import Answer
from moonmoot.engine.state import State
from moonmoot.protocol.commands import LONGEST_CHAT, LONGEST_POST, PostRef, Say
from moonmoot.protocol.messages import Post
from moonmoot.rooms.handlers.seating import play_own_seat
from moonmoot.rooms.posts.permissions import open_channels, recipients
from moonmoot.rooms.posts.threads import ANYBODY, ROOM_CHAT
from moonmoot.rooms.state.record import Member
from moonmoot.rooms.state.transaction import RoomTransaction
from moonmoot.store.interface import ThreadKey
from moonmoot.text.names import names_by_seat
from moonmoot.text.votes import find_vote


def say(draft: RoomTransaction, sender: Member, command: Say) -> None:
    if command.channel == ROOM_CHAT:
        if draft.in_game and draft.game.phase.quiet:
            raise Refusal("chat-closed")
        draft.deliver(ANYBODY, _compose(draft, sender, command, LONGEST_CHAT))
        return
    state, channel, forum = draft.game, command.channel, draft.rules.pace.forum
    if channel not in open_channels(state, sender, draft.record.host):
        raise Refusal("game-over" if state.ending else "channel-closed")
    readers = recipients(state, sender, draft.record.host, channel)
    post = _compose(draft, sender, command, LONGEST_POST if forum else LONGEST_CHAT)
    post = replace(post, seat=sender.seat, markdown=forum, mentions=_mentioned(state, post.text))
    if forum and sender.seat and readers == [ANYBODY]:
        post = replace(post, echo=_cast_typed_vote(draft, sender.seat, post.text))
    unnamed = sender.seat is not None and channel in state.get(UNNAMED, sender.seat)
    for reader in readers:
        masked = unnamed and reader not in (sender.seat, MODERATOR)
        draft.deliver(reader, replace(post, member=None, seat=None, name="", origin=None) if masked else post)


def hide(draft: RoomTransaction, sender: Member, post: PostRef) -> None:
    if sender.seat != MODERATOR:
        raise Refusal("moderator-only")
    draft.hidden.append((_public_shelf(draft, post), post.number))
    draft.notice("post-hidden", sender.name, str(post.number))


def _compose(draft: RoomTransaction, sender: Member, command: Say, longest: int) -> Post:
    text = command.text.strip()
    if not text:
        raise Refusal("post-empty")
    if len(text) > longest:
        raise Refusal("post-too-long", str(longest))
    if command.reply:
        _public_shelf(draft, command.reply)
    draft.services.posts[sender.token or sender.id].spend()
    post = Post(0, draft.now, sender.id, sender.name, text)
    return replace(post, channel=command.channel, reply=command.reply, origin=draft.origin)


def _public_shelf(draft: RoomTransaction, post: PostRef) -> ThreadKey:
    if post.channel not in draft.game.get(PUBLIC_CHANNELS):
        raise Refusal("private-post")
    shelf = draft.shelf(ANYBODY, post.channel)
    if not 0 < post.number <= draft.threads.lengths.get(shelf, 0):
        raise Refusal("no-post")
    return shelf


def _mentioned(state: State, text: str) -> tuple[str, ...]:
    if "@" not in text:
        return ()
    seats = {player.name.casefold(): player.seat for player in state.players}
    found = regex.findall(r"@(\L<names>)(?!\w)", text.casefold(), names=list(seats))
    return tuple(dict.fromkeys(seats[name] for name in found))


def _cast_typed_vote(draft: RoomTransaction, seat: str, text: str) -> Fact | None:
    """What was made of a vote in the text, to be shown under the post."""
    prompt = draft.game.prompts.get(seat)
    if prompt is None or not any(choice.action == "vote" for choice in prompt.choices):
        return None
    typed = find_vote(text, names_by_seat(draft.game))
    if typed is None:
        return None
    if typed.kind != "unclear":
        if draft.voted_since:
            return ("typed-too-late",)
        try:
            play_own_seat(draft, Move(seat, prompt.id, Answer(typed.kind, typed.places)))
        except Refusal:
            return ("typed-not-allowed",)
    return (f"typed-{typed.kind}", *typed.places)
