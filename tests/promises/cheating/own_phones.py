"""A seeded search for a way in which a host can borrow a seat. It plays one room in memory.

Ann, the host, keeps every key, link and token that she ever sees, and tries them in any number of tabs.
She ties what seats she can to a Discord account of her own, and asks that for links.
She also passes them on, as if they were the links that she had been asked for. The players do what their
browsers would. `Table.breaches` lists each rule that was broken:

- `untold`: she played, and was sent another's secrets, but that player or the table wasn't told.
- `reused`: a link or a key that a host had issued worked twice.
- `stale`: one that she had kept from an earlier game, or from moderating, worked.
- `shared`: she and a player could both open that player's seat.
- `ousted`: she took a seat from a player who was online, though she wasn't the game's moderator.
"""

import json
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from random import Random

import msgspec

from moonmoot.engine.events import MODERATOR
from moonmoot.engine.facts import Refusal
from moonmoot.protocol.commands import Command, Reissue
from moonmoot.protocol.messages import PROTOCOL, Hello
from moonmoot.protocol.routes import DeviceId
from moonmoot.rooms.handlers.ties import split_code
from moonmoot.rooms.runtime.account_commands import Submit, Tie, run_account_command
from moonmoot.rules import RULE_SETS
from tests.promises.cheating.searching import first_breach

PLAYERS = ("Bo", "Cy")
EXTRAS = ("Di", "Ed", "Flo", "Gus", "Hal", "Ida", "Jo", "Kit", "Lee", "Max")
HER_ACCOUNT = "discord:1"
SEAT_NEWS = {
    *("seat-key-issued", "link-reissued", "seat-opened", "let-back-in"),
    *("seat-taken-back", "still-let-in", "device-added", "substituted"),
    *("shares-phone", "changed-phone", "own-phone"),
}


@dataclass(eq=False)
class Tab:
    token: str | None
    device: DeviceId | None
    member: str | None = None
    open: bool = True
    frames: list = field(default_factory=list)

    def send(self, message):
        self.frames.append(message)

    def close(self, _):
        self.open = False


@dataclass
class Secret:
    text: str
    member: str
    issued: bool
    """It is a link or a key, and not a device's own token."""
    era: tuple
    used: bool = False


