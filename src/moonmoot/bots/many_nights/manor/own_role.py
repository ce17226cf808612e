"""Working out one's own role: by ruling things out, and by what came of trying it."""

from moonmoot.bots.many_nights.record import Record
from moonmoot.bots.many_nights.suspicion import Chances
from moonmoot.engine.marks import ROLE
from moonmoot.rules.manor.cards import CARDS
from moonmoot.rules.manor.claims import SAY_FRUIT
from moonmoot.rules.manor.dealing import WOLF_ROLES
from moonmoot.rules.manor.marks import NOT_ROLES
from moonmoot.rules.manor.roles import ROLES, SERIAL_KILLER, VANILLA

COP, TRACKER, DETECTOR, VIGILANTE = "alignment-cop", "tracker", "motion-detector", "vigilante"
KILLERS = (VIGILANTE, SERIAL_KILLER.id)
PROTECTORS = ("doctor", "bodyguard", "jailer")

_TELLS = {
    "alignment": COP,
    "visited": TRACKER,
    "motion": DETECTOR,
    "card": "card-cop",
    "from-graveyard": "medium",
}
"""Facts that only one role is ever told."""
_AS_DEALT = {role: 1.0 for role in ROLES if role not in WOLF_ROLES} | {
    VANILLA.id: len(CARDS) - len(ROLES) + 1
}
_THWARTED = 0.1
"""How often a working power comes to nothing."""


def own_roles(record: Record) -> Chances:
    if record.role:
        return {record.role: 1}
    for kind, role in _TELLS.items():
        if record.told(kind):
            return {role: 1}
    view, weights = record.view, dict(_AS_DEALT)
    if any(told.fact == ("survived", record.me) for told in view.journal):
        return {"returner": 1}
    for role in (
        *view.get(NOT_ROLES, record.me),
        *(it for it in view.all(ROLE).values() if it != VANILLA.id),
    ):
        weights[role] = 0
    if view.options["tell_killer"]:
        weights[SERIAL_KILLER.id] = 0
    for tried, (night, target) in enumerate(record.aimed("target").items()):
        for role, factor in _how_it_fits(record, night, target, tried).items():
            weights[role] *= factor
    total = sum(weights.values())
    return {role: weight / total for role, weight in weights.items() if weight} or {VANILLA.id: 1}


def _how_it_fits(record: Record, night: int, target: str, tried: int) -> Chances:
    """How much likelier a silent night's outcome is for some roles than for one with no power."""
    fits = dict.fromkeys((COP, TRACKER, DETECTOR), _THWARTED)
    armed = KILLERS if tried < ROLES[VIGILANTE].uses else (SERIAL_KILLER.id,)
    if record.killed.get(target) == night:
        beside_the_packs = list(record.killed.values()).count(night) > 1
        return (
            fits | dict.fromkeys(PROTECTORS, _THWARTED) | dict.fromkeys(armed, 14 if beside_the_packs else 2)
        )
    thanked = any(it.speaker == target and it.day == night + 1 for it in record.claims(SAY_FRUIT))
    return fits | dict.fromkeys(armed, _THWARTED) | {"fruit-vendor": 200 if thanked else 0.5}


def likeliest(roles: Chances) -> tuple[str, float]:
    return max(roles.items(), key=lambda entry: entry[1])
