"""Who is connected to a room, and sending each of them their own part of a change."""

from collections.abc import Collection
from typing import Protocol

import msgspec

from moonmoot.engine.events import EVERYBODY
from moonmoot.engine.facts import Fact
from moonmoot.protocol.commands import PostRef
from moonmoot.protocol.messages import ServerMessage, Update, Welcome
from moonmoot.rooms.posts.permissions import open_channels, permission_inputs
from moonmoot.rooms.posts.threads import as_shown, readers_of
from moonmoot.rooms.state.record import Member
from moonmoot.rooms.state.transaction import RoomTransaction

encode = msgspec.json.Encoder().encode

MOST_SOCKETS_PER_MEMBER = 4
MOST_TABLE_SCREENS = 20


class Listener(Protocol):
    """One connection. Neither method may wait or raise, so that no connection can hold up its room."""

    def send(self, message: bytes) -> None: ...

    def close(self, reason: Fact | None) -> None:
        """With no reason, the client is welcome to connect again."""


class Listeners:
    def __init__(self) -> None:
        self._members: dict[Listener, str | None] = {}
        self._may_post: dict[Listener, tuple[str, ...]] = {}
        self._permission_inputs: object = ()

    def __bool__(self) -> bool:
        return bool(self._members)

    def __contains__(self, listener: Listener) -> bool:
        return listener in self._members

    @property
    def online(self) -> Collection[str | None]:
        return self._members.values()

    def of(self, member: str | None) -> list[Listener]:
        """A member's connections, or with none, the table screens'."""
        return [listener for listener, owner in self._members.items() if owner == member]

    def add(self, listener: Listener, member: str | None) -> None:
        earlier = self.of(member)
        if len(earlier) >= (MOST_SOCKETS_PER_MEMBER if member else MOST_TABLE_SCREENS):
            self.dismiss(earlier[0], ("too-many-tabs",))
        self._members[listener] = member

    def discard(self, listener: Listener) -> None:
        self._members.pop(listener, None)
        self._may_post.pop(listener, None)

    def dismiss(self, listener: Listener, reason: Fact | None) -> None:
        self.discard(listener)
        listener.close(reason)

    def dismiss_all(self, reason: Fact | None) -> None:
        for listener in list(self._members):
            self.dismiss(listener, reason)

    def broadcast(self, message: ServerMessage, but: Listener | None = None) -> None:
        encoded = encode(message)
        for listener in self._members:
            if listener is not but:
                listener.send(encoded)

    def welcome(self, listener: Listener, message: Welcome) -> None:
        self._may_post[listener] = message.may_post
        listener.send(encode(message))

    def update(self, draft: RoomTransaction) -> None:
        """Viewers who get the same message share one encoding. Those for whom nothing changed get nothing."""
        named = {seat for entry in draft.events if entry.to != EVERYBODY for seat in entry.to}
        named.update([shelf.reader for shelf, _ in draft.letters])
        members: dict[str | None, Member] = {member.id: member for member in draft.record.members}
        inputs = permission_inputs(draft.state, draft.record.host)
        recheck, self._permission_inputs = draft.reset or inputs != self._permission_inputs, inputs
        encoded: dict[tuple[str | None, tuple[str, ...] | None], bytes | None] = {}
        for listener, member_id in self._members.items():
            if member_id in draft.reseated:
                continue
            member, may_post = members.get(member_id), None
            if (
                recheck
                and (now := open_channels(draft.state, member, draft.record.host)) != self._may_post[listener]
            ):
                may_post = self._may_post[listener] = now
            private = member if member and (member.seat in named or member_id in named) else None
            key = member_id if private else None, may_post
            if key not in encoded:
                encoded[key] = _update_for(private, draft, may_post)
            if message := encoded[key]:
                listener.send(message)


def _update_for(
    member: Member | None, draft: RoomTransaction, may_post: tuple[str, ...] | None
) -> bytes | None:
    seat = member.seat if member else None
    events = [entry.event for entry in draft.events if entry.reaches(seat)]
    posts = [as_shown(post) for shelf, post in draft.letters if shelf.reader in readers_of(member)]
    if not (events or posts or draft.view or draft.reset):
        return None
    hidden = [PostRef(shelf.channel, number) for shelf, number in draft.hidden]
    return encode(Update(draft.view, draft.reset, events, posts, hidden, may_post))
