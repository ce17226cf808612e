"""Who is connected to a room, and from when its hosting can be claimed."""

from collections.abc import Callable

from moonmoot.protocol.messages import Presence
from moonmoot.rooms.runtime.delivery import Listener, Listeners
from moonmoot.rooms.state.room_state import RoomState

RECONNECT_GRACE = 30_000
"""How long the host has to reconnect after the room is loaded, before hosting can be claimed."""
ACCOUNT_HOST_GONE_AFTER = 15 * 60_000
"""The shortest wait for a host who plays by an account, and so has no socket that shows them present."""


class PresenceTracker:
    def __init__(self, room: RoomState, listeners: Listeners, now: Callable[[], int]) -> None:
        self._room, self._listeners, self._now = room, listeners, now
        self._loaded_at = now()
        room.host_seen = min(room.host_seen, self._loaded_at)  # the clock may have been set back
        self.current = self._find()

    def refresh(self, but: Listener | None = None) -> None:
        """Tells everybody, if it has changed."""
        if self.current.claimable is None:  # the host was connected until now
            self._room.host_seen = self._now()
        if (presence := self._find()) != self.current:
            self.current = presence
            self._listeners.broadcast(presence, but)

    def _find(self) -> Presence:
        record, seen = self._room.record, self._room.host_seen
        connected = set(self._listeners.members.values())
        connected.discard(None)
        online = [it.id for it in record.members if it.bot or it.id in connected or it.carrier in connected]
        rules = record.current_rules(self._room.game_state)
        gone = max(seen + rules.pace.host_gone_after, self._loaded_at + RECONNECT_GRACE)
        if record.member(record.host).may_be_here_unseen(rules):
            gone = seen + max(rules.pace.host_gone_after, ACCOUNT_HOST_GONE_AFTER)
        return Presence(online, len(self._listeners.of(None)), None if record.host in connected else gone)
