"""Keeps a room within the caps on storage. Every change passes through here just before its commit."""

from collections import Counter
from typing import NamedTuple

import msgspec

from moonmoot.engine.events import EVERYBODY
from moonmoot.engine.facts import Fact, Refusal
from moonmoot.engine.inputs import Arrange, Move, Schedule
from moonmoot.rooms.limits import MB, NO_PAYER
from moonmoot.rooms.services import Services
from moonmoot.rooms.state.faces import STORED_FACES
from moonmoot.rooms.state.record import Member, RoomRecord
from moonmoot.rooms.state.room_state import RoomState
from moonmoot.rooms.state.threads import ANYBODY
from moonmoot.rooms.state.transaction import STORED_SEATS, RoomTransaction
from moonmoot.rules.claims import is_claim
from moonmoot.rules.many_nights import facts
from moonmoot.store.interface import KEPT, Charge, LogEntry
from moonmoot.store.usage import size_of

WARNING_SHARE = 0.8
RESERVE_SHARE = 0.1
"""How far beyond a cap spare changes may go."""
SPARE_CHANGES = 30
"""At a cap, how many changes that the game doesn't need each member may make in a phase."""
MOST_HINTS = 1000
MOST_HINT_BYTES = 512 * 1024
"""A game's hints, stories and rewritten results are all sent in a welcome, so they have caps of their own."""
MOST_KEPT_IN_ALL = 20_000
"""A kept room holds its code for good, and there are only about 150,000 codes."""
_MOST_PAID_AHEAD = 64 * 1024
_HINTS = {facts.HINT.name, facts.STORY.name, facts.AMENDED_REWRITE.name}


