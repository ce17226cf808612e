"""The role list: what is wrong or pointless in one, and how its wildcards are drawn."""

from collections.abc import Iterable, Iterator

from moonmoot.engine.chance import Chance
from moonmoot.engine.facts import Fact
from moonmoot.engine.guide import Wildcard
from moonmoot.rules.many_nights.role import repeated
from moonmoot.rules.many_nights.table import TOWN, WOLVES
from moonmoot.rules.town.role import EVIL, LESSER_EVIL, NEUTRAL, TownRole
from moonmoot.rules.town.roles import ROLES
from moonmoot.rules.town.winning import winner_among

# In the order of drawing: a role comes after those that it needs.
WILDCARDS = (
    Wildcard("any-wolf", WOLVES, icon="wolf-head"),
    Wildcard("any-evil", EVIL, icon="devil-mask"),
    Wildcard("any-town", TOWN, icon="village"),
    Wildcard("any-lesser-evil", LESSER_EVIL, icon="imp-laugh"),
    Wildcard("any-neutral", NEUTRAL, icon="scales"),
)
ENTRIES: dict[str, TownRole | Wildcard] = {**ROLES, **{wildcard.id: wildcard for wildcard in WILDCARDS}}


def in_order(entries: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(entries, key=list(ENTRIES).index))


def _named(entries: Iterable[str]) -> list[TownRole]:
    return [ROLES[entry] for entry in entries if entry in ROLES]


def problems(entries: tuple[str, ...], houses: int) -> Iterator[Fact]:
    if len(entries) != houses:
        yield ("add-roles" if len(entries) < houses else "remove-roles", str(abs(houses - len(entries))))
    for twice in repeated(_named(entries)):
        yield ("unique-role", twice)
    for role in _named(dict.fromkeys(entries)):
        if entries.count(role.id) < role.fewest:
            yield ("needs-company", role.id)
    teams = [ENTRIES[entry].team for entry in entries]
    if TOWN not in teams:
        yield ("list-has-no-town",)
    if WOLVES not in teams and EVIL not in teams:
        yield ("list-has-no-foe",)
    elif len(entries) == houses and (winner := winner_among(teams)):
        yield ("list-is-won", winner)


def warnings(entries: tuple[str, ...]) -> Iterator[Fact]:
    open_teams = {wildcard.team for wildcard in WILDCARDS if wildcard.id in entries}
    for role in _named(dict.fromkeys(entries)):
        if role.needs and not any(it in entries or ROLES[it].team in open_teams for it in role.needs):
            yield ("pointless-role", role.id, *role.needs)


def playless(entries: tuple[str, ...]) -> tuple[str, ...]:
    """The phases with plays in which no role that this list can deal has one."""
    open_teams = {wildcard.team for wildcard in WILDCARDS if wildcard.id in entries}
    phases = {role.play.phase for role in ROLES.values() if role.play}
    possible = (role for role in ROLES.values() if role.id in entries or role.team in open_teams)
    return tuple(sorted(phases - {role.play.phase for role in possible if role.play}))


def draw(entries: tuple[str, ...], chance: Chance) -> list[str]:
    """A role for every entry. No wildcard becomes a second unique role, a lone Mason or a pointless role."""
    roles = [role.id for role in _named(entries)]
    for wildcard in WILDCARDS:
        for _ in range(entries.count(wildcard.id)):
            fitting = [it.id for it in ROLES.values() if it.team == wildcard.team and _fits(it, roles)]
            roles.append(chance.choice(fitting))
    return roles


def _fits(role: TownRole, drawn: list[str]) -> bool:
    if role.id in drawn:
        return not role.unique
    return role.fewest == 1 and (not role.needs or any(needed in drawn for needed in role.needs))