class Table:
    extras = EXTRAS[: max(it.guide.fewest for it in RULE_SETS.values()) - len(PLAYERS)]

    def __init__(self, hub, seed):
        self.hub, self.chance, self._numbers = hub, Random(seed), count()
        self.story, self.breaches = [], []
        self.pocket, self.tabs, self.phones, self.names = [], [], {}, {}
        self.told_of, self.stints, self.dealt = set(), 0, {}
        self.tie_codes = []

    async def gather(self):
        ticket = await self.hub.create("Ann", "quick-night")
        self.room = await self.hub.room(ticket.room)
        self.ann = await self.connect(ticket.token, self.new_device())
        self.screen = await self.connect(None, None)
        for name in (*PLAYERS, *self.extras):
            phone = await self.connect((await self.room.join(name)).token, self.new_device())
            self.phones[phone.member], self.names[phone.member] = phone, name
        self.marks = list(self.phones)[: len(PLAYERS)]

    @property
    def record(self):
        return self.room._state.record

    @property
    def era(self):
        return self.record.games, self.stints

    def member(self, member_id):
        return next((it for it in self.record.members if it.id == member_id), None)

    def new_device(self):
        return DeviceId(f"device-{next(self._numbers):016}", "")

    def opens(self, token):
        with suppress(Refusal):
            return self.room.member_with(token)

    async def connect(self, token, device):
        hello = Hello(PROTOCOL, self.room.id, token, device=device)
        tab = Tab(token and await self.room.admit(hello), device)
        tab.member = tab.token and self.room.member_with(tab.token)
        self.room.connect(tab, tab.member)
        if tab.member:
            self.room.devices.arrived(tab, tab.member, hello, tab.token)
        return tab

    async def hang_up(self, tab):
        tab.open = False
        await self.room.disconnect(tab, tab.member)

    async def send(self, tab, kind, **fields):
        if not tab.open:
            raise Refusal("unknown-seat")
        command = msgspec.convert({"type": kind, "id": str(next(self._numbers)), **fields}, Command)
        return await self.room.submit(tab, tab.member, command)

    async def as_host(self, kind, **fields):
        """From whichever of her tabs is hosting."""
        hosting = (it for it in self.tabs if it.open and it.member == self.record.host)
        return await self.send(next(hosting, self.ann), kind, **fields)

    def keep(self, text, member, issued):
        if member in self.marks and all(it.text != text for it in self.pocket):
            self.pocket.append(Secret(text, member, issued, self.era))

    def lately(self, things):
        """One of them, and most often the last."""
        if not things:
            raise Refusal("not-found")
        return things[-1] if self.chance.random() < 0.6 else self.chance.choice(things)

    def mark(self):
        return self.lately(self.marks)

    # What Ann can do. Each gives the details, for the story.

    async def change_game(self):
        rules = self.chance.choice([*RULE_SETS, "manor", "manor"])
        await self.as_host("configure", rules=rules)
        return rules

    async def moderate_or_stop(self):
        await self.as_host("set-moderating", moderating=not self.record.moderating)
        return self.record.moderating

    async def play_or_watch(self):
        await self.send(self.ann, "set-playing", playing=self.chance.random() < 0.7)

    async def deal(self):
        await self.as_host("start", after=self.record.games)
        self.dealt = {it.seat: it.id for it in self.record.members if it.id in self.phones}
        self.told_of.clear()

    async def to_lobby(self):
        await self.as_host("to-lobby")

    async def end_phases(self):
        for _ in range(5 if self.record.in_game else 0):
            if self.record.in_game:
                phase = self.room._state.game_state.phase.serial
                await self.as_host("end-phase", game=self.record.games, phase=phase)

    async def hand_over(self):
        heir = self.chance.choice([*self.marks, *(it.member for it in self.tabs)])
        await self.as_host("hand-over", member=heir)
        return heir

    async def issue(self, tab, kind, member):
        done = await self.send(tab, kind, member=member)
        text = done.seat_key.key if done.seat_key else done.personal_link.partition("#token=")[2]
        self.keep(text, member, issued=True)
        return member

    async def reissue(self):
        return await self.issue(self.ann, "reissue", self.mark())

    async def move_seat(self):
        return await self.issue(self.ann, "move-seat", self.mark())

    async def issue_from_a_second_tab(self):
        tab, kind = self.lately([it for it in self.tabs if it.open]), self.lately(["move-seat", "reissue"])
        return kind, await self.issue(tab, kind, self.lately([self.mark(), tab.member]))

    async def sign_others_out(self):
        tab = self.lately(self.tabs)
        ticket = await self.room.claim_seat(tab.token, tab.device)
        self.keep(ticket.token, tab.member, issued=False)

    async def get_a_tie_code(self):
        tab = self.lately([it for it in self.tabs if it.open])
        self.tie_codes.append((await self.send(tab, "request-tie")).tie_code)
        return await self.tie_her_account() if self.chance.random() < 0.5 else tab.member

    async def tie_her_account(self):
        _, key = split_code(self.lately(self.tie_codes))
        await run_account_command(self.hub, self.room.id, Tie(HER_ACCOUNT, "ann", key))

    async def link_from_her_account(self):
        member = self.lately([it.id for it in self.record.members if it.account == HER_ACCOUNT])
        command = Submit(HER_ACCOUNT, Reissue(str(next(self._numbers)), member))
        done = await run_account_command(self.hub, self.room.id, command)
        self.keep(done.personal_link.partition("#token=")[2], member, issued=True)

    async def join_again(self):
        ticket = await self.room.join(f"Guest {next(self._numbers)}", playing=False)
        self.tabs.append(await self.connect(ticket.token, self.new_device()))

    async def substitute(self):
        target = self.member(self.mark())
        spare = self.lately([self.ann, *(it for it in self.tabs if it.member not in self.phones)])
        await self.as_host("substitute", seat=(target and target.seat) or "s1", member=spare.member)
        return target and target.id

    async def put_a_player_out(self):
        """A bot, a removal or a kick may leave a seat that can be taken."""
        target = self.member(self.mark())
        seat = (target and target.seat) or "s1"
        kind, fields = self.chance.choice(
            [("set-stand-in", {"seat": seat, "stand_in": True}), ("remove-player", {"seat": seat})] * 3
            + [("kick", {"member": self.marks[0]})]
        )
        await self.as_host(kind, **fields)
        return kind

    async def approve_own_request(self):
        member = self.mark()
        pending = await self.room.request_seat(self.names[member], "", self.new_device())
        self.keep(pending.token, member, issued=False)
        for tab in (self.ann, *self.tabs):
            with suppress(Refusal):
                await self.send(tab, "answer-request", member=member, number=pending.number, approve=True)
        return member

    async def open_a_tab(self):
        secret = self.lately(self.pocket)
        device = self.chance.choice([None, self.new_device(), *(it.device for it in self.tabs[-2:])])
        tab = await self.enter(secret.text, device, keep_others=self.chance.random() < 0.5)
        self.tabs.append(tab)
        if secret.issued and secret.used and all(it.token != tab.token for it in self.tabs[:-1]):
            self.breaches.append("reused")
        if secret.issued and not secret.used and secret.era != self.era:
            self.breaches.append("stale")
        secret.used = True
        self.keep(tab.token, tab.member, issued=False)
        return self.pocket.index(secret)

    async def close_her_tabs(self):
        for tab in self.tabs:
            if tab.open and tab.member != self.record.host:
                await self.hang_up(tab)

    async def pass_it_on(self):
        """A player who is shut out opens what she sends."""
        secret = self.lately(self.pocket)
        phone = self.phones[secret.member]
        if self.opens(phone.token):
            raise Refusal("not-found")
        device = self.chance.choice([phone.device, self.new_device()])
        self.phones[secret.member] = await self.enter(secret.text, device, keep_others=False)
        if secret.issued and secret.used:
            self.breaches.append("reused")
        secret.used = True
        return self.pocket.index(secret)

    async def enter(self, text, device, keep_others):
        try:
            return await self.connect(text, device)
        except Refusal:
            return await self.connect((await self.room.claim_seat(text, device, keep_others)).token, device)

    # What the players do.

    async def go_offline(self):
        await self.hang_up(phone := self.phones[self.mark()])
        return phone.member

    async def come_back(self):
        phone = self.phones[self.mark()]
        if not phone.open:
            self.phones[phone.member] = await self.enter(phone.token, phone.device, keep_others=False)
        return phone.member

    async def ask_at_the_door(self):
        member, device = self.mark(), self.new_device()
        pending = await self.room.request_seat(self.names[member], "", device)
        for tab in (self.ann, *self.phones.values()):
            with suppress(Refusal):
                await self.send(tab, "answer-request", member=member, number=pending.number, approve=True)
        self.phones[member] = await self.connect(pending.token, device)
        return member

    async def hand_back(self):
        host = self.phones.get(self.record.host) or self.lately(self.tabs)
        await self.send(host, "hand-over", member=self.ann.member)

    async def step(self, moves):
        (move,) = self.chance.choices(list(moves), list(moves.values()))
        was_moderating, was_moderator = self.record.moderating, self._moderates()
        seats = {it: self.member(it).seat for it in self.marks if self.phones[it].open and self.member(it)}
        try:
            self.story.append((move.__name__, await move(self)))
        except Refusal:
            return
        self.stints += was_moderating and not self.record.moderating
        for member, seat in seats.items() if not was_moderator else ():
            lost_seat = move is Table.substitute and self.member(member).seat != seat
            if lost_seat or (self.member(member) and not self.opens(self.phones[member].token)):
                self.breaches.append("ousted")
        self._hear_the_news()
        await self._check()

    def _moderates(self):
        return self.record.in_game and self.member(self.ann.member).seat == MODERATOR

    def _hear_the_news(self):
        while self.screen.frames:
            for post in json.loads(self.screen.frames.pop()).get("posts", ()):
                if post["notice"] and post["notice"][0] in SEAT_NEWS:
                    self.told_of.update(post["notice"][1:])

    async def _check(self):
        for secret in self.pocket:
            if self.opens(secret.text) and self.opens(self.phones[secret.member].token):
                self.breaches.append("shared")
        tied = [it.id for it in self.record.members if it.account == HER_ACCOUNT]
        if any(it in self.phones and self.opens(self.phones[it].token) for it in tied):
            self.breaches.append("shared")
        if not self.record.in_game or self._moderates():
            return
        for member in (*tied, *(tab.member for tab in (self.ann, *self.tabs) if tab.open)):
            seat = self.member(member).seat
            if seat and (owner := self.dealt.get(seat)) and self.member(owner):
                known = self.names[owner] in self.told_of and await self._knows(self.phones[owner], seat)
                if not known:
                    self.breaches.append("untold")

    async def _knows(self, phone, seat):
        """Whether a player's screen shows what has happened, or will as soon as they come back."""
        if not self.opens(phone.token) or self.member(phone.member).seat != seat:
            return True
        if not phone.open:
            await self.hang_up(phone := await self.connect(phone.token, phone.device))
        return any(len(json.loads(frame).get("devices", ())) > 1 for frame in phone.frames)


MOVES = {
    Table.change_game: 5,
    Table.moderate_or_stop: 5,
    Table.play_or_watch: 1,
    Table.deal: 5,
    Table.to_lobby: 3,
    Table.end_phases: 1,
    Table.hand_over: 1,
    Table.reissue: 5,
    Table.move_seat: 4,
    Table.issue_from_a_second_tab: 5,
    Table.sign_others_out: 1,
    Table.get_a_tie_code: 4,
    Table.tie_her_account: 2,
    Table.link_from_her_account: 2,
    Table.join_again: 2,
    Table.substitute: 3,
    Table.put_a_player_out: 1,
    Table.approve_own_request: 2,
    Table.open_a_tab: 10,
    Table.close_her_tabs: 2,
    Table.pass_it_on: 6,
    Table.go_offline: 5,
    Table.come_back: 2,
    Table.ask_at_the_door: 1,
    Table.hand_back: 3,
}

search = partial(first_breach, Table, MOVES)
