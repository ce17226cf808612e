"""What a bot says of its night: the truth, or the truth about a night that it has made up.

Nothing is remembered. Each next claim is worked out from those that the seat has already made.
"""

from moonmoot.bots.one_night.evidence import Evidence
from moonmoot.bots.one_night.hints import COPIERS
from moonmoot.bots.one_night.testimony import Testimony
from moonmoot.bots.one_night.worlds import World, believed, imagine
from moonmoot.engine.chance import Chance
from moonmoot.engine.prompts import Answer
from moonmoot.rules.one_night.role import TANNERS, VILLAGE, WOLVES, Trait
from moonmoot.rules.one_night.roles import ROLES

_SURE_ENOUGH_TO_CONFESS = 0.7
_DRAFTS = 6


def role_to_claim(evidence: Evidence, chance: Chance) -> str:
    own = evidence.own
    if not own.has_cause_to_lie():
        return own.role
    worlds = believed(evidence)
    team = {it: sum(w.weight for w in worlds if w.final[own.seat].team == it) for it in (VILLAGE, TANNERS)}
    if ROLES[own.role].team != VILLAGE and team[VILLAGE] > _SURE_ENOUGH_TO_CONFESS:
        return own.role
    covers = [role for role in dict.fromkeys(evidence.deck) if ROLES[role].team == VILLAGE]
    covers = [role for role in covers if role not in COPIERS] or covers or [own.role]
    safety = [_safety(role, evidence, worlds) for role in covers]
    courts_suspicion = team[TANNERS] > 0.5
    return chance.choices(covers, [(1.05 - it if courts_suspicion else it + 0.02) ** 4 for it in safety])[0]


def _safety(role: str, evidence: Evidence, worlds: tuple[World, ...]) -> float:
    """The chance that nobody can gainsay the claim, because a card of that role is in no other hand."""
    me = evidence.own.seat
    if any(("card", me, role) in it.facts for it in evidence.heard):
        return 1
    unseen = (me, *evidence.centre)
    return sum(w.weight for w in worlds if sum(w.dealt[at] == role for at in unseen) >= ROLES[role].bundle)


def next_detail(evidence: Evidence, told: Testimony, chance: Chance) -> Answer | None:
    """The claim that carries on what the seat has said so far, if there is more to say."""
    own, so_far = evidence.own, told.claims()
    confessing = ROLES[own.role].team != VILLAGE
    if told.role == own.role and (confessing or not own.has_cause_to_lie()):
        return _following(so_far, own.claims())
    if not ROLES[told.role].acts or told.role not in evidence.deck:
        return None
    drafts = imagine(evidence._replace(own=told), chance, _DRAFTS, all_told=False)
    stories = [told._replace(facts=draft.own_facts) for draft in drafts]
    fitting = [story for story in stories if story.claims()[: len(so_far)] == so_far]
    if not fitting:
        return None
    worlds = believed(evidence)
    return _following(so_far, max(fitting, key=lambda it: _appeal(it, evidence, worlds)).claims())


def _following(so_far: list[Answer], whole: list[Answer]) -> Answer | None:
    return whole[len(so_far)] if len(whole) > len(so_far) and whole[: len(so_far)] == so_far else None


def _appeal(story: Testimony, evidence: Evidence, worlds: tuple[World, ...]) -> float:
    """A good lie agrees with what others have said or will say, and points at no friend."""
    claimed = {it.seat: it.role for it in evidence.heard}
    appeal = 0.01 if story.has_cause_to_lie() else 1.0
    source = story.seat
    for kind, *values in story.facts:
        if kind == "swapped-own":
            source = values[0]
        elif kind == "card":
            place, face = source if values[0] == story.seat else values[0], values[1]
            if place != story.seat and claimed.get(place) != face:
                appeal *= 0.1 + 0.8 * sum(world.weight for world in worlds if world.dealt[place] == face)
            if place in evidence.seats and ROLES[face].team == WOLVES:
                appeal *= 1.01 - sum(it.weight for it in worlds if Trait.WOLF in it.final[place].traits)
    return appeal
