"""One night while it is worked out. Whatever is kept here, and not marked, is gone by morning."""

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple, TypeAlias

from moonmoot.engine.facts import Fact
from moonmoot.engine.game import Game
from moonmoot.engine.marks import DEAD
from moonmoot.rules.many_nights.deaths import Death
from moonmoot.rules.many_nights.marks import FATE, SEED
from moonmoot.rules.many_nights.role import Power
from moonmoot.rules.many_nights.table import note


@dataclass
class Deed:
    """An order that has a power behind it."""

    actor: str
    power: Power
    targets: tuple[str, ...]
    calls: bool
    """Its first target is a living player, who is visited unless the deed is stopped."""
    settled: bool = False
    stopped: bool = False
    works: bool = False

    @property
    def target(self) -> str:
        return self.targets[0]


@dataclass
class Attack:
    deed: Deed
    at: str
    """Whom it has reached."""
    turned_by: list[str] = field(default_factory=list)


class Parry(NamedTuple):
    """How an attack was met: by whom, and where it goes next, if anywhere."""

    how: str
    by: str
    to: str | None = None


Stage: TypeAlias = Callable[["Night"], None]
Defence: TypeAlias = Callable[["Night", Attack], Parry | None]


@dataclass(frozen=True)
class Timetable:
    """A rule set's timing."""

    meddlers: tuple[Power, ...]
    """The powers that stop or turn others, in the order that breaks a tie between them."""
    stages: tuple[Stage, ...]
    defences: tuple[Defence, ...]
    """What an attack meets at each player; the first that applies."""


class Night:
    def __init__(self, game: Game, timetable: Timetable, deeds: dict[str, Deed]) -> None:
        self.game = game
        self.timetable = timetable
        self.deeds = deeds
        self.chance = Random(game.get(SEED))
        self.hits: list[Attack] = []
        self.deaths: dict[str, Death] = {}
        """The earliest first."""
        self.results: dict[str, list[Fact]] = {}
        self._effects: dict[tuple[str, str], str] = {}

    def put(self, effect: str, on: str, by: str) -> None:
        self._effects.setdefault((effect, on), by)

    def who(self, effect: str, on: str) -> str | None:
        """Whom an effect on this player goes back to, if it is on them."""
        return self._effects.get((effect, on))

    def tell(self, seat: str, fact: Fact) -> None:
        """A result, which is delivered at dawn if the player lives."""
        self.results.setdefault(seat, []).append(fact)

    def narrate(self, kind: str, deed: Deed) -> None:
        note(self.game, (kind, deed.actor, *deed.targets), deed.actor, *deed.targets)

    def doom(self, seat: str, cause: Fact) -> None:
        if self.game.get(FATE, seat) == "spare":
            note(self.game, ("spared", seat), seat)
        else:
            self.deaths.setdefault(seat, Death(cause))

    def lives(self, seat: str) -> bool:
        return seat not in self.deaths and not self.game.get(DEAD, seat)

    def visit_of(self, seat: str) -> str | None:
        deed = self.deeds.get(seat)
        return deed.target if deed and deed.calls and not deed.stopped else None

    def visitors(self, seat: str, but: str) -> list[str]:
        return [actor for actor in self.deeds if actor != but and self.visit_of(actor) == seat]
