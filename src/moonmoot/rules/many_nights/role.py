"""A role is data: a team, abilities that its holder uses, and passives that act by themselves."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from functools import cached_property
from typing import Literal, NamedTuple

from moonmoot.engine.facts import FactKind, Players
from moonmoot.rules.many_nights.players import TOWN, WOLVES


class Stage(IntEnum):
    """When an ability takes effect. Within a stage, kinds go in the order of `AbilityKind`, then by seat."""

    INTERFERE = auto()
    PROTECT = auto()
    PREPARE = auto()
    PACK_ATTACK = auto()
    ATTACK = auto()
    LATE_ATTACK = auto()
    WOUND = auto()
    # The night's deaths come here.
    LEARN = auto()
    DELIVER = auto()
    # The last two are phases of a trial.
    DISCUSSION = auto()
    EXECUTION = auto()


class Targets(Enum):
    OTHERS = auto()
    ANYBODY = auto()
    NON_WOLVES = auto()
    DESTROYED_BODIES = auto()
    NONE = auto()


class AbilityKind(Enum):
    """All that an ability can do. Effects, sentences, claims and bots go by the kind, never by the role."""

    def __init__(self, action: str, stage: Stage, targets: Targets = Targets.OTHERS) -> None:
        self.action, self.stage, self.targets = action, stage, targets

    __hash__ = object.__hash__  # Enum's own hashes the name in Python, which is slow.

    BLOCK = "block", Stage.INTERFERE
    JAIL = "jail", Stage.INTERFERE
    REDIRECT = "bewitch", Stage.INTERFERE
    REFLECT = "reflect", Stage.INTERFERE
    PROTECT = "heal", Stage.PROTECT
    GUARD = "guard", Stage.PROTECT
    BAR = "bar", Stage.PROTECT, Targets.NONE
    HIDE = "hide", Stage.PROTECT
    FRAME = "frame", Stage.PREPARE
    RECRUIT = "recruit", Stage.PREPARE
    ATTACK = "attack", Stage.PACK_ATTACK, Targets.NON_WOLVES
    RAVAGE = "ravage", Stage.PACK_ATTACK, Targets.NON_WOLVES
    KILL = "kill", Stage.ATTACK
    MAUL = "maul", Stage.WOUND, Targets.NON_WOLVES
    DOUSE = "douse", Stage.WOUND
    IGNITE = "ignite", Stage.WOUND, Targets.NONE
    QUENCH = "quench", Stage.WOUND, Targets.ANYBODY
    INSPECT = "inspect", Stage.LEARN
    WATCH = "watch", Stage.LEARN
    EXAMINE = "examine", Stage.LEARN, Targets.DESTROYED_BODIES
    CHECK_TEAM = "check-team", Stage.LEARN
    TRACK = "track", Stage.LEARN
    DETECT_MOTION = "detect-motion", Stage.LEARN
    CHECK_CARD = "check-card", Stage.LEARN
    SEND_FRUIT = "send-fruit", Stage.DELIVER
    GATHER = "gather", Stage.DELIVER, Targets.NONE
    SHOOT = "shoot", Stage.DISCUSSION
    SLANDER = "slander", Stage.DISCUSSION
    PARDON = "pardon", Stage.EXECUTION, Targets.NONE
    HOWL = "howl", Stage.EXECUTION, Targets.NONE


KINDS_BY_ACTION = {kind.action: kind for kind in AbilityKind}


@dataclass(frozen=True)
class Ability:
    does: AbilityKind
    uses: int = 0
    """For the whole game, or 0 for no limit. An order that stands spends one, whatever comes of it."""
    nights: Literal["all", "later"] = "all"
    """With `later`, it can't be used on Night 1."""
    at: Stage | None = None
    """Its stage, if that isn't the usual one for its kind."""

    @property
    def stage(self) -> Stage:
        return self.at or self.does.stage

    @property
    def is_play(self) -> bool:
        """Whether it is used by day. A play is announced, but not who made it."""
        return self.stage >= Stage.DISCUSSION


class Passive(Enum):
    """What a role does with no order. `passives.py` hangs each of these on a trigger."""

    SURVIVES_THE_PACK = auto()
    SHOOTS_BACK = auto()
    CHEATS_DEATH = auto()
    EXPLODES = auto()
    WINS_IF_EXECUTED = auto()
    WINS_IF_TARGET_EXECUTED = auto()
    INHERITS_FIRST_DEATH = auto()
    HEARS_THE_DEAD = auto()


_ONCE_A_GAME = (Passive.SHOOTS_BACK, Passive.CHEATS_DEATH)


class Group(NamedTuple):
    """Players who are named to each other at the deal, and share a private channel."""

    channel: str
    introduction: FactKind[..., Players]


@dataclass(frozen=True)
class Role:
    id: str
    team: str
    icon: str
    abilities: tuple[Ability, ...] = ()
    passives: tuple[Passive, ...] = ()
    meets: Group | None = None
    unique: bool = False
    needs: tuple[AbilityKind, ...] = ()
    """The role has nothing to do unless somebody has an ability of one of these kinds."""
    in_wildcards: bool = True

    def __post_init__(self) -> None:
        if sum(it.uses > 0 for it in self.abilities) + sum(it in _ONCE_A_GAME for it in self.passives) > 1:
            raise ValueError(f"The role {self.id} has two limited powers, but a seat counts the uses of one.")

    @cached_property
    def uses(self) -> int:
        return sum(it.uses for it in self.abilities) + sum(it in _ONCE_A_GAME for it in self.passives)

    @cached_property
    def kinds(self) -> frozenset[AbilityKind]:
        return frozenset(ability.does for ability in self.abilities)

    @cached_property
    def night_abilities(self) -> tuple[Ability, ...]:
        return tuple(ability for ability in self.abilities if not ability.is_play)

    @cached_property
    def play(self) -> Ability | None:
        return next((ability for ability in self.abilities if ability.is_play), None)

    @cached_property
    def is_plain(self) -> bool:
        """Whether it is on the Town's team and has no power at all."""
        return self.team == TOWN and not (self.abilities or self.passives or self.meets)

    @property
    def kills_alone(self) -> bool:
        return self.team not in (TOWN, WOLVES) and AbilityKind.KILL in self.kinds

    @property
    def may_be_drawn(self) -> bool:
        """Whether a wildcard can become this role when the list doesn't name it."""
        return self.in_wildcards and not self.meets

    def can(self, *kinds: AbilityKind) -> bool:
        return not self.kinds.isdisjoint(kinds)


def repeated_uniques(roles: Iterable[Role]) -> list[str]:
    """The ids of the unique roles that appear more than once."""
    return [role for role, copies in Counter(it.id for it in roles if it.unique).items() if copies > 1]
