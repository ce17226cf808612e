"""Manor's set-up: its options, its theme, and what a moderator may fix."""

from functools import cache
from typing import Annotated, Literal, TypeAlias
from zoneinfo import available_timezones

from msgspec import Meta, Struct

from moonmoot.engine.events import Wording
from moonmoot.rules.many_nights.period import Settings

HOUR = 3600
zones = cache(available_timezones)

Length: TypeAlias = Annotated[int, Meta(ge=5, le=14 * 24 * HOUR)]
Name: TypeAlias = Annotated[str, Meta(max_length=48)]
CategoryId: TypeAlias = Annotated[Name, Meta(extra={"id-of": "categories"})]
CardId: TypeAlias = Annotated[Name, Meta(extra={"id-of": "cards"})]
RoleId: TypeAlias = Annotated[Name, Meta(extra={"id-of": "roles"})]
_FEW = Meta(max_length=64)


class Theme(Struct, frozen=True, forbid_unknown_fields=True):
    """New names, as plain text. Categories, cards and roles are keyed by their ids."""

    place: Name | None = None
    narrator: Name | None = None
    categories: Annotated[dict[CategoryId, Name], _FEW] = {}
    cards: Annotated[dict[CardId, Name], _FEW] = {}
    roles: Annotated[dict[RoleId, Name], _FEW] = {}

    def names(self) -> dict[str, dict[str, str]]:
        """By the catalogue's table, and then by id."""
        own = {key: name for key in ("place", "narrator") if (name := getattr(self, key)) is not None}
        return {"theme": own, "categories": self.categories, "cards": self.cards, "roles": self.roles}

    def wording(self) -> Wording:
        tables = self.names().items()
        return {f"{table}.{key}.name": name.strip() for table, names in tables for key, name in names.items()}


class ManorOptions(Settings, frozen=True):
    night_seconds: Length = 12 * HOUR
    stalemate: Annotated[int, Meta(ge=1, le=50)] = 8
    resolve: Literal["auto", "host"] = "host"
    review_seconds: Length | None = None
    """How long dawn waits for the moderator; by default a twelfth of the night, and at least a minute."""
    day_seconds: Length = 36 * HOUR
    shortest_day: Annotated[int, Meta(ge=0, le=14 * 24 * HOUR)] | None = None
    """In seconds; by default a third of the day."""
    twilight: Name | None = None
    """A time of day in `zone`, such as `20:00`, at which every day ends."""
    zone: Annotated[Name, Meta(extra={"one-of": zones})] = "UTC"
    majority_ends_day: bool = True
    tie: Literal["random", "none"] = "random"
    missed_kill: Literal["random", "none"] = "random"
    tell_killer: bool = False
    wolves: Annotated[int, Meta(ge=2, le=13)] | None = None
    theme: Theme = Theme()
    ties: Annotated[dict[CardId, RoleId], _FEW] = {}
    """Secret: the role that a card carries."""
    in_play: Annotated[tuple[CardId, ...], _FEW] = ()
    """Secret: the cards that may be dealt, if not all."""

    def wolves_among(self, players: int) -> int:
        return self.wolves or (2 if players < 14 else 3 if players < 24 else 4)
