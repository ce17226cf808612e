"""A room in memory. It takes one change at a time: decide, commit, and only then tell."""

import asyncio
import weakref
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from moonmoot.engine.facts import Fact, Refusal
from moonmoot.engine.view import view_of
from moonmoot.protocol.commands import PROTOCOL, Command, Query
from moonmoot.protocol.messages import Done, PendingTicket, Presence, Refused, RoomSummary, Ticket, Welcome
from moonmoot.rooms import keys
from moonmoot.rooms.handlers import access, membership, seat_requests
from moonmoot.rooms.handlers.dispatch import carry_out
from moonmoot.rooms.posts import queries
from moonmoot.rooms.posts.permissions import open_channels
from moonmoot.rooms.runtime.delivery import Listener, Listeners, encode
from moonmoot.rooms.runtime.timekeeping import Timekeeper
from moonmoot.rooms.services import Services, log, report_fault
from moonmoot.rooms.state.record import resolve_rules
from moonmoot.rooms.state.room_state import RoomState
from moonmoot.rooms.state.room_view import room_view
from moonmoot.rooms.state.transaction import RoomTransaction, rules_at_hand
from moonmoot.simulation.game import TableSpec
from moonmoot.store.interface import DuplicateCommand, LogEntry, StaleWrite, StoreError, UnconfirmedCommit
from moonmoot.text.catalogue import Catalogue

RECONNECT_GRACE = 30_000
"""How long a host has to reconnect after the room is loaded, before hosting can be claimed."""
HOST_GONE_AFTER_WITH_NO_SOCKET = 15 * 60_000


