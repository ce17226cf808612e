"""What powers do in more than one game."""

from moonmoot.rules.many_nights.night import Attack, Deed, Night, Parry
from moonmoot.rules.many_nights.resolver import JAILED
from moonmoot.rules.many_nights.role import Power
from moonmoot.rules.many_nights.table import note

HEALED = "healed"
GUARDED = "guarded"


def leaves(effect: str, *, seals: bool = False) -> Power:
    """A power that only puts an effect on its target, for other stages to find."""

    def act(night: Night, deed: Deed) -> None:
        night.put(effect, deed.target, deed.actor)
        night.narrate(effect, deed)

    return Power(act, seals=seals)


def attack(night: Night, deed: Deed) -> None:
    night.narrate("pack-attacked" if deed.power.for_pack else "attacked", deed)
    blow = Attack(deed, deed.target)
    while parry := next(filter(None, (meet(night, blow) for meet in night.timetable.defences)), None):
        onward = (parry.to,) if parry.to else ()
        note(
            night.game, (f"parried-{parry.how}", blow.at, parry.by, *onward), parry.by, *onward or (blow.at,)
        )
        if parry.to is None:
            return
        blow.at = parry.to
        blow.turned_by.append(parry.how)
    night.hits.append(blow)


def fall(night: Night, hit: Attack) -> None:
    night.doom(hit.at, ("killed", hit.at, hit.deed.actor))


def _guard(night: Night, deed: Deed) -> None:
    if deed.target == deed.actor:
        night.narrate("aimed-at-self", deed)
    else:
        night.put(GUARDED, deed.target, deed.actor)
        night.narrate(GUARDED, deed)


def healed(night: Night, blow: Attack) -> Parry | None:
    doctor = night.who(HEALED, blow.at)
    return Parry(HEALED, doctor) if doctor else None


def guarded(night: Night, blow: Attack) -> Parry | None:
    guard = night.who(GUARDED, blow.at)
    return Parry(GUARDED, guard, guard) if guard and GUARDED not in blow.turned_by else None


JAIL = leaves(JAILED, seals=True)
HEAL = leaves(HEALED)
GUARD = Power(_guard)
PACK_ATTACK = Power(attack, for_pack=True)
