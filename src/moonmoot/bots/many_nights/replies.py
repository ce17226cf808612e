"""What a bot says back: to a question, a charge, a mention, or a story that doesn't hold together.

Whether it owes a reply follows from what is public. It says all that it owes at once, so only what has
been said since its own last line can be owed.
"""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from moonmoot.bots import arguing, voice
from moonmoot.bots.many_nights import case, reasons, turn_taking
from moonmoot.bots.many_nights.record import FINDINGS, finding_in, rules_for
from moonmoot.bots.many_nights.strategy import Analysis, Strategy
from moonmoot.bots.policy import BotView, TurnPriority
from moonmoot.bots.visits import last_spoke
from moonmoot.engine.chance import Chance
from moonmoot.engine.facts import Fact
from moonmoot.engine.prompts import REMARK, Answer
from moonmoot.engine.view import View
from moonmoot.rules.claims import ASK_NIGHT, ASK_WHY, SAY_ROLE, SAY_TRUST, Claim, is_claim
from moonmoot.rules.manor.facts import SAY_CATEGORY
from moonmoot.rules.manor.reasons import CROWDED, MY_CATEGORY, NO_PLACE, two_categories
from moonmoot.rules.many_nights import facts, marks
from moonmoot.rules.marks import SAID
from moonmoot.rules.talk import facts as talk
from moonmoot.rules.talk import reasons as shared
from moonmoot.rules.talk.reasons import AGAINST, checks_out
from moonmoot.rules.talk.record import PublicRecord

_answer_to_a_reason = arguing.defence_by_charge(
    {
        shared.STAND_BY: (reasons.DEAD_ROLE,),
        reasons.UNCHECKED: (reasons.LEFT_OVER,),
        reasons.MISLED: (
            reasons.FALSE_ALARM,
            reasons.FALSE_CLEAR,
            reasons.TWO_RESULTS,
            reasons.NAMED_ME,
            reasons.NAMED_FELLOW,
        ),
        reasons.VISIT: (reasons.AT_SCENE, reasons.I_SAW),
        reasons.WRONG_VOTE: (reasons.VOTED_FRIEND, reasons.VOTED_ME, reasons.SPARED),
        MY_CATEGORY: (CROWDED, NO_PLACE),
    }
)


def priority(view: View) -> TurnPriority:
    me = view.seat or ""
    if not turn_taking.is_offered_claims(view, me):
        return TurnPriority.NONE
    heard = _heard(view)
    if view.get(marks.ASKED, me) or mentioner(heard) or arguing.defences(view, heard, _defence):
        return TurnPriority.REPLY
    has_a_remark = arguing.unremarked(view, _contradiction_in) or is_visiting(view)
    return TurnPriority.OPINION if has_a_remark else TurnPriority.NONE


def _opens_its_defence(view: View) -> bool:
    return view.get(marks.FLOOR) == view.seat and not view.get(SAID, view.seat or "")


def _heard(view: View) -> list[Fact]:
    """What may call for a reply. On trial, that is everything that was said today."""
    return arguing.heard_since_last_line(view, all_day=_opens_its_defence(view))


def mentioner(heard: list[Fact]) -> str:
    return next((fact[1] for fact in heard if fact[0] == talk.MENTIONED.name), "")


def is_visiting(view: View) -> bool:
    """Whether the seat has come back to a game by post, where it has voted, and has yet to speak."""
    if not (isinstance(view, BotView) and view.visited and view.seat in view.answers):
        return False
    return last_spoke(view) < view.visited and not _has_stood_firm(view)


def _has_stood_firm(view: BotView) -> bool:
    """Whether the seat's last line kept to its suspect, and no person has made a claim since."""
    for told in reversed(view.journal):
        if (told.day, told.phase) != (view.phase.day, view.phase.name):
            break
        if is_claim(told.fact[0]) and told.fact[1] in (view.seat, *view.people):
            return told.fact[0].startswith(talk.SUSPECT_STILL.name)
    return False


def wants_an_opinion(view: View) -> bool:
    return bool(mentioner(_heard(view))) or is_visiting(view)


def _defence(view: View, claim: Claim) -> Fact | None:
    me = view.seat or ""
    if claim.action in FINDINGS:
        is_charge = finding_in(claim, rules_for(view))[1:] == (me, True)
        return reasons.DENIED(me, claim.speaker) if is_charge else None
    if claim.variant == "hunch" and claim.targets == (me,) and view.get(marks.FLOOR) == me:
        charges = [
            it for it in PublicRecord(view).lines_today if it[0].startswith(f"{AGAINST}.") and it[2] == me
        ]
        return None if arguing.substantial(charges) else shared.NO_CASE(me, claim.speaker)
    return _answer_to_a_reason(view, claim)


