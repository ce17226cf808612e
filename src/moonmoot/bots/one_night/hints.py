"""The little that bots are told about particular roles. They find the rest by playing nights through."""

from moonmoot.rules.one_night.role import Trait

COPIERS = frozenset({"copycat", "doppelganger"})
"""Dealt one of these, a player may act as anything."""

MAY_TURN = COPIERS | {"robber", "insomniac", "investigator"}
"""Village roles that can find that they have changed sides, and so have cause to lie."""

LISTS = {
    "wolves": Trait.WOLF,
    "masons": Trait.MASON,
    "seers": Trait.SEER,
    "tanners": Trait.TANNER,
    "stirred": Trait.NONE,
}
"""Facts that list players, and the trait that puts a player on each. The claim is `say-` and the kind."""

OWN_PICKS = frozenset({"you-tapped", "you-shifted"})
"""Facts that do no more than repeat the player's own pick."""

GIVEAWAYS = {"tapped": "thing"}
"""Facts that name a player, and the role that this player must have acted as."""

IMPLIED_ROLES = {
    "say-saw": "seer",
    "say-holds": "insomniac",
    "say-robbed": "robber",
    "say-swapped": "troublemaker",
    "say-traded": "drunk",
    "say-masons": "mason",
    "say-seers": "beholder",
    "say-stirred": "aura-seer",
}
"""What somebody is taken to claim who tells of their night without naming a role."""
