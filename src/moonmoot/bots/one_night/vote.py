"""Whom to vote for: the death that most often wins for the card that the bot may hold, and can be had."""

from collections import Counter
from collections.abc import Iterable, Mapping

from moonmoot.bots.one_night.worlds import World
from moonmoot.engine.chance import Chance
from moonmoot.rules.one_night.role import TANNERS, VILLAGE, Role, Trait

NOBODY = ""
"""In place of a player: everybody votes for the next seat, and nobody dies."""

_PEACE_HOLDS = 0.75
_PULL_OF_THE_CROWD = 0.7
_A_GOOD_WORD = 0.85


def choose_target(
    me: str,
    worlds: tuple[World, ...],
    pledges: Iterable[str],
    trusted: Iterable[str],
    chance: Chance,
    *,
    may_spare: bool = True,
) -> str:
    """`pledges` are the targets that others have named, and `trusted` those they have spoken up for."""
    backing = Counter(pledges)
    targets = [seat for seat in worlds[0].final if seat != me] + [NOBODY] * may_spare
    merit = dict.fromkeys(targets, 0.02)
    loner = 0.0
    for world in worlds:
        if _wants_to_die(me, world.final) or Trait.PROTECTS in world.final[me].traits:
            loner += world.weight
        for target in _good_targets(me, world.final, peace_has_backers=backing[NOBODY] > 0):
            if target in merit:
                merit[target] += world.weight * (_PEACE_HOLDS if target == NOBODY else 1)
    for seat in trusted:
        if seat in merit:
            merit[seat] *= _A_GOOD_WORD
    # Votes count only in a heap, which is just what a Tanner or a Bodyguard must keep out of.
    pull = _PULL_OF_THE_CROWD * (1 - 2 * loner)
    return max(targets, key=lambda it: merit[it] ** 2 * (1 + backing[it]) ** pull * chance.uniform(1, 1.05))


def _wants_to_die(me: str, final: Mapping[str, Role]) -> bool:
    if final[me].team != TANNERS:
        return False
    return Trait.TANNER in final[me].traits or not any(Trait.TANNER in it.traits for it in final.values())


def _good_targets(me: str, final: Mapping[str, Role], *, peace_has_backers: bool) -> list[str]:
    role = final[me]
    wolves = [seat for seat, it in final.items() if Trait.WOLF in it.traits]
    if _wants_to_die(me, final):
        return list(final)
    if role.team == TANNERS:
        return [seat for seat, it in final.items() if Trait.TANNER in it.traits]
    if role.team == VILLAGE:
        if wolves and Trait.PROTECTS in role.traits:
            return [seat for seat in final if seat not in wolves]
        return wolves or [NOBODY]
    unsafe = Trait.WOLF | Trait.IMMUNE | (Trait.CURSED if me in wolves else Trait.NONE)
    victims = [seat for seat, it in final.items() if it.team != TANNERS and not it.traits & unsafe]
    return victims + [NOBODY] * (peace_has_backers and bool(wolves))
