"""A room's members and settings. These structs are stored, so their field names must not change."""

from msgspec import Struct, json

from moonmoot.bots.policy import Strength
from moonmoot.engine.events import MODERATOR, Options
from moonmoot.engine.facts import Refusal
from moonmoot.engine.ruleset import AnyRules
from moonmoot.engine.state import State
from moonmoot.protocol.faces import Face
from moonmoot.protocol.posts import PostRef
from moonmoot.protocol.room_view import KeptGroup, PastGame, Voice
from moonmoot.rooms.state.subscriptions import Notifying
from moonmoot.rules import rules_named, rules_of

_NO_FACE = Face("", "white")
"""What a member from before there were faces has, until their room is loaded."""


class Device(Struct, frozen=True):
    digest: str
    """The digest of its secret, or empty if it gave none."""
    name: str
    since: int
    number: int = 0


class SeatRequest(Struct):
    token: str
    """The digest of the token that the asking device holds."""
    number: str
    expires: int
    approved_by: list[str] = []
    device: Device = Device("", "", 0)


class FormerToken(Struct, frozen=True):
    """The digest of a token that lost its seat to a request, and can still take it back."""

    token: str
    approver: str
    expires: int


class Prods(Struct, frozen=True):
    """How often one member has prodded another in the current game, and when they last did."""

    count: int
    at: int
    phase: int


class VoteQuestion(Struct, frozen=True):
    """A post whose author was asked about a vote in it. It holds for one phase of one game, in one seat."""

    game: int
    phase: int
    seat: str
    post: PostRef


class Member(Struct):
    id: str
    name: str
    token: str | None
    """The digest of their token. A bot has none."""
    playing: bool = True
    house: int | None = None
    seat: str | None = None
    seen: str | None = None
    """The seat whose secrets they have seen in the current game."""
    wins: int = 0
    games: int = 0
    seat_key: str | None = None
    """The digest of a key that moves their seat to another device."""
    seat_key_expires: int = 0
    seat_key_by: str | None = None
    """The name of the host who made that key, unless the member made it."""
    link: str | None = None
    """The digest of a link that works once, and has not been opened."""
    let_in_by: str | None = None
    """The name of whoever let their device in, or made its key or link, if that was somebody else."""
    doubted_until: int = 0
    """If they were let in, until when the seat may yet prove to be in the wrong hands."""
    devices: list[Device] = []
    devices_seen: int = 0
    account: str | None = None
    """Their identity in a front end that uses no token, such as `discord:1234`."""
    account_seen: int | None = None
    """When they last did something public by that account, to the minute."""
    tie: Device | None = None
    """Set if they joined in a browser and added the account later. It then counts as one of their devices."""
    tie_key: str | None = None
    """The digest of a key with which an account can tie itself."""
    tie_key_expires: int = 0
    request: SeatRequest | None = None
    former: FormerToken | None = None
    face: Face = _NO_FACE
    reading: bool = False
    nicknames: list[str] = []
    question: VoteQuestion | None = None
    prods: dict[str, Prods] = {}
    """By the member who sent them. A moderator's could tell a playing host who had given no order."""
    last_here: int = 0
    """In a kept room, about when they were last connected, or last finished a game."""
    absent: bool = False
    carrier: str | None = None
    """If they have no phone, the member whose phone they share. Nobody then holds their token."""
    open_prods: int = 0
    """How many of all their prods could have been prompted by nothing secret, and so may be notified."""
    notifications: Notifying | None = None
    sees_all: bool = False
    """They are dead in the current game, and have chosen to see everything."""

    @property
    def bot(self) -> bool:
        return self.token is None

    @property
    def joined_by_account(self) -> bool:
        return self.account is not None and self.tie is None

    def may_be_here_unseen(self, rules: AnyRules) -> bool:
        """Whether they could be playing by their account, which has no socket to show it."""
        return self.joined_by_account or (self.tie is not None and not rules.needs_screen)

    def untie(self) -> None:
        if self.tie:
            self.account = self.account_seen = self.tie = None

    def take_seat(self, seat: str) -> None:
        self.seat = self.seen = seat
        self.void_keys()  # one that the host made earlier would now reveal the seat's secrets

    def void_keys(self) -> None:
        self.seat_key = self.seat_key_by = self.link = self.tie_key = None


