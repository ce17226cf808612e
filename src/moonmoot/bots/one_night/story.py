"""Decides what a bot says about its night. A lie is the true account of a night that it has imagined.

A bot remembers nothing, so it works out each claim from those that its seat has already made.
"""

from moonmoot.bots.one_night.evidence import Evidence
from moonmoot.bots.one_night.hints import COPIERS, card_seen, own_swapped
from moonmoot.bots.one_night.testimony import Testimony
from moonmoot.bots.one_night.worlds import World, imagine, likely_worlds
from moonmoot.engine.chance import Chance
from moonmoot.engine.facts import Fact
from moonmoot.engine.prompts import Answer
from moonmoot.rules.one_night import facts
from moonmoot.rules.one_night.roles import ROLES
from moonmoot.rules.one_night.traits import TANNERS, VILLAGE, WOLVES, CardTrait

_SURE_ENOUGH_TO_CONFESS = 0.7
_DRAFTS = 6


def role_to_claim(evidence: Evidence, chance: Chance) -> str:
    own = evidence.own
    if not own.has_cause_to_lie():
        return own.role
    worlds = likely_worlds(evidence)
    team = {it: sum(w.weight for w in worlds if w.final[own.seat].team == it) for it in (VILLAGE, TANNERS)}
    if ROLES[own.role].team != VILLAGE and team[VILLAGE] > _SURE_ENOUGH_TO_CONFESS:
        return own.role
    disguises = [role for role in dict.fromkeys(evidence.deck) if ROLES[role].team == VILLAGE]
    disguises = [role for role in disguises if role not in COPIERS] or disguises or [own.role]
    safety = [_safety(role, evidence, worlds) for role in disguises]
    wants_suspicion = team[TANNERS] > 0.5
    return chance.choices(disguises, [(1.05 - it if wants_suspicion else it + 0.02) ** 4 for it in safety])[0]


def _safety(role: str, evidence: Evidence, worlds: tuple[World, ...]) -> float:
    """The chance that nobody can contradict the claim, because no other player was dealt that card."""
    me = evidence.own.seat
    if any(facts.CARD(me, role) in it.facts for it in evidence.heard):
        return 1
    unseen = (me, *evidence.centre)
    return sum(w.weight for w in worlds if sum(w.dealt[at] == role for at in unseen) >= ROLES[role].bundle)


def next_detail(evidence: Evidence, told: Testimony, chance: Chance) -> Answer | None:
    """The claim that continues what the seat has said so far, if there is more to say."""
    own, so_far = evidence.own, told.claims()
    confessing = ROLES[own.role].team != VILLAGE
    if told.role == own.role and (confessing or not own.has_cause_to_lie()):
        return _following(so_far, own.claims())
    if not ROLES[told.role].turns or told.role not in evidence.deck:
        return None
    drafts = imagine(evidence._replace(own=told), chance, _DRAFTS, all_told=False)
    stories = [told._replace(facts=draft.own_facts) for draft in drafts]
    fitting = [story for story in stories if story.claims()[: len(so_far)] == so_far]
    if not fitting:
        return None
    worlds = likely_worlds(evidence)
    return _following(so_far, max(fitting, key=lambda it: _appeal(it, evidence, worlds)).claims())


def _following(so_far: list[Fact], whole: list[Fact]) -> Answer | None:
    if len(whole) <= len(so_far) or whole[: len(so_far)] != so_far:
        return None
    action, _speaker, *targets = whole[len(so_far)]
    return Answer(action, tuple(targets))


def _appeal(story: Testimony, evidence: Evidence, worlds: tuple[World, ...]) -> float:
    """A good lie agrees with what others have said or will say, and doesn't point at a fellow wolf."""
    claimed = {it.seat: it.role for it in evidence.heard}
    appeal = 0.01 if story.has_cause_to_lie() else 1.0
    source = story.seat
    for fact in story.facts:
        if trade := own_swapped(fact):
            source = trade.place
        elif seen := card_seen(fact):
            place, face = source if seen.place == story.seat else seen.place, seen.card
            if place != story.seat and claimed.get(place) != face:
                appeal *= 0.1 + 0.8 * sum(world.weight for world in worlds if world.dealt[place] == face)
            if place in evidence.seats and ROLES[face].team == WOLVES:
                appeal *= 1.01 - sum(it.weight for it in worlds if CardTrait.WOLF in it.final[place].traits)
    return appeal
