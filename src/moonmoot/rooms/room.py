"""A room in memory. It takes one change at a time: decide, commit, and only then tell."""

import asyncio
from collections import deque
from collections.abc import Callable, Iterable

from moonmoot.engine.facts import Fact, Refusal
from moonmoot.engine.view import view_of
from moonmoot.rooms import keys, membership
from moonmoot.rooms.commands import PROTOCOL, Command
from moonmoot.rooms.delivery import Listener, Listeners, encode
from moonmoot.rooms.dispatch import carry_out
from moonmoot.rooms.draft import Draft
from moonmoot.rooms.game_log import LoggedGame
from moonmoot.rooms.messages import Done, Doorplate, Post, Presence, Ticket, Welcome
from moonmoot.rooms.record import Record
from moonmoot.rooms.room_view import room_view
from moonmoot.rooms.services import Services, log, report_fault
from moonmoot.rooms.timekeeping import Timekeeper, wake_time
from moonmoot.rules import rules_named
from moonmoot.store.interface import Entry, Outdated, Repeated, StoreError
from moonmoot.text.catalogue import Catalogue

CHAT_KEPT = 100
HOST_GONE_AFTER = 30_000


class Room:
    def __init__(
        self,
        services: Services,
        room_id: str,
        code: str,
        length: int,
        record: Record,
        game: LoggedGame | None,
        chat: Iterable[Post],
    ) -> None:
        self.id = room_id
        self.code = code
        self.link = f"{services.public_url}/{code}"
        self.retired = False
        self.last_used = services.now()
        self._services = services
        self._length = length
        self._record = record
        self._view = room_view(room_id, code, self.link, record)
        self._game = game
        self._chat = deque(chat, CHAT_KEPT)
        self._queue = asyncio.Lock()
        self._listeners = Listeners()
        self._host_seen = self.last_used
        self._presence = self._current_presence()
        self._timekeeper = Timekeeper(services, self._change)
        self._timekeeper.review(record, game)

    @property
    def busy(self) -> bool:
        return bool(self._listeners) or self._queue.locked()

    @property
    def doorplate(self) -> Doorplate:
        record = self._record
        in_game = self._game is not None and self._game.state.ending is None
        return Doorplate(self.code, record.rules, record.member(record.host).name, record.locked, in_game)

    def explain(self, reason: Fact) -> str:
        """A refusal in English, for programs that don't carry the catalogue."""
        names = {player.seat: player.name for player in self._game.state.players} if self._game else {}
        games = [self._record.rules, *([self._game.state.rules] if self._game else [])]
        texts = tuple(folder for game in games for folder in rules_named(game).texts)
        return Catalogue(texts, names).say(reason, "refusals")

    def member_with(self, token: str) -> str:
        wanted = keys.digest(token)
        for member in self._record.members:
            if member.token == wanted:
                return member.id
        raise Refusal(self._record.departed.get(wanted, "unknown-seat"))

    def connect(self, listener: Listener, member: str | None) -> None:
        if self.retired:
            listener.close(None)
            return
        self._listeners.add(listener, member)
        self._share_presence(but=listener)
        seat = self._record.member(member).seat if member else None
        view = view_of(self._game.log, seat) if self._game else None
        now = self._services.now()
        listener.send(
            encode(Welcome(PROTOCOL, now, member, self._view, self._presence, view, list(self._chat)))
        )

    def disconnect(self, listener: Listener) -> None:
        self.last_used = self._services.now()
        self._listeners.discard(listener)
        self._share_presence()

    async def join(self, name: str) -> Ticket:
        token = keys.new_id()
        await self._change(lambda draft: membership.join(draft, name, token))
        return Ticket(self.id, self.code, token)

    async def claim_seat(self, key: str) -> Ticket:
        token = keys.new_id()
        await self._change(lambda draft: membership.claim_seat(draft, key, token))
        return Ticket(self.id, self.code, token)

    async def submit(self, listener: Listener, member: str, command: Command) -> None:
        def act(draft: Draft) -> None:
            if listener not in self._listeners:  # its seat was taken away while the command queued
                raise Refusal("unknown-seat")
            carry_out(draft, draft.record.member(member), command)

        def acknowledge(draft: Draft) -> None:
            listener.send(encode(Done(command.id, draft.seat_key)))

        await self._change(act, f"{member}/{command.id}", acknowledge)

    def retire(self, reason: str | None = None) -> None:
        """Leave memory. Unless there is a reason, clients connect again and find the room reloaded."""
        self.retired = True
        self._timekeeper.stop()
        self._listeners.dismiss_all((reason,) if reason else None)

    async def _change(
        self,
        act: Callable[[Draft], None],
        command: str | None = None,
        acknowledge: Callable[[Draft], None] | None = None,
    ) -> None:
        async with self._queue:
            try:
                draft = await self._decide(act, command)
                if command or draft.edited or draft.events:
                    await self._services.store.append(self._entry(draft, command))
                    self._adopt(draft, acknowledge)
            except Repeated:
                raise Refusal("repeated") from None
            except Outdated:
                self.retire()
                raise Refusal("not-saved") from None
            except StoreError as error:
                log.error("A move could not be saved: %s.", error)
                raise Refusal("not-saved") from None

    async def _decide(self, act: Callable[[Draft], None], command: str | None) -> Draft:
        if self.retired:
            raise Refusal("not-saved")
        state = self._game.state if self._game else None
        posts = self._chat[-1].number if self._chat else 0
        draft = Draft(self._services, self.link, self._record, state, posts, self._presence)
        try:
            act(draft)
            if draft.edited:
                draft.view = room_view(self.id, self.code, self.link, draft.record)
        except Refusal:
            # What was done once is often illegal the second time, but its sender must hear that it was done.
            if command and await self._services.store.has_command(self.id, command):
                raise Repeated from None
            raise
        except Exception as error:
            report_fault(f"Room {self.code} dropped a move because of a fault", error)
            raise Refusal("server-fault") from None
        return draft

    def _entry(self, draft: Draft, command: str | None) -> Entry:
        entry = Entry(self.id, self._length + 1, draft.now, command, wake_time(draft.state))
        if draft.edited:
            entry.record = encode(draft.record)
        if draft.events:
            entry.game, entry.given, entry.events = (
                draft.record.game,
                encode(draft.given),
                encode(draft.events),
            )
        entry.posts = [(post.number, encode(post)) for post in draft.posts]
        return entry

    def _adopt(self, draft: Draft, acknowledge: Callable[[Draft], None] | None) -> None:
        changed_view = draft.view if draft.view != self._view else None
        self._length += 1
        self.last_used = draft.now
        self._record, self._view = draft.record, changed_view or self._view
        self._chat += draft.posts
        if draft.reset:
            self._game = LoggedGame([], draft.state) if draft.state else None
        if self._game and draft.state:
            self._game.log += draft.events
            self._game.state = draft.state

        leaving = {
            it: reason for member, reason in draft.farewells.items() for it in self._listeners.of(member)
        }
        for listener in leaving:
            self._listeners.discard(listener)
        seats: dict[str | None, str | None] = {member.id: member.seat for member in self._record.members}
        self._listeners.update(seats, changed_view, draft.reset, draft.events, draft.posts)
        if acknowledge:
            acknowledge(draft)
        for listener, reason in leaving.items():
            listener.close((reason,))

        if not self._record.people:
            self.retire("room-closed")
            return
        if draft.edited:
            self._share_presence()
        self._timekeeper.review(self._record, self._game)

    def _current_presence(self) -> Presence:
        connected = set(self._listeners.online)
        online = [member.id for member in self._record.members if member.bot or member.id in connected]
        claimable = None if self._record.host in connected else self._host_seen + HOST_GONE_AFTER
        return Presence(online, len(self._listeners.of(None)), claimable)

    def _share_presence(self, but: Listener | None = None) -> None:
        if self._presence.claimable is None:
            self._host_seen = self._services.now()
        presence = self._current_presence()
        if presence != self._presence:
            self._presence = presence
            self._listeners.broadcast(presence, but)
