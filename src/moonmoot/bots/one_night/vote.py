"""Chooses a bot's vote: the player whose death most often wins for it, and whom others will vote for too."""

from collections import Counter
from collections.abc import Mapping

from moonmoot.bots.one_night.conversation import Conversation
from moonmoot.bots.one_night.evidence import evidence_in
from moonmoot.bots.one_night.worlds import likely_worlds
from moonmoot.engine.chance import Chance
from moonmoot.engine.view import View
from moonmoot.rules.facts import SAY_SUSPECT, SAY_TRUST
from moonmoot.rules.one_night.facts import SAY_PEACE
from moonmoot.rules.one_night.night import OneNightRole
from moonmoot.rules.one_night.traits import TANNERS, VILLAGE, CardTrait

OPINIONS = (SAY_SUSPECT.name, SAY_PEACE.name)
NOBODY = ""
"""Stands for the plan that everybody votes for the next seat, so that nobody dies."""

_PEACE_HOLDS = 0.75
_CROWD_WEIGHT = 0.7
_TRUST_DISCOUNT = 0.85


def choose_target(view: View, talk: Conversation, chance: Chance, *, may_spare: bool = True) -> str:
    me, worlds = talk.me, likely_worlds(evidence_in(view))
    last = {it.speaker: it for it in talk.claims if it.action in OPINIONS and it.speaker != me}.values()
    backing = Counter(NOBODY if it.action == SAY_PEACE.name else it.read(SAY_SUSPECT).player for it in last)
    targets = [seat for seat in worlds[0].final if seat != me] + [NOBODY] * may_spare
    merit = dict.fromkeys(targets, 0.02)
    avoids_crowd = 0.0
    for world in worlds:
        if _wants_to_die(me, world.final) or CardTrait.PROTECTS in world.final[me].traits:
            avoids_crowd += world.weight
        for target in _good_targets(me, world.final, peace_has_backers=backing[NOBODY] > 0):
            if target in merit:
                merit[target] += world.weight * (_PEACE_HOLDS if target == NOBODY else 1)
    for claim in dict.fromkeys(talk.claims):
        if claim.action == SAY_TRUST.name and (seat := claim.read(SAY_TRUST).player) in merit:
            merit[seat] *= _TRUST_DISCOUNT
    # A lone vote kills nobody, so a bot joins others. A Tanner or a Bodyguard does better to avoid them.
    pull = _CROWD_WEIGHT * (1 - 2 * avoids_crowd)
    return max(targets, key=lambda it: merit[it] ** 2 * (1 + backing[it]) ** pull * chance.uniform(1, 1.05))


def _wants_to_die(me: str, final: Mapping[str, OneNightRole]) -> bool:
    if final[me].team != TANNERS:
        return False
    tanners = [seat for seat, it in final.items() if CardTrait.TANNER in it.traits]
    return me in tanners or not tanners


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
