"""Events record outcomes. They are stored as they are, and sent as they are to their audience."""

from typing import Any, Final, Literal, TypeAlias

from msgspec import Struct

from moonmoot.engine.ending import Ending, Scene
from moonmoot.engine.facts import Fact
from moonmoot.engine.prompts import Answer, Prompt

Audience: TypeAlias = Literal["everybody"] | tuple[str, ...]
EVERYBODY: Final = "everybody"
NOBODY: Final[tuple[str, ...]] = ()
MODERATOR: Final = "moderator"
"""The seat of a host who does not play. In a game that has one, every event is addressed to it."""

Wording: TypeAlias = dict[str, str]
"""Names of the host's own, as plain text, by the catalogue's keys that they replace."""
Value: TypeAlias = str | int | bool | tuple[str, ...]
"""What a mark can hold."""
Options: TypeAlias = dict[str, Any]
Sky: TypeAlias = Literal["dusk", "night", "day"]


class Player(Struct, frozen=True):
    seat: str
    name: str


class Phase(Struct, frozen=True):
    serial: int
    """Counts the game's phases from 1, so that a host's command can name the one it means."""
    name: str
    sky: Sky
    cue: Fact
    """What the narrator says as the phase opens."""
    quiet: bool = False
    """Room chat is closed."""
    day: int = 1
    step: int = 1
    steps: int = 1


class Clock(Struct, frozen=True):
    """A timed phase's clock, in milliseconds. While it is paused it has no `deadline`, only time `left`."""

    length: int
    deadline: int | None
    left: int | None = None
    earliest: int | None = None
    """Until then, only the deadline or the host can close the phase."""

    @property
    def due(self) -> int | None:
        """When the game next needs a `Tick`."""
        return None if self.deadline is None else min(self.deadline, self.earliest or self.deadline)


# Logs hold these by the million, and none is part of a cycle, so the garbage collector can leave them be.
class _Event(Struct, frozen=True, tag=str.lower, gc=False):
    pass


class Began(_Event, frozen=True):
    rules: str
    players: tuple[Player, ...]
    options: Options
    moderated: bool = False
    wording: Wording = {}


class Renamed(_Event, frozen=True):
    """A substitute takes a seat."""

    player: Player


class Opened(_Event, frozen=True):
    """A phase opens, and the prompts and answers of the one before are gone."""

    phase: Phase
    clock: Clock | None


class Timed(_Event, frozen=True):
    clock: Clock | None


class Asked(_Event, frozen=True):
    """A seat's prompt is set, or with none, taken away."""

    seat: str
    prompt: Prompt | None


class Answered(_Event, frozen=True):
    """A seat's standing answer is set, or with none, withdrawn."""

    seat: str
    answer: Answer | None


class Told(_Event, frozen=True):
    """A fact is told to one seat, or with none, announced."""

    seat: str | None
    fact: Fact
    phase: str
    day: int
    at: int
    """In milliseconds, on the same clock as deadlines and posts."""


class Marked(_Event, frozen=True):
    """A mark is set on a place, or with no value, removed."""

    mark: str
    place: str
    value: Value | None


class Noted(_Event, frozen=True):
    """A scene is kept for the replay."""

    scene: Scene


class Ended(_Event, frozen=True):
    ending: Ending


Event: TypeAlias = Began | Renamed | Opened | Timed | Asked | Answered | Told | Marked | Noted | Ended


class Addressed(Struct, frozen=True, array_like=True, gc=False):
    """An event and its audience. The audience is stored, and never sent."""

    to: Audience
    event: Event

    def reaches(self, seat: str | None) -> bool:
        """Whether this is for a seat, or with none, for a spectator."""
        return self.to == EVERYBODY or seat in self.to
