"""The pictures that a role can have."""

import regex

from moonmoot.rules.classic.options import ClassicOptions, RoleSpec
from moonmoot.rules.classic.roles import BUILT_IN, WILDCARDS

# The client's build finds this list by its name.
SPARE_ICONS = """fox-head owl raven cat bat rat ghost crown lantern potion-ball spell-book hooded-figure anvil
lyre bell-shield mushroom rose bandit fedora police-badge cigar ninja-head secret-book brass-knuckles
law-star finger-print"""
_MAFIA_ICONS = {
    "seer": "police-badge",
    "apprentice-seer": "law-star",
    "lycan": "finger-print",
    "werewolf": "fedora",
    "alpha-wolf": "cigar",
    "wolf-seer": "secret-book",
    "wolf-blocker": "brass-knuckles",
    "shadow-wolf": "ninja-head",
    "recruiter": "bandit",
}
_TEAM_ICONS = {wildcard.team: wildcard.icon for wildcard in WILDCARDS}
ICONS = (
    *SPARE_ICONS.split(),
    *dict.fromkeys([*(it.icon or "" for it in BUILT_IN.values()), *_TEAM_ICONS.values()]),
)

_ONE_SIGN = regex.compile(r"(?=[\p{L}\p{N}\p{P}\p{S}])\X")


def can_draw(icon: str) -> bool:
    """An icon is one that the client has, or else a single character, such as an emoji."""
    return icon in ICONS or _ONE_SIGN.fullmatch(icon) is not None


def icon_of(role: str, spec: RoleSpec, options: ClassicOptions) -> str:
    if options.theme == "mafia" and role in _MAFIA_ICONS and role not in options.roles:
        return _MAFIA_ICONS[role]
    return spec.icon if spec.icon and can_draw(spec.icon) else team_icon(spec.team, options.theme)


def team_icon(team: str, theme: str) -> str:
    return _MAFIA_ICONS["werewolf"] if (team, theme) == ("wolves", "mafia") else _TEAM_ICONS[team]