class RoomRecord(Struct):
    rules: str
    host: str = ""
    members: list[Member] = []
    joined: int = 0
    """How many have ever joined, so that no member's id is used twice."""
    moderating: bool = False
    locked: bool = False
    password: str | None = None
    most_players: int | None = None
    narrator: str | None = None
    options: dict[str, Options] = {}
    """The options last set for each rule set."""
    games: int = 0
    game: str | None = None
    stand_ins: list[str] = []
    houses: dict[str, int] = {}
    faces: dict[str, Face] = {}
    """By seat, in the current game."""
    replay: str | None = None
    past_games: list[PastGame] = []
    departed: dict[str, str] = {}
    """Why each recently retired token no longer works, by its digest."""
    opener: str = ""
    """The address, as a digest, or the account that opened the room."""
    all_seeing_devices: list[str] = []
    """The digests of the devices on which anybody has seen everything in the current game."""
    bot_strength: Strength = "fair"
    group: KeptGroup | None = None
    apart: bool = False
    call: str | None = None
    voice: Voice = "warm"

    def copy(self) -> "RoomRecord":
        """A deep copy. Encoding and decoding is many times faster than `deepcopy`."""
        return json.decode(json.encode(self), type=RoomRecord)

    @property
    def next_rules(self) -> AnyRules:
        return rules_named(self.rules, self.options.get(self.rules, {}))

    def current_rules(self, state: State | None) -> AnyRules:
        """The rules of the game in progress, or if there is none, of the next game."""
        return rules_of(state) if state and not state.ending else self.next_rules

    @property
    def in_game(self) -> bool:
        return self.game not in (None, self.replay)

    @property
    def places(self) -> int | None:
        """How many can sign up before the waiting list begins, if the game has one."""
        rules = self.next_rules
        most = rules.guide.most
        return min(self.most_players or most, most) if rules.pace.waiting_list else None

    @property
    def capacity(self) -> int:
        return self.places or self.next_rules.guide.most

    @property
    def players(self) -> list[Member]:
        return [member for member in self.members if member.playing and not member.absent][: self.capacity]

    @property
    def bot_seats(self) -> list[str]:
        return [member.seat for member in self.members if member.bot and member.seat] + self.stand_ins

    @property
    def people(self) -> list[Member]:
        """Those who have a device or an account of their own."""
        return [member for member in self.members if not (member.bot or member.carrier)]

    @property
    def public_options(self) -> dict[str, Options]:
        return {game: rules_named(game, kept).public_options(kept) for game, kept in self.options.items()}

    def member(self, member_id: str) -> Member:
        for member in self.members:
            if member.id == member_id:
                return member
        raise Refusal("no-member")

    def token_holder(self, digest: str) -> Member | None:
        return next((member for member in self.members if member.token == digest), None)

    def moderates(self, member: Member) -> bool:
        """Whether they are the moderator of a game that is going on, and so know every secret already."""
        return self.in_game and member.seat == MODERATOR

    def passengers(self, carrier: Member) -> list[Member]:
        """The players of the current game who share this member's phone."""
        return [member for member in self.members if member.carrier == carrier.id and member.seat]

    def opens_a_seat(self, member: Member) -> bool:
        """Whether their device can see the secrets of any seat: their own, or that of a passenger."""
        return bool(member.seat or self.passengers(member))

    def void_issued_keys(self) -> None:
        """Ends every key and link that a host may have kept."""
        for member in self.members:
            if member.seat_key_by or member.let_in_by:
                member.void_keys()

    def account_holder(self, account: str) -> Member | None:
        return next((member for member in self.members if member.account == account), None)

    def free_house(self) -> int | None:
        taken = {member.house for member in self.members}
        return next((door for door in range(1, self.next_rules.guide.houses + 1) if door not in taken), None)

    def approvers(self, member: Member) -> tuple[list[Member], int]:
        """Who may approve a request for this member's seat, and how many of them must.

        A seat in a game needs its moderator, or else two players, so that no one player can take it.
        """
        others = [
            it
            for it in self.people
            if not (it.sees_all and self.in_game) and it.id != member.id and self.is_trusted(it)
        ]
        if not (self.in_game and (self.opens_a_seat(member) or member.id == self.host)):
            leaders = [it for it in others if it.id == self.host or self.moderates(it)]
            return leaders or others, 1
        if any(it.id == self.host and self.moderates(it) for it in others):
            return [self.member(self.host)], 1
        players = [it for it in others if self.opens_a_seat(it) or it.id == self.host]
        # Somebody who is locked out too, or who has no browser, can't be waited for.
        able = [it for it in players if not it.request and (it.devices or not it.account)]
        if [it.id for it in able] == [self.host]:
            return able, 1
        return players, 2 if len(players) > 1 else 1

    def is_trusted(self, member: Member) -> bool:
        """Whether they may take over hosting, or let a device into a seat.

        A kept room stands empty for days. A stranger who guessed its code must not be able to make it theirs.
        """
        leads = member.id == self.host or self.is_keeper(member.id)
        return not (self.group and self.replay) or leads or bool(member.games or member.seat)

    def welcome_back(self, member: Member, now: int) -> None:
        if member.absent and len(self.players) == self.capacity:  # they go last, and push nobody out
            self.members.remove(member)
            self.members.append(member)
        member.last_here, member.absent = now, False

    def kept_group(self) -> KeptGroup:
        if self.group is None:
            raise Refusal("not-kept")
        return self.group

    def is_keeper(self, member_id: str) -> bool:
        return self.group is not None and self.group.keeper == member_id

    def stop_moderating(self) -> None:
        """Also erases the secret options, because a host who plays must not know the deal."""
        if self.moderating:
            self.void_issued_keys()
        self.moderating = False
        self.options = {it: rules_named(it).unmoderated_options(kept) for it, kept in self.options.items()}
