"""The connections to a room, and sending each of them its own part of a change."""

from typing import Protocol

import msgspec

from moonmoot.engine.events import EVERYBODY
from moonmoot.engine.facts import Fact
from moonmoot.protocol.commands import PostRef
from moonmoot.protocol.messages import ServerMessage, Update, Welcome
from moonmoot.rooms.state.channels import changes_channels, open_channels
from moonmoot.rooms.state.record import Member
from moonmoot.rooms.state.threads import readers_of, with_html
from moonmoot.rooms.state.transaction import RoomTransaction

encode = msgspec.json.Encoder().encode

MOST_SOCKETS_PER_MEMBER = 4
MOST_TABLE_SCREENS = 20


class Listener(Protocol):
    """One connection. Neither method may wait or raise, so that no connection can hold up its room."""

    def send(self, message: bytes) -> None: ...

    def close(self, reason: Fact | None) -> None:
        """With no reason, the client is expected to connect again."""


class Listeners:
    def __init__(self) -> None:
        self.members: dict[Listener, str | None] = {}
        """The member on each connection, oldest first. A table screen has none."""
        self._may_post: dict[Listener, tuple[str, ...]] = {}

    def of(self, member: str | None) -> list[Listener]:
        return [listener for listener, owner in self.members.items() if owner == member]

    def add(self, listener: Listener, member: str | None) -> None:
        earlier = self.of(member)
        if len(earlier) >= (MOST_SOCKETS_PER_MEMBER if member else MOST_TABLE_SCREENS):
            self.close(earlier[0], ("too-many-tabs",))
        self.members[listener] = member

    def discard(self, listener: Listener) -> None:
        self.members.pop(listener, None)
        self._may_post.pop(listener, None)

    def close(self, listener: Listener, reason: Fact | None) -> None:
        self.discard(listener)
        listener.close(reason)

    def broadcast(self, message: ServerMessage, but: Listener | None = None) -> None:
        encoded = encode(message)
        for listener in self.members:
            if listener is not but:
                listener.send(encoded)

    def welcome(self, listener: Listener, message: Welcome) -> None:
        self._may_post[listener] = message.may_post
        listener.send(encode(message))

    def update(self, tx: RoomTransaction) -> None:
        """Viewers who get the same message share one encoding. Those for whom nothing changed get nothing."""
        named = {seat for entry in tx.events if entry.to != EVERYBODY for seat in entry.to}
        named.update([thread.reader for thread, _ in tx.posts])
        addressed = {it.id: it for it in tx.record.members if it.seat in named or it.id in named}
        affected = list(addressed.values()) if changes_channels(tx.events) else []
        if tx.edited:  # a deal, an ending and a new host all edit the record, and can affect anybody
            affected = tx.record.members
        channels = {member.id: open_channels(tx.state, member, tx.record.host) for member in affected}
        encoded: dict[object, bytes | None] = {}
        for listener, member_id in self.members.items():
            if member_id in tx.reseated or member_id in tx.disconnects:
                continue
            member, may_post = addressed.get(member_id or ""), None
            if member_id in channels and channels[member_id] != self._may_post[listener]:
                may_post = self._may_post[listener] = channels[member_id]
            if (key := (member and member_id, may_post)) not in encoded:
                encoded[key] = _update_for(member, tx, may_post)
            if message := encoded[key]:
                listener.send(message)


def _update_for(member: Member | None, tx: RoomTransaction, may_post: tuple[str, ...] | None) -> bytes | None:
    seat = member.seat if member else None
    events = [entry.event for entry in tx.events if entry.reaches(seat)]
    posts = [with_html(post) for thread, post in tx.posts if thread.reader in readers_of(member)]
    if not (events or posts or tx.view or tx.game_cleared):
        return None
    hidden = [PostRef(thread.channel, number) for thread, number in tx.hidden]
    return encode(Update(tx.view, tx.game_cleared, events, posts, hidden, may_post))
