"""A Manor bot's day: it says its piece, votes, and thinks again when something new is claimed."""

from collections.abc import Iterator

from moonmoot.bots.many_nights.choosing import belief_of, whom_to_vote_for
from moonmoot.bots.many_nights.manners import (
    first_on_offer,
    may_speak,
    opinion_is_wanted,
    question_for_suspect,
)
from moonmoot.bots.many_nights.manor.night import order
from moonmoot.bots.many_nights.manor.own_role import likeliest, own_roles
from moonmoot.bots.many_nights.manor.reading import Reading
from moonmoot.bots.many_nights.manor.story import story
from moonmoot.bots.policy import Belief, TurnPriority
from moonmoot.bots.random_bot import priority_to_move
from moonmoot.engine.chance import Chance
from moonmoot.engine.marks import DEAD
from moonmoot.engine.prompts import Answer
from moonmoot.engine.view import View
from moonmoot.rules.claims import SAY_SUSPECT
from moonmoot.rules.manor.claims import SAY_NOT_TOWN, SAY_TOWN
from moonmoot.rules.many_nights.claims import SAY_VISIT
from moonmoot.rules.many_nights.marks import ASKED, SUSPECTS
from moonmoot.rules.marks import SAID, VOTE


def priority(view: View) -> TurnPriority:
    me = view.seat or ""
    if view.phase.name != "day" or me not in view.prompts:
        return priority_to_move(view)
    vote = view.get(VOTE, me)
    if vote and _pledge(view, me) not in ("", vote):
        return TurnPriority.CONTINUE
    if may_speak(view, me):
        if view.get(ASKED, me):
            return TurnPriority.REPLY
        if vote and _has_cause_to_think_again(view, me, vote):
            return TurnPriority.OPINION
        if not vote and not view.get(SAID, me) and view.phase.day == 1:
            return TurnPriority.INTRODUCE
    if vote:
        return TurnPriority.NONE
    return TurnPriority.CONTINUE if view.get(SAID, me) and view.phase.day > 1 else TurnPriority.FINISH


def _pledge(view: View, me: str) -> str:
    """A bot votes as it has said that it would."""
    suspect = view.get(SUSPECTS, me)
    return "" if view.get(DEAD, suspect) else suspect


def _has_cause_to_think_again(view: View, me: str, vote: str) -> bool:
    """Since it last named a suspect, a result has cleared its choice or pointed at somebody else."""
    for told in reversed(view.journal):
        if told.phase != "day" or told.day != view.phase.day:
            break
        action = told.fact[0].partition(".")[0]
        if told.fact[1:2] == (me,):
            if action == SAY_SUSPECT:
                break
        elif action in (SAY_TOWN, SAY_NOT_TOWN) or (action == SAY_VISIT and view.get(DEAD, told.fact[3])):
            cleared, is_its_choice = action == SAY_TOWN, told.fact[2] == vote
            if cleared == is_its_choice:
                return True
    return False


def answer(view: View, chance: Chance) -> Answer:
    if view.phase.name != "day":
        return order(view, chance)
    reading = Reading(view)
    remark = first_on_offer(view, _remarks(reading, chance))
    return remark or Answer("vote", (_pledge(view, reading.me) or _suspect(reading, chance),))


def _remarks(reading: Reading, chance: Chance) -> Iterator[Answer]:
    view, me = reading.view, reading.me
    yield from story(reading, chance)
    vote = view.get(VOTE, me)
    if opinion_is_wanted(view, me) or (vote and _has_cause_to_think_again(view, me, vote)):
        yield Answer(SAY_SUSPECT, (_suspect(reading, chance),))
    if reading.last_night:  # before then, nobody knows what they are
        yield from question_for_suspect(reading)


def _suspect(reading: Reading, chance: Chance) -> str:
    return whom_to_vote_for(reading, reading.rest, reading.chances(), chance)


def belief(view: View) -> Belief:
    reading = Reading(view)
    share = reading.wolves_alive() / (reading.wolves_alive() + reading.killers_alive())
    wolves = {seat: chance * share for seat, chance in reading.chances().items()}
    role, sureness = likeliest(own_roles(reading))
    guess = ("believed-own-role", reading.me, role, str(round(100 * sureness)))
    return belief_of(reading, wolves, *([] if reading.role else [guess]))
