"""What a Manor bot does with its night."""

from moonmoot.bots.many_nights.choosing import best
from moonmoot.bots.many_nights.manor.own_role import COP, KILLERS, PROTECTORS, likeliest, own_roles
from moonmoot.bots.many_nights.manor.reading import LOOKERS, Reading
from moonmoot.bots.many_nights.suspicion import Chances
from moonmoot.engine.chance import Chance
from moonmoot.engine.prompts import Answer
from moonmoot.engine.view import View
from moonmoot.rules.manor.roles import RECRUITER, ROLES
from moonmoot.rules.many_nights.marks import USES

_HINDERERS = ("roleblocker", "jailer", "brainshocker")
_GATHER = Answer("gather")
_GATHERS_FIRST, _GATHERS_LATER = 0.15, 0.5


def order(view: View, chance: Chance) -> Answer:
    reading = Reading(view)
    foe = reading.chances()
    return _hunt(reading, foe, chance) if reading.pack else _try_role(reading, foe, chance)


def _prize(reading: Reading, foe: Chances, seat: str) -> float:
    """What the Town would lose in them: most in the trusted, and in those who get results."""
    claimed = reading.roles.get(seat)
    return (1.01 - foe[seat]) ** 2 * (4 if claimed == COP else 1.6 if claimed in LOOKERS else 1)


def _try_role(reading: Reading, foe: Chances, chance: Chance) -> Answer:
    """Aim as the roles that it may have would want, and gather when little is to be had by aiming."""
    roles = own_roles(reading)
    role, sureness = likeliest(roles)
    looks, kills, protects = (sum(roles.get(it, 0) for it in kind) for kind in (LOOKERS, KILLERS, PROTECTORS))
    if looks > 0.5:
        seen = {values[0] for _, values in reading.told("alignment")}
        return _target(best(reading.rest, lambda seat: 0 if seat in seen else foe[seat], chance))
    if kills < 0.3 and not reading.role:
        ward = best(reading.rest, lambda seat: _prize(reading, foe, seat), chance)
        if protects > 4 * kills and reading.roles.get(ward) in LOOKERS:
            return _target(ward)
        idle = sureness > 0.9 and not ROLES[role].power
        if idle or chance.random() < (_GATHERS_LATER if reading.aimed("target") else _GATHERS_FIRST):
            return _GATHER
        if protects > 4 * kills:
            return _target(ward)
    return _target(best(reading.rest, foe.__getitem__, chance))


def _hunt(reading: Reading, foe: Chances, chance: Chance) -> Answer:
    """A wolf with a power leaves the kill to a mate, if one is still to choose. A mate's kill stands."""
    orders = reading.mates_orders()
    prey = [seat for seat in reading.rest if seat not in reading.pack]
    taken = {seat for order in orders for seat in order[1:]}
    victim = best(prey, lambda seat: 0 if seat in taken else _prize(reading, foe, seat), chance)
    is_led = any(order[0] == "kill" for order in orders)
    if not is_led and len(reading.rest) - len(prey) <= len(orders):
        return Answer("kill", (victim,))
    role = ROLES[reading.role]
    is_armed = not role.uses or reading.view.get(USES, reading.me)
    if is_armed and role.id in (RECRUITER.id, *KILLERS, *_HINDERERS):
        return _target(victim)
    return _GATHER if is_led else Answer("kill", (victim,))


def _target(seat: str) -> Answer:
    return Answer("target", (seat,))