class Room:
    def __init__(self, services: Services, code: str, contents: RoomState, host_seen: int) -> None:
        self.id = contents.id
        self.code = code
        self.link = f"{services.public_url}/{code}"
        self.retired = False
        self.last_used = services.now()
        self._services = services
        self._contents = contents
        self._view = room_view(self.id, code, self.link, contents.record)
        self._queue = asyncio.Lock()
        self._listeners = Listeners()
        self._host_seen = min(host_seen, self.last_used)  # the clock may have been set back
        self._loaded = self.last_used
        self._presence = self._current_presence()
        # Held weakly, so that a room that is let go is freed at once, and not at the next full collection.
        self._timekeeper = Timekeeper(services, partial(Room._change, weakref.proxy(self)))
        self._timekeeper.review(contents.record, contents.game)

    @property
    def busy(self) -> bool:
        return bool(self._listeners) or self._queue.locked()

    @property
    def doorplate(self) -> RoomSummary:
        record, state = self._contents.record, self._contents.state
        in_game = state is not None and state.ending is None
        rules, host = rules_at_hand(record, state).guide.id, record.member(record.host).name
        return RoomSummary(self.code, rules, host, record.locked, in_game, record.password is not None)

    @property
    def setup(self) -> TableSpec:
        """What would be played now, as far as it is public."""
        return TableSpec(self._view.rules, len(self._contents.record.players), self._view.options)

    def refused(self, command: str | None, reason: Fact) -> Refused:
        """A refusal, with its English for programs that don't carry the catalogue."""
        state = self._contents.state
        names = {player.seat: player.name for player in state.players} if state else {}
        texts = self._contents.record.game_rules.texts
        texts += resolve_rules(state.rules, state.options).texts if state else ()
        say = Catalogue(texts, names).say
        try:
            return Refused(command, reason, say(reason, "refusals"))
        except LookupError as error:
            report_fault(f"Room {self.code} had no words for a refusal because of a fault", error)
            return Refused(command, ("server-fault",), say(("server-fault",), "refusals"))

    def member_with(self, token: str) -> str:
        record, wanted, now = self._contents.record, keys.digest(token), self._services.now()
        for member in record.members:
            if member.token == wanted:
                return member.id
            if member.request and member.request.token == wanted and now < member.request.expires:
                raise Refusal("not-yet-approved")
            if member.former and member.former.token == wanted and now < member.former.expires:
                raise Refusal("seat-given", member.former.approver)
        raise Refusal(record.departed.get(wanted, "unknown-seat"))

    def connect(self, listener: Listener, member: str | None) -> None:
        if self.retired:
            listener.close(None)
            return
        self._listeners.add(listener, member)
        self._share_presence(but=listener)
        self._listeners.welcome(listener, self._welcome(member))

    async def disconnect(self, listener: Listener, member: str | None) -> None:
        self.last_used = self._services.now()
        self._listeners.discard(listener)
        self._share_presence()
        await self.note_visit(member)

    async def note_visit(self, member: str | None) -> None:
        """Store when the host was last here, so that the wait to claim hosting outlasts a restart."""
        if member == self._contents.record.host:
            with suppress(StoreError):
                await self._services.store.set_host_seen(self.id, self._services.now())

    async def join(self, name: str, password: str = "") -> Ticket:
        token = keys.new_id()
        await self._change(lambda draft: membership.join(draft, name, password, token))
        return Ticket(self.id, self.code, token)

    async def claim_seat(self, key: str) -> Ticket:
        token = keys.new_id()
        await self._change(lambda draft: access.claim_seat(draft, key, token))
        return Ticket(self.id, self.code, token)

    async def request_seat(self, name: str, password: str) -> PendingTicket:
        token, made = keys.new_id(), []
        await self._change(lambda draft: made.append(seat_requests.ask(draft, name, password, token)))
        return made[0]

    async def submit(self, listener: Listener, member: str, command: Command) -> None:
        def act(draft: RoomTransaction) -> None:
            self._check_connected(listener)
            carry_out(draft, draft.record.member(member), command)

        def acknowledge(draft: RoomTransaction) -> None:
            listener.send(encode(Done(command.id, draft.seat_key, draft.personal_link)))

        host = self._contents.record.host
        await self._change(act, f"{member}/{command.id}", acknowledge)
        if self._contents.record.host != host:
            await self.note_visit(self._contents.record.host)

    async def run(self, act: Callable[[RoomTransaction], None], command: str | None = None) -> Done:
        """Make a change for somebody who has no socket here."""
        done: list[RoomTransaction] = []
        await self._change(act, command, done.append)
        if done and done[0].host_seen:
            self._host_seen = done[0].now
            self._share_presence()
            await self.note_visit(self._contents.record.host)
        return Done(command or "", personal_link=done[0].personal_link if done else None)

    async def ask(self, listener: Listener, member: str | None, query: Query) -> None:
        self._check_connected(listener)
        asker = self._contents.record.member(member) if member else None
        try:
            listener.send(encode(await queries.answer(self._services.store, self._contents, asker, query)))
        except StoreError:
            raise Refusal("not-saved") from None

    def retire(self, reason: str | None = None) -> None:
        """Leave memory. Unless there is a reason, clients connect again and find the room reloaded."""
        self.retired = True
        self._timekeeper.stop()
        self._listeners.dismiss_all((reason,) if reason else None)

    def _check_connected(self, listener: Listener) -> None:
        if listener not in self._listeners:  # its seat was taken away while the message waited
            raise Refusal("unknown-seat")

    def _welcome(self, member_id: str | None) -> Welcome:
        contents = self._contents
        member = contents.record.member(member_id) if member_id else None
        view = view_of(contents.game.log, member.seat if member else None) if contents.game else None
        threads = contents.threads.summary(contents.record.game, member)
        now, chat = self._services.now(), list(contents.chat)
        may_post = open_channels(contents.state, member, contents.record.host)
        return Welcome(PROTOCOL, now, member_id, self._view, self._presence, view, chat, threads, may_post)

    async def _change(
        self,
        act: Callable[[RoomTransaction], None],
        command: str | None = None,
        acknowledge: Callable[[RoomTransaction], None] | None = None,
    ) -> None:
        async with self._queue:
            try:
                draft, entry = await self._decide(act, command)
                if command or draft.edited or draft.events or draft.letters:
                    await self._services.store.append(entry)
                    self._contents.adopt(draft, entry)
                    self._tell(draft, acknowledge)
            except DuplicateCommand:
                raise Refusal("repeated") from None
            except StaleWrite:
                self.retire()
                raise Refusal("not-saved") from None
            except UnconfirmedCommit:  # its sender connects again and repeats it, and the log has the answer
                self.retire()
                raise Refusal("unconfirmed") from None
            except StoreError as error:
                log.error("A move could not be saved: %s.", error)
                raise Refusal("not-saved") from None

    async def _decide(
        self, act: Callable[[RoomTransaction], None], command: str | None
    ) -> tuple[RoomTransaction, LogEntry]:
        if self.retired:
            raise Refusal("not-saved")
        held = self._contents
        draft = RoomTransaction(
            self._services, self.id, self.link, held.record, held.state, held.threads, self._presence
        )
        try:
            act(draft)
            if (
                draft.edited
                and (view := room_view(self.id, self.code, self.link, draft.record)) != self._view
            ):
                draft.view = view
            return draft, held.entry(draft, command)
        except Refusal:
            # What was done once is often illegal the second time, but its sender must hear that it was done.
            if command and await self._services.store.has_command(self.id, command):
                raise DuplicateCommand from None
            raise
        except Exception as error:
            report_fault(f"Room {self.code} dropped a move because of a fault", error)
            raise Refusal("server-fault") from None

    def _tell(self, draft: RoomTransaction, acknowledge: Callable[[RoomTransaction], None] | None) -> None:
        self.last_used, self._view = draft.now, draft.view or self._view
        leaving = {it: why for member, why in draft.farewells.items() for it in self._listeners.of(member)}
        for listener in leaving:
            self._listeners.discard(listener)
        self._listeners.update(draft)
        for member in draft.reseated:
            for listener in self._listeners.of(member):
                self._listeners.welcome(listener, self._welcome(member))
        if acknowledge:
            acknowledge(draft)
        for listener, why in leaving.items():
            listener.close((why,))

        if draft.edited:
            if not draft.record.people:
                self.retire("room-closed")
                return
            self._share_presence()
        self._timekeeper.review(draft.record, self._contents.game)

    def _current_presence(self) -> Presence:
        record, connected = self._contents.record, set(self._listeners.online)
        online = [member.id for member in record.members if member.bot or member.id in connected]
        patience = rules_at_hand(record, self._contents.state).pace.host_gone_after
        gone = max(self._host_seen + patience, self._loaded + RECONNECT_GRACE)
        if record.member(record.host).account:  # they have no socket to keep open, or to reconnect
            gone = self._host_seen + max(patience, HOST_GONE_AFTER_WITH_NO_SOCKET)
        return Presence(online, len(self._listeners.of(None)), None if record.host in connected else gone)

    def _share_presence(self, but: Listener | None = None) -> None:
        if self._presence.claimable is None:
            self._host_seen = self._services.now()
        presence = self._current_presence()
        if presence != self._presence:
            self._presence = presence
            self._listeners.broadcast(presence, but)
