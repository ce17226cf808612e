"""The pictures that a role can have."""

import regex

from moonmoot.rules.classic.options import RoleSpec
from moonmoot.rules.classic.roles import BUILT_IN, WILDCARDS

# The client's build finds this list by its name.
SPARE_ICONS = """fox-head owl raven cat bat rat ghost crown lantern potion-ball spell-book hooded-figure anvil
lyre bell-shield mushroom rose bandit"""
TEAM_ICONS = {wildcard.team: wildcard.icon for wildcard in WILDCARDS}
ICONS = (
    *SPARE_ICONS.split(),
    *dict.fromkeys([*(it.icon or "" for it in BUILT_IN.values()), *TEAM_ICONS.values()]),
)

_ONE_SIGN = regex.compile(r"(?=[\p{L}\p{N}\p{P}\p{S}])\X")


def can_draw(icon: str) -> bool:
    """An icon is one that the client has, or else a single character, such as an emoji."""
    return icon in ICONS or _ONE_SIGN.fullmatch(icon) is not None


def icon_of(spec: RoleSpec) -> str:
    return spec.icon if spec.icon and can_draw(spec.icon) else TEAM_ICONS[spec.team]