class _Gauge(NamedTuple):
    name: str
    """The catalogue's refusals and notices begin with it."""
    used: int
    cap: int

    @property
    def is_full(self) -> bool:
        return self.used >= self.cap

    def refusal(self) -> Refusal:
        return Refusal(f"{self.name}-storage-full", str(self.cap // MB))


class RoomStorage:
    def __init__(self, services: Services, room: RoomState) -> None:
        self._services, self._room = services, room
        self._payers: dict[str, str] = {}
        """The address that each member last connected from."""
        self._credit: dict[str, int] = {}
        """Bytes that each payer was charged ahead, so that most votes write no charge and read no total."""
        self._moved: Counter[str] = Counter()
        """What each payer's moves have stored since the room was loaded. No more than that is paid ahead."""
        self._spare: Counter[str | None] = Counter()
        self._spare_phase = 0, 0
        self._game, self._steps_measured, self._log_size = "", 0, 0

    def connected(self, member: str | None, payer: str) -> None:
        if member:
            present = {it.id for it in self._room.record.members}
            self._payers = {key: it for key, it in self._payers.items() if key in present} | {member: payer}

    def payer_of(self, member: Member | None) -> str:
        """Whoever opened the room pays for its bots, its deadlines and its joins."""
        return (member and (member.account or self._payers.get(member.id))) or self._room.record.opener

    async def check_space(self, payer: str) -> None:
        """For text that is stored outside the room's log, such as a draft."""
        for gauge in await self._gauges(payer):
            if gauge.is_full:
                raise gauge.refusal()

    async def admit(self, tx: RoomTransaction, entry: LogEntry) -> LogEntry:
        """Refuses the change, or gives the entry to commit, with its charge and any warning."""
        payer, size, has_text = self.payer_of(tx.sender), size_of(entry), _has_text(tx)
        only_moves = not (has_text or tx.edited or tx.posts or tx.values)
        if only_moves and size <= self._credit.get(payer, 0):
            self._credit[payer] -= size
            return entry
        if tx.record.group and not self._room.record.group:
            await self._check_place_to_keep(payer)
            tx.values[KEPT] = payer.encode()
        gauges = await self._gauges(payer)
        if tx.events and not tx.game_cleared:
            gauges.append(_Gauge("game", self._measure_log(), self._services.caps.game))
        self._check(tx, gauges, has_text)
        if warning := self._warning(tx, gauges):
            tx.notice(*warning)
            entry = tx.log_entry(entry.command)
            size = size_of(entry)
        if entry.record:
            size += max(0, len(entry.record) - len(msgspec.json.encode(self._room.record)))
        ahead = 0
        if only_moves and not any(it.is_full for it in gauges):
            ahead = min(self._moved[payer], _MOST_PAID_AHEAD)
            self._moved[payer] += size + ahead
        entry.charge = Charge(payer, size + ahead, ahead)
        return entry

    def committed(self, charge: Charge) -> None:
        if charge.ahead:
            self._credit[charge.payer] = self._credit.get(charge.payer, 0) + charge.ahead

    def _check(self, tx: RoomTransaction, gauges: list[_Gauge], has_text: bool) -> None:
        if has_text:
            _check_hints(tx)
            if tx.sender:
                tx.count_as_post(tx.sender)
        if not (full := [it for it in gauges if it.is_full]):
            return
        self._credit.clear()
        by_itself = tx.events and not tx.sender  # a deadline, a bot, or a post that was scheduled earlier
        for gauge in full:
            if gauge.name != "game" and not by_itself and (has_text or _adds_content(tx)):
                raise gauge.refusal()
        if not (by_itself or _is_needed(tx)):
            self._spend_spare_change(tx, full)

    async def _gauges(self, payer: str) -> list[_Gauge]:
        used = await self._services.store.usage.total("room", self._room.id)
        return [_Gauge("room", used, self._services.caps.room), await _address_gauge(self._services, payer)]

    async def _check_place_to_keep(self, payer: str) -> None:
        caps, (own, in_all) = self._services.caps, await self._services.store.kept_rooms(payer)
        if in_all >= MOST_KEPT_IN_ALL or not caps.kept_rooms:
            raise Refusal("server-keeps-no-more")
        if own >= caps.kept_rooms:
            raise Refusal("too-many-kept", str(caps.kept_rooms))

    def _measure_log(self) -> int:
        if game := self._room.game:
            if game.id != self._game:
                self._game, self._steps_measured, self._log_size = game.id, 0, 0
            self._log_size += sum(map(len, game.steps[self._steps_measured :]))
            self._steps_measured = len(game.steps)
        return self._log_size

    def _spend_spare_change(self, tx: RoomTransaction, full: list[_Gauge]) -> None:
        """Each member has an allowance of their own, so that nobody can use up the others'."""
        for gauge in full:
            if gauge.used >= gauge.cap * (1 + RESERVE_SHARE):
                raise Refusal("storage-reserve-used")
        phase = tx.record.games, tx.state.phase.serial if tx.state else 0
        if phase != self._spare_phase:
            self._spare_phase, self._spare = phase, Counter()
        sender = tx.sender.id if tx.sender else None
        if self._spare[sender] >= SPARE_CHANGES:
            raise Refusal("storage-changes-used", str(SPARE_CHANGES))
        self._spare[sender] += 1

    def _warning(self, tx: RoomTransaction, gauges: list[_Gauge]) -> Fact | None:
        """A warning goes only with a change that everybody sees, or it would betray a secret one."""
        for gauge in gauges:
            if gauge.used < gauge.cap * WARNING_SHARE or not tx.record.people:
                continue
            notice: Fact = (f"{gauge.name}-storage-{'full' if gauge.is_full else 'low'}",)
            authors = [it.post.name for it in tx.posts if it.thread.reader == ANYBODY]
            if gauge.name == "address":  # it names somebody, so the change must be known to be theirs
                is_public = bool(tx.sender and (any(authors) or tx.game_cleared))
                notice += (tx.sender.name if tx.sender else "",)
            else:
                is_public = bool(authors or tx.view) or any(it.to == EVERYBODY for it in tx.events)
            if is_public and all(post.notice != notice for post in self._room.chat):
                return notice
        return None


async def check_space_for_room(services: Services, opener: str) -> None:
    if (gauge := await _address_gauge(services, opener)).is_full:
        raise gauge.refusal()


async def _address_gauge(services: Services, payer: str) -> _Gauge:
    used = 0 if payer == NO_PAYER else await services.store.usage.total("payer", payer)
    return _Gauge("address", used, services.caps.address)


def _has_text(tx: RoomTransaction) -> bool:
    """Whether the change stores words that somebody wrote. It then counts as a post."""
    given = tx.input
    if isinstance(given, Move) and given.answer.text:
        return True
    if isinstance(given, Schedule) and given.post:
        return True
    return bool(tx.posts) and any(it.post.text for it in tx.posts)


def _adds_content(tx: RoomTransaction) -> bool:
    """Whether the change stores anything else that a game in progress can do without."""
    before, given = tx.room.record, tx.input
    return (
        tx.record.games > before.games
        or (isinstance(given, Move) and is_claim(given.answer.action))
        or (isinstance(given, Arrange) and bool(given.seats))
        or any(
            value and not name.startswith((STORED_FACES, STORED_SEATS)) for name, value in tx.values.items()
        )
        or (tx.edited and _written_size(tx.record) > _written_size(before))
    )


def _written_size(record: RoomRecord) -> int:
    return len(
        msgspec.json.encode([record.options, [name for it in record.members for name in it.nicknames]])
    )


def _is_needed(tx: RoomTransaction) -> bool:
    """Whether the change moves the game towards its end. A game can have only so many of these."""
    before, after = tx.room.game_state, tx.state
    if len(tx.record.members) < len(tx.room.record.members):
        return True
    if before is None or after is None:
        return before is not after
    is_first_answer = len(after.answers) > len(before.answers)
    return is_first_answer or after.phase is not before.phase or after.ending is not before.ending


def _check_hints(tx: RoomTransaction) -> None:
    before, after = tx.room.game_state, tx.state
    if before and after and any(it.fact[0] in _HINTS for it in after.story[len(before.story) :]):
        hints = [it.fact for it in after.story if it.fact[0] in _HINTS]
        if len(hints) > MOST_HINTS or len(msgspec.json.encode(hints)) > MOST_HINT_BYTES:
            raise Refusal("too-many-hints", str(MOST_HINTS), str(MOST_HINT_BYTES // 1024))
