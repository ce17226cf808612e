"""The role that a bot claims when it knows its own, and the results that it reports or invents."""

from collections.abc import Iterator

from moonmoot.bots.many_nights.known_roles.analysis import FOES, RoleListAnalysis
from moonmoot.bots.many_nights.record import CHECKS
from moonmoot.bots.many_nights.results import has_news, reports
from moonmoot.bots.many_nights.strategy import best
from moonmoot.bots.many_nights.turn_taking import is_impersonated
from moonmoot.engine.chance import Chance
from moonmoot.engine.prompts import Answer
from moonmoot.rules.claims import SAY_ROLE
from moonmoot.rules.many_nights import facts, marks
from moonmoot.rules.many_nights.day.claims import PROTECTIVE
from moonmoot.rules.many_nights.players import NEUTRAL, TOWN
from moonmoot.rules.many_nights.role import AbilityKind
from moonmoot.rules.marks import SAID

_HUNTED = (*CHECKS, AbilityKind.PROTECT, AbilityKind.JAIL, AbilityKind.WATCH, AbilityKind.TRACK)
"""A player with one of these abilities claims to have no power for as long as they can."""
_BOLD, _BOLD_WITH_A_GOAL, _BOLD_WHEN_NAMED, _BOLD_ON_TRIAL = 0.06, 0.5, 0.6, 0.6
"""How often a liar claims a power that it doesn't have."""


def story(analysis: RoleListAnalysis, chance: Chance) -> Iterator[Answer]:
    is_honest = analysis.team == TOWN or (analysis.team == NEUTRAL and not analysis.own.passives)
    role = _honest_claim(analysis) if is_honest else _false_claim(analysis, chance)
    if role and (role != analysis.claimed or analysis.is_asked_role):
        yield Answer(SAY_ROLE, (role,))
    elif role == analysis.role:
        yield from reports(analysis)
        yield from _own_doings(analysis)
    elif analysis.can(role, *CHECKS):
        yield from _invented_check(analysis, chance)


def _is_time_for_all_to_claim(analysis: RoleListAnalysis) -> bool:
    """Whether one more mistake could lose the game."""
    return analysis.day > 1 and len(analysis.living) <= 2 * analysis.alive(*FOES) + 2


def _honest_claim(analysis: RoleListAnalysis) -> str:
    if (
        analysis.claimed == analysis.role
        or analysis.is_on_trial
        or has_news(analysis, enough_cleared=max(2, len(analysis.rest) // 4))
        or (analysis.own.meets and analysis.day > 2)
        or analysis.is_dying(analysis.me)
        or is_impersonated(analysis.view, analysis.me)
        or _is_time_for_all_to_claim(analysis)
    ):
        return analysis.role
    if analysis.is_asked_role:
        hides = analysis.own.can(*_HUNTED) and analysis.plain in analysis.possible
        return analysis.plain if hides else analysis.role
    return analysis.claimed


def _own_doings(analysis: RoleListAnalysis) -> Iterator[Answer]:
    """The seat names its group, and whom it protected if that may explain a night with no death."""
    allies = (Answer(facts.SAY_MASON.name, (seat,)) for seat in analysis.allies)
    yield from (claim for claim in allies if not analysis.has_said(claim))
    if analysis.is_on_trial or analysis.last_night not in analysis.killed.values():
        wards = filter(None, (analysis.aimed(kind.action).get(analysis.last_night) for kind in PROTECTIVE))
        claims = (Answer(facts.SAY_PROTECTED.name, (ward,)) for ward in wards)
        yield from (claim for claim in claims if not analysis.has_said(claim, today=True))


def _false_claim(analysis: RoleListAnalysis, chance: Chance) -> str:
    """A liar keeps to its story, and picks one that no mate has told and no death has ruled out."""
    me, plain, on_trial = analysis.me, analysis.plain, analysis.is_on_trial
    may_recant = on_trial and analysis.claimed == plain and not analysis.view.get(SAID, me)
    if analysis.claimed and not may_recant:
        return analysis.claimed
    taken = {analysis.roles.get(mate) for mate in analysis.pack} - {plain}
    town = (it for it in map(analysis.rules.roles.__getitem__, analysis.possible) if it.team == TOWN)
    free = [it.id for it in town if not it.meets and it.id not in taken and analysis.room_for(it.id) > 0]
    if any(check.guilty and check.target == me for check in analysis.checks):
        boldness = _BOLD_WHEN_NAMED
    else:
        boldness = _BOLD_WITH_A_GOAL if analysis.team == NEUTRAL else _BOLD * (analysis.day > 1)
    if analysis.checker in free and chance.random() < boldness:
        return analysis.checker
    if not (on_trial or analysis.is_asked_role or _is_time_for_all_to_claim(analysis)):
        return ""
    disproved = [role for role in analysis.possible if role not in (*free, analysis.role)]
    if analysis.wants_execution and disproved:
        return chance.choice(disproved)
    unclaimed = [it for it in free if it != plain and len(analysis.claimants(it)) < analysis.room_for(it)]
    if unclaimed and (plain not in free or (on_trial and chance.random() < _BOLD_ON_TRIAL)):
        return chance.choice(unclaimed)
    return plain if plain in analysis.possible else chance.choice(free or analysis.possible[:1])


def _invented_check(analysis: RoleListAnalysis, chance: Chance) -> Iterator[Answer]:
    """A liar reports one check for each night at most. It accuses one living player at a time."""
    mine = [check for check in analysis.checks if check.speaker == analysis.me]
    unchecked = [seat for seat in analysis.rest if all(check.target != seat for check in mine)]
    if len(mine) >= min(analysis.last_night, 1 + len(analysis.living) // 2) or not unchecked:
        return
    target = analysis.view.get(marks.EXECUTION_TARGET, analysis.me)
    victims = [seat for seat in unchecked if seat not in analysis.pack]
    if victims and not any(check.guilty and check.target in analysis.rest for check in mine):
        victim = target if target in victims else best(victims, analysis.chances().__getitem__, chance)
        yield Answer(facts.SAY_WOLF.name, (victim,))
    else:
        yield Answer(facts.SAY_NO_WOLF.name, (chance.choice(unchecked),))