def _contradiction_in(view: View, claim: Claim) -> Fact | None:
    if claim.action in FINDINGS:
        target = finding_in(claim, rules_for(view)).target
        contradiction = reasons.TWO_RESULTS(view.seat or "", claim.speaker, target)
        is_again = sum(target in it.fact and it.fact[1] == claim.speaker for it in view.journal) > 1
        return contradiction if is_again and checks_out(contradiction, PublicRecord(view)) else None
    if claim.action == SAY_CATEGORY.name:
        is_again = (
            sum(it.fact[0].startswith(claim.action) and it.fact[1] == claim.speaker for it in view.journal)
            > 1
        )
        return two_categories(PublicRecord(view), view.seat or "", claim.speaker) if is_again else None
    changed = arguing.changed_story(view, claim)
    # Where players don't know their roles, a change of story may be a better guess.
    return changed if changed and rules_for(view).night.roles_known else None


def owed(analysis: Analysis) -> list[Fact]:
    """Every line that the seat owes, but for an account of its night and an opinion."""
    view, me, heard = analysis.view, analysis.me, _heard(analysis.view)
    lines = arguing.defences(view, heard, _defence)[:2]
    if lines or _opens_its_defence(view):
        own = (it for it in _in_own_favour(analysis) if it not in analysis.public.lines_today)
        lines += islice(own, 1)
    if not lines and _opens_its_defence(view):  # It has answered every charge, but a trial needs a plea.
        boxes = (box for (day, _), box in analysis.ballots().items() if day == analysis.day)
        lines = [shared.PLEA(me, it) for box in boxes for it, choice in box.items() if choice == me][:1]
    if contradiction := arguing.unremarked(view, _contradiction_in):
        lines.append(
            arguing.judged(
                contradiction, bool(arguing.substantial(case.case_against(analysis, contradiction[2])))
            )
        )
    if ASK_WHY in view.get(marks.ASKED, me):
        lines.append(_why(analysis, asker(analysis, ASK_WHY)))
    if caller := mentioner(heard):
        lines.append(talk.HEARD(me, caller))
    return lines


def with_account_of_night(
    strategy: Strategy[Any], analysis: Analysis, lines: list[Fact], chance: Chance
) -> Answer:
    """Where players know their roles, a night makes sense only with a role, so that is claimed first."""
    view, me = analysis.view, analysis.me
    claim = next(strategy.story(analysis, chance), None) if analysis.is_asked_role else None
    if claim is None or claim.action != SAY_ROLE:
        claim, role = Answer(REMARK), analysis.claimed
    else:
        lines, role = [*lines, (SAY_ROLE, me, *claim.targets)], claim.targets[0]
    if not analysis.last_night:
        account = talk.NO_NIGHT(me, asker(analysis, ASK_NIGHT))
    else:
        seat = strategy.visit(analysis, role)
        account = facts.SAY_WENT(me, seat) if seat and seat != me else facts.SAY_HOME(me)
    if account in analysis.public.lines_today:
        account = talk.NO_MORE(me, asker(analysis, ASK_NIGHT))
    return voice.speech(view, claim, [*lines, account])


def asker(analysis: Analysis, question: str) -> str:
    return next(it.speaker for it in reversed(analysis.claims(question)) if it.targets == (analysis.me,))


def _in_own_favour(analysis: Analysis) -> Iterator[Fact]:
    me = analysis.me
    checks = (it for it in analysis.checks if case.is_believed(analysis, it.speaker))
    cleared = (reasons.WAS_CLEARED(me, it.speaker) for it in checks if it.target == me and not it.guilty)
    votes = (reasons.MY_RECORD(me, box[me], day) for (day, _), box in analysis.ballots().items() if me in box)
    return (it for it in (*cleared, *votes) if checks_out(it, analysis.public))


def _why(analysis: Analysis, asker: str) -> Fact:
    me = analysis.me
    if seat := analysis.open_vote() or analysis.spoken_suspect():
        return arguing.why(analysis.public, case.case_against(analysis, seat), asker)
    trusted = [it.targets[0] for it in analysis.public.said_by(me, SAY_TRUST) if it.day == analysis.day]
    if trusted and trusted[-1] in analysis.rest:
        return arguing.why(
            analysis.public, case.case_for(analysis, trusted[-1]) or [shared.THIN(me, trusted[-1])], asker
        )
    return talk.NO_OPINION(me, asker)
