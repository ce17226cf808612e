"""A room in memory. It makes one change at a time: it decides, commits, and only then tells the viewers."""

import asyncio
import weakref
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from moonmoot.engine.facts import Fact, Refusal
from moonmoot.engine.marks import SEES_ALL
from moonmoot.loop_share import take_turn
from moonmoot.protocol.catch_up import ReadCatchUp
from moonmoot.protocol.commands import Command, Say
from moonmoot.protocol.messages import PROTOCOL, Done, Hello, Refused, ServerMessage, Welcome
from moonmoot.protocol.queries import PreviewPost, Query, ReadSetUp
from moonmoot.protocol.records import ReadPastGames, ReadRecords
from moonmoot.protocol.routes import DeviceId, Glance, PendingTicket, RoomSummary, Ticket
from moonmoot.rooms import keys
from moonmoot.rooms.handlers import (
    access,
    known_devices,
    membership,
    phones,
    queries,
    seat_requests,
    sidelines,
)
from moonmoot.rooms.handlers.dispatch import handle_command
from moonmoot.rooms.handlers.posting import parse_ahead
from moonmoot.rooms.runtime.delivery import Listener, Listeners, encode
from moonmoot.rooms.runtime.following import RoomSnapshot
from moonmoot.rooms.runtime.kept import KeptRoom
from moonmoot.rooms.runtime.personal_sync import PersonalSync
from moonmoot.rooms.runtime.phones import SharedPhones
from moonmoot.rooms.runtime.presence import PresenceTracker
from moonmoot.rooms.runtime.seat_devices import SeatDevices
from moonmoot.rooms.runtime.timekeeping import Timekeeper
from moonmoot.rooms.services import Services, log, report_fault
from moonmoot.rooms.state.channels import open_channels
from moonmoot.rooms.state.glance import glance
from moonmoot.rooms.state.history import with_first_page
from moonmoot.rooms.state.record import Member
from moonmoot.rooms.state.room_state import RoomState
from moonmoot.rooms.state.room_view import room_view
from moonmoot.rooms.state.storage import RoomStorage
from moonmoot.rooms.state.transaction import Action, RoomTransaction, T
from moonmoot.rules import rules_of
from moonmoot.simulation.game import TableSpec
from moonmoot.store.interface import (
    DELETED,
    DuplicateCommand,
    LogEntry,
    StaleWrite,
    StoreError,
    UnconfirmedCommit,
)
from moonmoot.text.catalogue import ON_DEMAND, Catalogue


