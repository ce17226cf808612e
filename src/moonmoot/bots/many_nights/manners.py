"""When to speak, and when to ask."""

from collections.abc import Iterable, Iterator

from moonmoot.bots.many_nights.record import Record
from moonmoot.engine.prompts import Answer
from moonmoot.engine.view import View
from moonmoot.rules.claims import ASK_ROLE, ASK_SUSPECT, MOST_CLAIMS, SAY_SUSPECT, is_claim
from moonmoot.rules.many_nights.marks import ASKED, SUSPECTS
from moonmoot.rules.marks import SAID

_CLOSING = (SAY_SUSPECT, ASK_ROLE, ASK_SUSPECT)
_OPINIONS = 3


def may_speak(view: View, me: str) -> bool:
    return view.get(SAID, me) < MOST_CLAIMS


def is_mid_story(view: View, me: str) -> bool:
    """A bot ends its story by turning to somebody else, with a question or an opinion."""
    if view.get(SAID, me):
        for told in reversed(view.journal):
            if told.fact[1:2] == (me,) and is_claim(told.fact[0]):
                return not told.fact[0].startswith(_CLOSING)
    return False


def opinion_is_wanted(view: View, me: str) -> bool:
    """Once a few have named a suspect, the others keep theirs for the vote, unless they are asked."""
    suspects = view.all(SUSPECTS)
    return ASK_SUSPECT in view.get(ASKED, me) or (me not in suspects and len(suspects) < _OPINIONS)


def question_for_suspect(record: Record) -> Iterator[Answer]:
    """The day's first question, for a suspect who has claimed no role."""
    suspect = record.view.get(SUSPECTS, record.me)
    asked_today = any(claim.day == record.day for claim in record.claims(ASK_ROLE))
    if suspect and suspect not in record.roles and not asked_today:
        yield Answer(ASK_ROLE, (suspect,))


def first_on_offer(view: View, wishes: Iterable[Answer]) -> Answer | None:
    choices = view.prompts[view.seat or ""].choices
    for wish in wishes:
        if any(choice.action == wish.action and choice.fits(wish.targets) for choice in choices):
            return wish
    return None
