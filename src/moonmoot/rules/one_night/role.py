"""What a one-night role is made of."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from enum import Flag, IntEnum, auto
from functools import cached_property
from typing import TYPE_CHECKING

from moonmoot.engine.prompts import Choice

if TYPE_CHECKING:
    from moonmoot.rules.one_night.night import Waker

VILLAGE, WOLVES, TANNERS = "village", "wolves", "tanner"


class Trait(Flag):
    """What other roles, the vote and the winners need to know about a role."""

    NONE = 0
    WOLF = auto()
    DREAMS = auto()
    TANNER = auto()
    MASON = auto()
    SEER = auto()
    COPIES_AT_ONCE = auto()
    SPARE_WOLF = auto()
    """With this card in the deck, a fourth centre card is laid out."""
    VOTES_TWICE = auto()
    IMMUNE = auto()
    PROTECTS = auto()
    SHOOTS = auto()
    CURSED = auto()
    HEIR = auto()
    """Becomes the Tanner if no player is one."""


class Round(IntEnum):
    """When a pick is collected under the `rounds` pace: as early as it can be made without knowing more."""

    CENTRE_COPY = auto()
    PLAYER_COPY = auto()
    MAIN = auto()
    COPIED_SECOND_PICK = auto()
    AFTER_THE_PACK = auto()
    SECOND_LOOK = auto()
    GIVING = auto()


@dataclass(frozen=True, eq=False)
class Act:
    """One waking of a role: what it learns on waking, the pick it is offered, and what the pick does."""

    name: str
    learn: Callable[[Waker], None] | None = None
    offer: Callable[[Waker], list[Choice]] | None = None
    play: Callable[..., None] | None = None
    """Called with the waker and the picked places."""
    must: bool = False
    round: Round = Round.MAIN
    follows: bool = False
    """The role's second pick, made after seeing what the first one showed."""
    at_once: bool = False
    """A Doppelgänger does this as soon as she has copied it, and not with the role."""
    together: bool = False
    """Several roles wake for it, and are shown each other before they pick."""


@dataclass(frozen=True, eq=False)
class Role:
    id: str
    team: str
    icon: str
    acts: tuple[Act, ...] = ()
    traits: Trait = Trait.NONE
    most: int | None = 1
    bundle: int = 1
    wants: Trait = Trait.NONE
    """The deck builder warns of this role in a deck where no other card has the trait."""

    @cached_property
    def each_trait(self) -> tuple[Trait, ...]:
        """Much quicker to search than the flags, for bots that play a night over and over."""
        return tuple(self.traits)
