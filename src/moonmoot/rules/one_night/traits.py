"""The teams and traits of one-night roles. Rules and bots go by these, and not by a role's name."""

from enum import Enum, auto

VILLAGE, WOLVES, TANNERS = "village", "wolves", "tanner"


class CardTrait(Enum):
    WOLF = auto()
    DREAMS = auto()
    TANNER = auto()
    MASON = auto()
    SEER = auto()
    COPIES_AT_ONCE = auto()
    """The role takes the `at_once` turns of the role that it copies straight away."""
    SPARE_WOLF = auto()
    """With this card in the deck, a fourth centre card is laid out."""
    VOTES_TWICE = auto()
    IMMUNE = auto()
    PROTECTS = auto()
    SHOOTS = auto()
    CURSED = auto()
    HEIR = auto()
    """The role becomes the Tanner if no player is one."""
