"""Events record what happened. The same bytes are stored, and sent to the event's audience."""

from typing import Any, Final, Literal, TypeAlias

from msgspec import Struct

from moonmoot.engine.ending import Ending, Scene
from moonmoot.engine.facts import Fact
from moonmoot.engine.guide import RoleCard
from moonmoot.engine.prompts import Answer, Prompt

Audience: TypeAlias = Literal["everybody"] | tuple[str, ...]
EVERYBODY: Final = "everybody"
NOBODY: Final[tuple[str, ...]] = ()
MODERATOR: Final = "moderator"
"""The seat of a host who does not play. In a game that has one, every event is addressed to it."""

Wording: TypeAlias = dict[str, str]
"""The host's own names for things, as plain text, keyed by the catalogue entries that they replace."""
Value: TypeAlias = str | int | bool | tuple[str, ...]
"""What a mark can hold."""
Options: TypeAlias = dict[str, Any]
Sky: TypeAlias = Literal["dusk", "night", "day"]


class Player(Struct, frozen=True):
    seat: str
    name: str


class Phase(Struct, frozen=True):
    serial: int
    """Counts the game's phases from 1, so that a host's command can say which phase it is for."""
    name: str
    sky: Sky
    cue: Fact
    """What the narrator says as the phase opens."""
    quiet: bool = False
    """Whether the room's chat is closed."""
    day: int = 1
    step: int = 1
    steps: int = 1


class Clock(Struct, frozen=True):
    """A timed phase's clock, in milliseconds. While it is paused it has no `deadline`, only time `left`."""

    length: int
    deadline: int | None
    left: int | None = None
    earliest: int | None = None
    """Before this time, only the deadline or the host can close the phase."""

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


class Defined(_Event, frozen=True):
    """Role cards that add to the guide's or replace them, and the host's words that go with them.

    A card with no `definition` shows only a role's team, and doesn't replace one that the viewer was sent.
    """

    roles: tuple[RoleCard, ...]
    wording: Wording


class Renamed(_Event, frozen=True):
    """A substitute takes a seat."""

    player: Player


class Opened(_Event, frozen=True):
    """A phase opens. The prompts and answers of the previous phase are cleared."""

    phase: Phase
    clock: Clock | None


class Timed(_Event, frozen=True):
    clock: Clock | None


class Asked(_Event, frozen=True):
    """A seat gets a new prompt, or loses its prompt if `prompt` is null."""

    seat: str
    prompt: Prompt | None


class Answered(_Event, frozen=True):
    """A seat's answer is recorded, or withdrawn if `answer` is null."""

    seat: str
    answer: Answer | None


class Told(_Event, frozen=True):
    """A fact is told to one seat, or announced to everybody if `seat` is null."""

    seat: str | None
    fact: Fact
    phase: str
    day: int
    at: int
    """In milliseconds, on the same clock as deadlines and posts."""


class Marked(_Event, frozen=True):
    """A mark is set on a place, or removed if `value` is null."""

    mark: str
    place: str
    value: Value | None


class Noted(_Event, frozen=True):
    """A scene is kept for the replay."""

    scene: Scene


class Ended(_Event, frozen=True):
    ending: Ending


Event: TypeAlias = (
    Began | Defined | Renamed | Opened | Timed | Asked | Answered | Told | Marked | Noted | Ended
)


class Addressed(Struct, frozen=True, array_like=True, gc=False):
    """An event and its audience. The audience is stored, and never sent."""

    to: Audience
    event: Event

    def reaches(self, seat: str | None) -> bool:
        """Whether the seat is sent this event. A spectator's seat is None."""
        return self.to == EVERYBODY or seat in self.to
