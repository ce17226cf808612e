"""How a rule set describes itself to front ends, so that they need no rules of their own."""

from typing import TypeAlias

from msgspec import Struct

from moonmoot.engine.facts import Fact

Setting: TypeAlias = str | int | bool


class RoleCard(Struct, frozen=True):
    id: str
    team: str
    icon: str
    wakes: bool
    most: int | None = 1
    """How many copies a deck may hold, if there is a limit."""
    bundle: int = 1
    """How many copies come and go together."""


class Wildcard(Struct, frozen=True):
    """An entry for a deck that is dealt as one of its team's roles. Its words are under `roles`."""

    id: str
    team: str
    icon: str


class FaceCard(Struct, frozen=True):
    """A card that is not a role, but carries one."""

    id: str
    category: str
    icon: str


class Dial(Struct, frozen=True):
    """An option that the lobby offers as a row of values."""

    option: str
    values: tuple[Setting, ...]


class Practice(Struct, frozen=True):
    """The table at which one person learns the game among bots."""

    players: int
    options: dict[str, Setting]


class Guide(Struct, frozen=True):
    id: str
    board: str
    """Which family of screens draws this game."""
    fewest: int
    most: int
    roles: tuple[RoleCard, ...]
    """In the order of the cheat sheet."""
    dials: tuple[Dial, ...]
    practice: Practice
    presets: tuple[str, ...] = ()
    """Values for the option `preset`. A game that has them also takes a `deck` of the host's own."""
    wildcards: tuple[Wildcard, ...] = ()
    cards: tuple[FaceCard, ...] = ()
    takes_moderator: bool = False
    by_post: bool = False
    """Played over days: there is a waiting list, and posts are long, in Markdown, and can carry a vote."""
    houses: int = 0
    """How many doors there are to claim, if houses give the seat order."""
    side_teams: tuple[str, ...] = ()
    """Those that can win only beside another team, and so have no bearing on balance."""


class Fault(Struct, frozen=True):
    """Something wrong in a set of options. It may tell a secret, and is only for whoever wrote them."""

    place: tuple[str, ...]
    """The keys that lead to it."""
    reason: Fact


class Plan(Struct, frozen=True):
    """What a table of some size would play with some options. All of it is public."""

    deck: tuple[str, ...]
    cards_needed: int
    problems: tuple[Fact, ...] = ()
    """Why it cannot be played."""
    warnings: tuple[Fact, ...] = ()
    notes: tuple[Fact, ...] = ()