class Room:
    def __init__(self, services: Services, state: RoomState) -> None:
        self._services, self._state = services, state
        self._view = room_view(state, state.record, services.public_url)
        self.id, self.code, self.link = state.id, state.code, self._view.link
        self.retired = False
        self.share = services.share_of(state.id)
        self.last_used = services.now()
        self._queue = asyncio.Lock()
        self._listeners = Listeners()
        self.storage = RoomStorage(services, state)
        self.personal = PersonalSync(services, state, self._listeners, self.storage)
        self.devices = SeatDevices(state, self._listeners)
        self.phones = SharedPhones(state, self._listeners, services.now)
        self._presence = PresenceTracker(state, self._listeners, services.now)
        # The weak reference avoids a cycle, so an idle room is freed without waiting for the collector.
        change = partial(Room.change, weakref.proxy(self))
        self.kept = KeptRoom(services, state, change)
        self._timekeeper = Timekeeper(services, state.id, change)
        self._timekeeper.review(state.record, state.game)

    @property
    def busy(self) -> bool:
        return bool(self._listeners.members) or self._queue.locked() or self._timekeeper.has_plans

    @property
    def is_from_first_release(self) -> bool:
        return not self._state.record.opener

    @property
    def summary(self) -> RoomSummary:
        record = self._state.record
        rules, host = record.current_rules(self._state.game_state).guide.id, record.member(record.host).name
        password, name = record.password is not None, record.group.name if record.group else None
        return RoomSummary(self.code, rules, host, record.locked, record.in_game, password, name)

    @property
    def setup(self) -> TableSpec:
        """The game that would be dealt now, without its secret options."""
        return TableSpec(self._view.rules, len(self._state.record.players), self._view.options)

    def refused(self, command: str | None, reason: Fact) -> Refused:
        """A refusal with its English text, for programs that don't have the catalogue."""
        game, texts = self._state.game_state, self._state.record.next_rules.texts
        names = {player.seat: player.name for player in game.players} if game else {}
        say = Catalogue(ON_DEMAND + texts + (rules_of(game).texts if game else ()), names).say
        try:
            return Refused(command, reason, say(reason, "refusals"))
        except LookupError as error:
            report_fault(f"Room {self.code} had no words for a refusal because of a fault", error)
            return Refused(command, ("server-fault",), say(("server-fault",), "refusals"))

    def glance(self, token: str) -> Glance:
        return glance(self._state, self.member_with(token))

    def member_with(self, token: str) -> str:
        return access.authenticate(self._state.record, token, self._services.now())

    def latest_token(self, token: str, device: DeviceId | None) -> str:
        return access.latest_token(self._state.record, token, device.secret if device else None)

    async def admit(self, hello: Hello, cookie: str | None = None) -> str:
        """The token to connect with. A seat's new device is stored first, so that the others hear of it."""
        presented = self.latest_token(hello.token or "", hello.device)
        token = access.latest_token(self._state.record, presented, cookie)
        member = self._state.record.token_holder(keys.digest(token))
        if member and known_devices.is_known(member, hello.device):
            return token
        try:
            return await self.change(lambda tx: access.admit(tx, presented, hello.device, cookie))
        except Refusal as refusal:
            if refusal.reason[0] not in ("not-saved", "unconfirmed"):
                raise
            if member and not known_devices.has_somebody_to_tell(member):
                return token
            raise StoreError("a new device could not be stored") from None

    def connect(
        self, listener: Listener, member: str | None, timeline: bool = False, paged: bool = False
    ) -> None:
        if self.retired:
            listener.close(None)
            return
        self._listeners.add(listener, member, timeline, paged)
        self.phones.arrived(listener, member)
        self._presence.refresh(but=listener)
        self._welcome(listener, member)

    async def disconnect(self, listener: Listener, member: str | None) -> None:
        self.last_used = self._services.now()
        self._listeners.discard(listener)
        self.phones.left(listener)
        self.devices.left(listener, member)
        self._presence.refresh()
        await self.note_visit(member)
        await self.kept.note_attendance(member)

    async def note_visit(self, member: str | None) -> None:
        """Store when the host was last here, so that the wait to claim hosting survives a restart."""
        if member == self._state.record.host:
            with suppress(StoreError):
                await self._services.store.set_host_seen(self.id, self._services.now())

    async def join(
        self, name: str, password: str = "", account: str | None = None, playing: bool = True
    ) -> Ticket:
        token = keys.new_id()
        await self.change(lambda tx: membership.join(tx, name, password, token, account, playing))
        return Ticket(self.id, self.code, token)

    async def claim_seat(self, key: str, device: DeviceId | None = None, keep_others: bool = False) -> Ticket:
        token = await self.change(lambda tx: access.claim_seat(tx, key, device, keep_others))
        return Ticket(self.id, self.code, token)

    async def request_seat(
        self, name: str, password: str, device: DeviceId | None = None, has_host_key: bool = False
    ) -> PendingTicket:
        return await self.change(lambda tx: seat_requests.ask(tx, name, password, device, has_host_key))

    def snapshot(self) -> RoomSnapshot:
        """It changes with the room, so use it at once."""
        return RoomSnapshot(self._services, self._state)

    async def submit(
        self,
        listener: Listener | None,
        sender: str,
        command: Command,
        origin: str | None = None,
        voted_since: bool = False,
    ) -> Done:
        """Run any member's command. `sender` is the member's id, or their account if there is no listener."""

        def act(tx: RoomTransaction) -> Done:
            if listener:
                self._check_connected(listener)
                self.phones.check_command(listener, command)
            member = tx.record.member(sender) if listener else tx.record.account_holder(sender)
            if member is None:
                raise Refusal("no-member")
            tx.account = None if listener else sender
            done = handle_command(tx, member, command, origin, voted_since)
            tx.host_seen = listener is None and membership.shows_host_present(tx, member, command)
            if listener is None:
                membership.note_account_seen(tx, member)
            return done

        text = command.text if isinstance(command, Say) else ""
        return await self.change(act, f"{sender}/{command.id}", listener, text)

    async def ask(
        self, listener: Listener, member: str | None, query: Query, wanted: Callable[[], bool]
    ) -> None:
        """The query is dropped unless it is still `wanted` when its turn comes."""
        if member and isinstance(query, PreviewPost):
            self._services.previews[f"{self.id}/{member}"].spend()
        if isinstance(query, ReadCatchUp):
            self._services.catch_ups[f"{self.id}/{member}"].spend()
        async with self.share.reading():
            if not wanted():
                return
            if member and isinstance(query, PreviewPost):
                await parse_ahead(query.text)
            self._check_connected(listener)
            of_the_room = isinstance(query, ReadSetUp | ReadRecords | ReadPastGames)
            asker = self._member(member if of_the_room else self._listeners.reader(listener))
            try:
                listener.send(encode(await queries.answer(self._services.store, self._state, asker, query)))
            except StoreError:
                raise Refusal("not-saved") from None

    async def answer_account(self, account: str, query: Query) -> ServerMessage:
        if isinstance(query, ReadCatchUp):
            self._services.catch_ups[f"{self.id}/{account}"].spend()
        async with self.share.reading():
            asker = self._state.record.account_holder(account)
            return await queries.answer(self._services.store, self._state, asker, query)

    def retire(self, reason: str | None = None) -> None:
        """Stop serving. Unless there is a reason, clients connect again and find the room reloaded."""
        self.retired = True
        self._timekeeper.stop()
        for listener in list(self._listeners.members):
            self._listeners.close(listener, (reason,) if reason else None)

    def _member(self, member_id: str | None) -> Member | None:
        return self._state.record.member(member_id) if member_id else None

    def _check_connected(self, listener: Listener) -> None:
        if listener not in self._listeners.members:  # its seat was taken away while the message waited
            raise Refusal("unknown-seat")

    def _welcome(self, listener: Listener, member_id: str | None) -> None:
        room, now = self._state, self._services.now()
        member = self._member(self._listeners.reader(listener))
        game, lengths = room.game.view_once(member.seat if member else None) if room.game else None, None
        if game and listener in self._listeners.paged:
            game, lengths = with_first_page(game)
        elif game and room.game:
            game = room.game.whole_history.encoded_in(game)
        chat, threads = list(room.chat), room.threads.summary(member)
        may_post = open_channels(room.game_state, member, room.record)
        welcome = Welcome(
            PROTOCOL,
            now,
            member_id,
            self._view,
            self._presence.current,
            game,
            chat,
            threads,
            may_post,
            lengths,
        )
        self._listeners.welcome(listener, welcome)
        self.phones.welcomed(listener, member_id)

    async def change(
        self, act: Action[T], key: str | None = None, reply_to: Listener | None = None, post: str = ""
    ) -> T:
        """The only way to change a room. `act` must check who asks. The log takes each `key` once.

        The result of `act` is returned, and is also sent to `reply_to`, after the update.
        """
        async with self._queue:
            if self.share.is_spent():
                await self.share.turn()
            if post:
                await parse_ahead(post)
            if self.retired:
                raise Refusal("not-saved")
            tx = RoomTransaction(self._services, self._state, self._presence.current)
            try:
                result, entry = await self._decide(tx, act, key)
                if entry is None:
                    return result
                await self._services.store.append(entry)
            except DuplicateCommand:
                raise Refusal("repeated") from None
            except (StaleWrite, UnconfirmedCommit) as error:
                self.retire()  # memory may differ from the store, so clients reconnect and the room reloads
                raise Refusal("not-saved" if isinstance(error, StaleWrite) else "unconfirmed") from None
            except StoreError as error:
                log.error("A move could not be saved: %s.", error)
                raise Refusal("not-saved") from None
            tx.host_seen |= tx.record.host != self._state.record.host
            tx.apply(entry)
            if entry.charge:
                self.storage.committed(entry.charge)
            self._tell(tx, reply_to, result)
        if tx.host_seen:
            await self.note_visit(tx.record.host)
        return result

    async def _decide(
        self, tx: RoomTransaction, act: Action[T], key: str | None
    ) -> tuple[T, LogEntry | None]:
        """There is no entry if nothing has changed."""
        try:
            result = act(tx)
            if tx.edited:
                phones.follow_changes(tx)
            if tx.edited and tx.record.in_game and tx.game.all(SEES_ALL):
                sidelines.keep_from_the_living(tx)
            if tx.edited and (view := room_view(tx.room, tx.record, self._services.public_url)) != self._view:
                tx.view = view
            if not (key or tx.edited or tx.events or tx.posts or tx.values):
                return result, None
            if tx.posts:  # indexing a long post takes as long as reading it did
                await take_turn()
            return result, await self.storage.admit(tx, tx.log_entry(key))
        except StoreError:
            raise
        except Refusal:
            # A command is often illegal the second time, but its sender must hear that it was carried out.
            if key and await self._services.store.has_command(self.id, key):
                raise DuplicateCommand from None
            raise
        except Exception as error:
            report_fault(f"Room {self.code} dropped a move because of a fault", error)
            raise Refusal("server-fault") from None

    def _tell(self, tx: RoomTransaction, sender: Listener | None, reply: object) -> None:
        if DELETED in tx.values:
            if sender:
                sender.send(encode(reply))
            self.retire("room-deleted")
            return
        self.last_used, self._view = tx.now, tx.view or self._view
        turns_over = self.phones.review(tx)
        self._listeners.update(tx)
        for member in tx.reseated:
            for listener in self._listeners.of(member):
                self._welcome(listener, member)
        if sender:
            sender.send(encode(reply))
        self.phones.tell(turns_over)
        for member, reason in tx.disconnects.items():
            for listener in self._listeners.of(member):
                self._listeners.close(listener, self.devices.goodbye_reason(listener, member, reason))
        if tx.edited:
            self.devices.tell_of_ties()
        if tx.edited and not tx.record.people:
            self.retire("room-closed")
            return
        if tx.host_seen:
            self._state.host_seen = tx.now
        if tx.edited or tx.host_seen:
            self._presence.refresh()
        if not self.retired:  # it may have been retired during the commit
            self._timekeeper.review(tx.record, self._state.game)
