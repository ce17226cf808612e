"""A room apart from its game and its chat, as it is stored."""

from msgspec import Struct, json

from moonmoot.engine.events import Options
from moonmoot.engine.facts import Refusal
from moonmoot.engine.ruleset import AnyRules
from moonmoot.protocol.messages import PastGame
from moonmoot.rules import rules_named


def resolve_rules(rules_id: str, options: Options) -> AnyRules:
    """The definition that a room plays: a game's options may choose among its parts, such as its pace."""
    return rules_named(rules_id).for_options(options)


class SeatRequest(Struct):
    token: str
    """The digest of the token that the asking device holds."""
    number: str
    expires: int
    approved_by: list[str] = []


class FormerToken(Struct, frozen=True):
    """The digest of a token that lost its seat to a request, and can still take it back."""

    token: str
    approver: str
    expires: int


class Member(Struct):
    id: str
    name: str
    token: str | None
    """The digest of their token. A bot has none."""
    playing: bool = True
    house: int | None = None
    seat: str | None = None
    seen: str | None = None
    wins: int = 0
    games: int = 0
    seat_key: str | None = None
    """A digest, like the token."""
    seat_key_expires: int = 0
    account: str | None = None
    """Who they are to a front end that needs no token, such as `discord:1234`."""
    request: SeatRequest | None = None
    former: FormerToken | None = None

    @property
    def bot(self) -> bool:
        return self.token is None

    def take_seat(self, seat: str) -> None:
        self.seat = self.seen = seat
        self.seat_key = None  # one that a host made earlier would now open the seat's secrets


class Record(Struct):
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
    """For each game that has been set up here."""
    games: int = 0
    game: str | None = None
    stand_ins: list[str] = []
    houses: dict[str, int] = {}
    replay: str | None = None
    past_games: list[PastGame] = []
    departed: dict[str, str] = {}
    """Why each recently retired token no longer works, by its digest."""

    def copy(self) -> "Record":
        """A deep one, by way of its stored form, which is many times quicker than `deepcopy`."""
        return json.decode(json.encode(self), type=Record)

    @property
    def game_rules(self) -> AnyRules:
        return resolve_rules(self.rules, self.options.get(self.rules, {}))

    @property
    def in_game(self) -> bool:
        return self.game not in (None, self.replay)

    @property
    def places(self) -> int | None:
        """How many can sign up for a game by post before the waiting list begins."""
        rules = self.game_rules
        most = rules.guide.most
        return min(self.most_players or most, most) if rules.pace.waiting_list else None

    @property
    def capacity(self) -> int:
        return self.places or self.game_rules.guide.most

    @property
    def players(self) -> list[Member]:
        return [member for member in self.members if member.playing][: self.capacity]

    @property
    def bot_seats(self) -> list[str]:
        return [member.seat for member in self.members if member.bot and member.seat] + self.stand_ins

    @property
    def people(self) -> list[Member]:
        return [member for member in self.members if not member.bot]

    @property
    def public_options(self) -> dict[str, Options]:
        return {game: resolve_rules(game, kept).public_options(kept) for game, kept in self.options.items()}

    def member(self, member_id: str) -> Member:
        for member in self.members:
            if member.id == member_id:
                return member
        raise Refusal("no-member")

    def free_house(self) -> int | None:
        taken = {member.house for member in self.members}
        return next((door for door in range(1, self.game_rules.guide.houses + 1) if door not in taken), None)

    def stop_moderating(self) -> None:
        """What the moderator fixed in secret goes too, or a player would know the deal."""
        self.moderating = False
        self.options = self.public_options
