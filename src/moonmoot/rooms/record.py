"""A room apart from its game and its chat, as it is stored."""

from msgspec import Struct

from moonmoot.engine.events import Options
from moonmoot.engine.facts import Refusal


class Member(Struct):
    id: str
    name: str
    token: str | None
    """The digest of their token. A bot has none."""
    playing: bool = True
    seat: str | None = None
    wins: int = 0
    games: int = 0
    seat_key: str | None = None
    """A digest, like the token."""
    seat_key_expires: int = 0

    @property
    def bot(self) -> bool:
        return self.token is None


class Record(Struct):
    rules: str
    host: str = ""
    members: list[Member] = []
    joined: int = 0
    """How many have ever joined, so that no member's id is used twice."""
    locked: bool = False
    narrator: str | None = None
    options: dict[str, Options] = {}
    """For each game that has been set up here."""
    games: int = 0
    game: str | None = None
    replay: str | None = None
    departed: dict[str, str] = {}
    """Why each recently retired token no longer works, by its digest."""

    @property
    def players(self) -> list[Member]:
        return [member for member in self.members if member.playing]

    @property
    def people(self) -> list[Member]:
        return [member for member in self.members if not member.bot]

    def member(self, member_id: str) -> Member:
        for member in self.members:
            if member.id == member_id:
                return member
        raise Refusal("no-member")
