"""A role is data: a team, abilities that its holder uses, and passives that act by themselves."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from functools import cached_property
from typing import Literal, NamedTuple

from moonmoot.engine.facts import Fact
from moonmoot.engine.marks import ListMark
from moonmoot.rules.many_nights.marks import ALLIES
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
    THE_VICTIM = auto()
    NONE = auto()


class AbilityKind(Enum):
    """All that an ability can do. Effects, sentences, claims and bots go by the kind, never by the role."""

    def __init__(self, action: str, stage: Stage, targets: Targets = Targets.OTHERS) -> None:
        self.action, self.stage, self.targets = action, stage, targets

    __hash__ = object.__hash__  # Enum's own hashes the name in Python, which is slow.

    BLOCK = "block", Stage.INTERFERE
    KEEP = "keep", Stage.INTERFERE
    JAIL = "jail", Stage.INTERFERE
    REDIRECT = "bewitch", Stage.INTERFERE
    REFLECT = "reflect", Stage.INTERFERE
    PROTECT = "heal", Stage.PROTECT
    SAVE = "save", Stage.PROTECT, Targets.THE_VICTIM
    GUARD = "guard", Stage.PROTECT
    BAR = "bar", Stage.PROTECT, Targets.NONE
    HIDE = "hide", Stage.PROTECT
    FRAME = "frame", Stage.PREPARE
    RECRUIT = "recruit", Stage.PREPARE
    LINK = "link", Stage.PREPARE
    ATTACK = "attack", Stage.PACK_ATTACK, Targets.NON_WOLVES
    RAVAGE = "ravage", Stage.PACK_ATTACK, Targets.NON_WOLVES
    KILL = "kill", Stage.ATTACK
    MAUL = "maul", Stage.WOUND, Targets.NON_WOLVES
    DOUSE = "douse", Stage.WOUND
    IGNITE = "ignite", Stage.WOUND, Targets.NONE
    QUENCH = "quench", Stage.WOUND, Targets.ANYBODY
    INSPECT = "inspect", Stage.LEARN
    IDENTIFY = "identify", Stage.LEARN
    WATCH = "watch", Stage.LEARN
    EXAMINE = "examine", Stage.LEARN, Targets.DESTROYED_BODIES
    CHECK_TEAM = "check-team", Stage.LEARN
    TRACK = "track", Stage.LEARN
    DETECT_MOTION = "detect-motion", Stage.LEARN
    CHECK_CARD = "check-card", Stage.LEARN
    SEND_FRUIT = "send-fruit", Stage.DELIVER
    GREET = "greet", Stage.DELIVER
    SILENCE = "silence", Stage.DELIVER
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
    nights: Literal["all", "first", "later", "odd", "even"] = "all"
    """`later` is every night but the first."""
    at: Stage | None = None
    """Its stage, if that isn't the usual one for its kind."""
    on_self: bool = False
    """The actor may be a target."""
    repeats: bool = True
    """Its first target may be the one that it had the night before."""
    strong: bool = False
    """Nothing protects from its attack, or diverts it."""
    called: str = ""
    """Its action, if that isn't the usual one for its kind."""
    verb: str = ""
    """A host's own word for its button."""

    @property
    def action(self) -> str:
        return self.called or self.does.action

    def is_for(self, night: int) -> bool:
        if self.nights in ("odd", "even"):
            return night % 2 == (self.nights == "odd")
        return self.nights == "all" or (night == 1) == (self.nights == "first")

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
    introduction: Callable[[Sequence[str]], Fact]
    members: ListMark = ALLIES
    """The mark that lists the members to each of them."""


class Traits(NamedTuple):
    """What a role is like. Other players' actions and the day's rules look these up."""

    appears: str | None = None
    """The team that an inspection finds, whatever the player's own is."""
    unseen: bool = False
    """Its visits are not found."""
    armour: int = 0
    """How many attacks it survives."""
    turns: bool = False
    """The pack's attack makes it a wolf."""
    revenge: bool = False
    """It may shoot somebody as it dies."""
    spared: bool = False
    """It lives the first time that it is voted out, and then votes no more."""
    inherits: str | None = None
    """The role that it takes once all who held that role are dead."""


_NO_TRAITS = Traits()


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
    traits: Traits = _NO_TRAITS

    def __post_init__(self) -> None:
        once = sum(it in _ONCE_A_GAME for it in self.passives)
        if once and once + len(self.limited) > 1:
            raise ValueError(f"The role {self.id} has two limited powers, and one of them is a passive.")

    @cached_property
    def limited(self) -> tuple[Ability, ...]:
        return tuple(ability for ability in self.abilities if ability.uses)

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
        return self.team == TOWN and not (self.abilities or self.passives or self.meets or any(self.traits))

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
