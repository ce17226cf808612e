"""Working out one's own role, by ruling roles out and by what came of trying it."""

from moonmoot.bots.many_nights.record import SeatRecord
from moonmoot.bots.many_nights.suspicion import Chances
from moonmoot.engine.marks import ROLE
from moonmoot.rules.manor.marks import NOT_ROLES
from moonmoot.rules.many_nights import facts
from moonmoot.rules.many_nights.night.hidden_roles import TARGET
from moonmoot.rules.many_nights.players import WOLVES
from moonmoot.rules.many_nights.role import AbilityKind as Does
from moonmoot.rules.many_nights.role import Passive, Role

LOOKING = (Does.CHECK_TEAM, Does.TRACK, Does.DETECT_MOTION)
PROTECTING = (Does.PROTECT, Does.GUARD, Does.JAIL)
_THWARTED = 0.1
"""How often a working ability comes to nothing."""


def own_roles(record: SeatRecord) -> Chances:
    """The chance that the seat has each role."""
    if record.role:
        return {record.role: 1}
    view, roles = record.view, [role for role in record.rules.roles.values() if role.team != WOLVES]
    shown_by = {
        Does.CHECK_TEAM: bool(record.told(facts.ALIGNMENT)),
        Does.TRACK: bool(record.told(facts.VISITED)),
        Does.DETECT_MOTION: bool(record.told(facts.MOTION)),
        Passive.HEARS_THE_DEAD: bool(record.told(facts.FROM_GRAVEYARD)),
        Passive.CHEATS_DEATH: facts.SURVIVED(record.me) in [told.fact for told in view.journal],
    }
    for power in filter(shown_by.get, shown_by):
        return {next(role.id for role in roles if power in (*role.kinds, *role.passives)): 1}
    spare_cards = len(record.rules.dealing.cards) - len(record.rules.roles) + 1
    ruled_out, shown = view.get(NOT_ROLES, record.me), view.all(ROLE).values()
    roles = [
        role
        for role in roles
        if role.id not in ruled_out
        and not (role.unique and role.id in shown)
        and not (role.kills_alone and view.options["tell_killer"])
    ]
    weights = {role.id: 1.0 if role.unique else spare_cards for role in roles}
    for tried, (night, target) in enumerate(record.aimed(TARGET).items()):
        for role in roles:
            weights[role.id] *= _how_it_fits(record, role, night, target, tried)
    total = sum(weights.values())
    plain = (role.id for role in record.rules.roles.values() if role.is_plain)
    return {role: weight / total for role, weight in weights.items()} or {next(plain): 1}


def _how_it_fits(record: SeatRecord, role: Role, night: int, target: str, tried: int) -> float:
    """How much likelier a night with no result went as it did with this role than with no power."""
    if not role.abilities:
        return 1
    if role.can(*LOOKING):
        return _THWARTED
    killed = record.killed.get(target) == night
    if role.can(Does.KILL) and (not role.uses or tried < role.uses):
        beside_the_packs = killed and list(record.killed.values()).count(night) > 1
        return 14 if beside_the_packs else 2 if killed else _THWARTED
    if role.can(Does.SEND_FRUIT) and not killed:
        thanks = record.claims(facts.SAY_FRUIT.name)
        return 200 if any(it.speaker == target and it.day == night + 1 for it in thanks) else 0.5
    return _THWARTED if killed and role.can(*PROTECTING) else 1


def likeliest(roles: Chances) -> tuple[str, float]:
    return max(roles.items(), key=lambda entry: entry[1])
