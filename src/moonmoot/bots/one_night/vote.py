"""Chooses a bot's vote: the player whose death most often wins for it, and whom others will vote for too."""

from collections import Counter
from collections.abc import Iterable, Mapping

from moonmoot.bots.one_night.worlds import World
from moonmoot.engine.chance import Chance
from moonmoot.rules.one_night.night import OneNightRole
from moonmoot.rules.one_night.traits import TANNERS, VILLAGE, CardTrait

NOBODY = ""
"""The target that stands for the plan to vote for the next seat each, so that nobody dies."""

_PEACE_HOLDS = 0.75
_CROWD_WEIGHT = 0.7
_TRUST_DISCOUNT = 0.85


def choose_target(
    me: str,
    worlds: tuple[World, ...],
    pledges: Iterable[str],
    trusted: Iterable[str],
    chance: Chance,
    *,
    may_spare: bool = True,
) -> str:
    """`pledges` are the targets that others have named, and `trusted` the players whom they vouch for."""
    backing = Counter(pledges)
    targets = [seat for seat in worlds[0].final if seat != me] + [NOBODY] * may_spare
    merit = dict.fromkeys(targets, 0.02)
    loner = 0.0
    for world in worlds:
        if _wants_to_die(me, world.final) or CardTrait.PROTECTS in world.final[me].traits:
            loner += world.weight
        for target in _good_targets(me, world.final, peace_has_backers=backing[NOBODY] > 0):
            if target in merit:
                merit[target] += world.weight * (_PEACE_HOLDS if target == NOBODY else 1)
    for seat in trusted:
        if seat in merit:
            merit[seat] *= _TRUST_DISCOUNT
    # A lone vote kills nobody, so a bot joins others. A Tanner or a Bodyguard does better to avoid them.
    pull = _CROWD_WEIGHT * (1 - 2 * loner)
    return max(targets, key=lambda it: merit[it] ** 2 * (1 + backing[it]) ** pull * chance.uniform(1, 1.05))


def _wants_to_die(me: str, final: Mapping[str, OneNightRole]) -> bool:
    if final[me].team != TANNERS:
        return False
    return CardTrait.TANNER in final[me].traits or not any(
        CardTrait.TANNER in it.traits for it in final.values()
    )


def _good_targets(me: str, final: Mapping[str, OneNightRole], *, peace_has_backers: bool) -> list[str]:
    role = final[me]
    wolves = [seat for seat, it in final.items() if CardTrait.WOLF in it.traits]
    if _wants_to_die(me, final):
        return list(final)
    if role.team == TANNERS:
        return [seat for seat, it in final.items() if CardTrait.TANNER in it.traits]
    if role.team == VILLAGE:
        if wolves and CardTrait.PROTECTS in role.traits:
            return [seat for seat in final if seat not in wolves]
        return wolves or [NOBODY]
    unsafe = {CardTrait.WOLF, CardTrait.IMMUNE} | ({CardTrait.CURSED} if me in wolves else set())
    victims = [seat for seat, it in final.items() if it.team != TANNERS and unsafe.isdisjoint(it.traits)]
    return victims + [NOBODY] * (peace_has_backers and bool(wolves))
