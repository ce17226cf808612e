"""One night while it is worked out. Only what is marked on the game outlasts it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple, TypeAlias

from moonmoot.engine.facts import Fact, FactKind, OnePlayer
from moonmoot.engine.game import Game
from moonmoot.engine.marks import DEAD, ROLE
from moonmoot.rules.many_nights import facts, marks, shapes
from moonmoot.rules.many_nights.players import note
from moonmoot.rules.many_nights.role import Ability, AbilityKind, Role


@dataclass
class NightAction:
    """An order that has an ability behind it."""

    actor: str
    ability: Ability
    targets: tuple[str, ...]
    visits: bool
    """Its first target is a living player, who is visited unless the action is stopped."""
    settled: bool = False
    stopped: bool = False
    works: bool = False

    @property
    def target(self) -> str:
        return self.targets[0]


@dataclass
class Attack:
    action: NightAction
    at: str
    """The player whom it has reached."""
    diverted_by: list[AbilityKind] = field(default_factory=list)


class Interception(NamedTuple):
    """How an attack was met, by whom, and whom it goes to next, if anybody."""

    reason: Fact
    by: str
    to: str | None = None


class Death(NamedTuple):
    cause: Fact
    """Kept for the replay, and never announced."""
    destroyed: Fact | None = None
    """Why the body shows no role, if it doesn't."""


Reprieve: TypeAlias = FactKind[[str], OnePlayer]
"""How the story says that the moderator undid a death."""


class Night:
    def __init__(
        self, game: Game, roles: Mapping[str, Role], actions: dict[str, NightAction], reprieve: Reprieve
    ) -> None:
        self.game, self.roles, self.actions, self.reprieve = game, roles, actions, reprieve
        self.chance = Random(game.get(marks.SEED))
        self.hits: list[Attack] = []
        self.deaths: dict[str, Death] = {}
        """The earliest comes first."""
        self.turned: list[str] = []
        """Those whom the pack's attack makes wolves, if they live."""
        self.results: dict[str, list[Fact]] = {}
        self._effects: dict[tuple[AbilityKind, str], str] = {}

    def role_of(self, seat: str) -> Role:
        return self.roles[self.game.get(ROLE, seat)]

    def add_effect(self, kind: AbilityKind, on: str, source: str) -> None:
        self._effects.setdefault((kind, on), source)

    def effect_source(self, kind: AbilityKind, on: str) -> str | None:
        """The player who first put an effect of this kind on another tonight, if anybody did."""
        return self._effects.get((kind, on))

    def tell(self, seat: str, fact: Fact) -> None:
        """Keep a result, to be delivered at dawn if the player lives."""
        self.results.setdefault(seat, []).append(fact)

    def narrate(self, kind: FactKind[[str, str], shapes.Action], action: NightAction) -> None:
        actor, target = action.actor, action.target
        on_self = actor == target and kind is not facts.AIMED_AT_SELF
        fact = facts.OWN_TARGET(actor, action.ability.action) if on_self else kind(actor, target)
        note(self.game, fact, actor, target)

    def kill(self, seat: str, cause: Fact) -> None:
        if not self.is_reprieved(seat):
            self.deaths.setdefault(seat, Death(cause))

    def is_reprieved(self, seat: str) -> bool:
        """Whether the moderator keeps alive a player who would die. If so, the story says it."""
        if reprieved := self.game.get(marks.FATE, seat) == "spare":
            note(self.game, self.reprieve(seat), seat)
        return reprieved

    def lives(self, seat: str) -> bool:
        return seat not in self.deaths and not self.game.get(DEAD, seat)

    def visit_of(self, seat: str) -> str | None:
        """Whom the player can be seen to have visited."""
        action = self.actions.get(seat)
        seen = action and action.visits and not action.stopped and not self.role_of(seat).traits.unseen
        return action.target if action and seen else None

    def visitors(self, seat: str, but: str) -> list[str]:
        return [actor for actor in self.actions if actor != but and self.visit_of(actor) == seat]


Effect: TypeAlias = Callable[[Night, NightAction], None]
"""What an ability of one kind does, once it is known not to have been stopped."""
