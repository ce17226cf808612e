"""A Town bot's turn: its part in the talk, its public play, and its votes."""

from collections.abc import Iterator

from moonmoot.bots.many_nights.choosing import belief_of, whom_to_vote_for
from moonmoot.bots.many_nights.manners import (
    first_on_offer,
    is_mid_story,
    may_speak,
    opinion_is_wanted,
    question_for_suspect,
)
from moonmoot.bots.many_nights.suspicion import Chances
from moonmoot.bots.many_nights.town.night import order
from moonmoot.bots.many_nights.town.reading import FOES, Reading
from moonmoot.bots.many_nights.town.story import is_impersonated, story
from moonmoot.bots.policy import Belief, TurnPriority
from moonmoot.bots.random_bot import priority_to_move
from moonmoot.engine.chance import Chance
from moonmoot.engine.marks import ROLE
from moonmoot.engine.prompts import Answer
from moonmoot.engine.view import View
from moonmoot.rules.claims import SAY_SUSPECT
from moonmoot.rules.many_nights.marks import (
    ACCUSED,
    ALLIES,
    ASKED,
    BLEEDING,
    EXECUTION_TARGET,
    NEEDED,
    PARDONED,
    SUSPECTS,
    TALLY,
    USES,
)
from moonmoot.rules.many_nights.table import PASS, WOLVES
from moonmoot.rules.marks import SAID
from moonmoot.rules.town.role import LESSER_EVIL
from moonmoot.rules.town.roles import ROLES

_DOUBT = 0.75
"""Of the average suspicion. Below it, an accused player is spared."""


def priority(view: View) -> TurnPriority:
    me, phase = view.seat or "", view.phase
    if phase.sky == "night" or me not in view.prompts:
        return priority_to_move(view)
    if _wants_to_play(view, me):
        return TurnPriority.MOVE
    if phase.name in ("discussion", "defence") and may_speak(view, me):
        if is_mid_story(view, me):
            return TurnPriority.CONTINUE
        owes_a_defence = phase.name == "defence" and not view.get(SAID, me)
        if owes_a_defence or view.get(ASKED, me) or is_impersonated(view, me, view.get(ROLE, me)):
            return TurnPriority.REPLY
    return TurnPriority.NONE if me in view.answers else TurnPriority.FINISH


def _wants_to_play(view: View, me: str) -> bool:
    """A play waits for nobody's turn, since the order of turns would say who made it."""
    play = ROLES[view.get(ROLE, me)].play if view.get(USES, me) else None
    if not play or play.phase != view.phase.name:
        return False
    day = view.phase.day
    if play.aimed:
        return len(view.all(SUSPECTS)) > 1 and (day > 2 or view.get(BLEEDING, me))
    if play.action == "howl":
        return day > 2 or not set(view.get(ACCUSED)).isdisjoint(view.get(ALLIES, me))
    doomed = [seat for seat, votes in view.all(TALLY).items() if votes >= view.get(NEEDED)]
    return (
        bool(doomed) and not view.get(PARDONED) and _seems_innocent(Reading(view).chances(), doomed[0], 0.5)
    )


def answer(view: View, chance: Chance) -> Answer:
    me, phase = view.seat or "", view.phase.name
    if view.phase.sky == "night":
        return order(view, chance)
    reading = Reading(view)
    if (play := ROLES[reading.role].play) and _wants_to_play(view, me):
        return Answer(play.action, (_suspect(reading, chance),) if play.aimed else ())
    if phase == "accusation":
        return Answer("accuse", (_suspect(reading, chance),))
    if phase == "execution":
        return _verdict(reading, chance)
    return first_on_offer(view, _remarks(reading, chance)) or Answer(
        "rest" if phase == "defence" else "ready"
    )


def _remarks(reading: Reading, chance: Chance) -> Iterator[Answer]:
    view, me = reading.view, reading.me
    yield from story(reading, chance)
    if is_mid_story(view, me) or opinion_is_wanted(view, me):
        yield Answer(SAY_SUSPECT, (_suspect(reading, chance),))
    if view.phase.name == "discussion":
        yield from question_for_suspect(reading)


def _wishes(reading: Reading) -> Chances:
    """How much the seat would like to see each player go."""
    foe = reading.chances()
    if reading.team == LESSER_EVIL or reading.role == "jester":
        # The likeliest foes are its friends, and the most trusted can't be had.
        return {seat: it * (1 - it) ** 2 for seat, it in foe.items()}
    if (quarry := reading.view.get(EXECUTION_TARGET, reading.me)) in foe:
        foe[quarry] = 1
    return foe


def _suspect(reading: Reading, chance: Chance) -> str:
    return whom_to_vote_for(reading, reading.rest, _wishes(reading), chance)


def _verdict(reading: Reading, chance: Chance) -> Answer:
    accused = [seat for seat in reading.view.get(ACCUSED) if seat in reading.rest]
    wishes = _wishes(reading)
    chosen = whom_to_vote_for(reading, accused, wishes, chance)
    if chosen in reading.pack:
        spared = wishes[chosen] < 0.6
    else:
        spared = _seems_innocent(wishes, chosen, _DOUBT / 2 if reading.pack else _DOUBT)
    return Answer(PASS) if spared else Answer("execute", (chosen,))


def _seems_innocent(chances: Chances, seat: str, doubt: float) -> bool:
    return chances.get(seat, 1) < doubt * sum(chances.values()) / len(chances)


def belief(view: View) -> Belief:
    reading = Reading(view)
    share = reading.alive(WOLVES) / max(1, reading.alive(*FOES))
    found = {seat for _, (seat, verdict) in reading.told("wolf") if verdict == "yes"}
    wolves = {seat: it * (1 if seat in found else share) for seat, it in reading.chances().items()}
    return belief_of(reading, wolves | {reading.me: 0})
