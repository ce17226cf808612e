"""When a bot speaks, and when it asks a question. These are asked after every move, so they are cheap."""

from collections.abc import Iterable, Iterator

from moonmoot.bots.many_nights.record import SeatRecord, rules_for
from moonmoot.engine.marks import ROLE
from moonmoot.engine.prompts import Answer
from moonmoot.engine.view import View
from moonmoot.rules.claims import ASK_ROLE, ASK_SUSPECT, MOST_CLAIMS, SAY_SUSPECT, claim_in
from moonmoot.rules.many_nights.marks import ASKED, SUSPECTS
from moonmoot.rules.many_nights.players import TOWN
from moonmoot.rules.marks import CLAIMED, DECK, SAID

_CLOSING = (SAY_SUSPECT, ASK_ROLE, ASK_SUSPECT)
_OPINIONS = 3


def may_speak(view: View, me: str) -> bool:
    return view.get(SAID, me) < MOST_CLAIMS


def is_mid_story(view: View, me: str) -> bool:
    """A bot ends its story by turning to somebody else, with a question or an opinion."""
    if view.get(SAID, me):
        for told in reversed(view.journal):
            if (claim := claim_in(told.fact, told.day)) and claim.speaker == me:
                return claim.action not in _CLOSING
    return False


def is_impersonated(view: View, me: str) -> bool:
    """Whether others have claimed every place that the role list has for the seat's own Town role."""
    claimed, own = view.all(CLAIMED), view.get(ROLE, me)
    if claimed.get(me) == own or own not in claimed.values():
        return False
    rules, deck = rules_for(view), view.get(DECK)
    role = rules.roles[own]
    wild = sum(deck.count(it.id) for it in rules.dealing.wildcards if it.team == TOWN and role.in_wildcards)
    places = 1 if role.unique else deck.count(own) + wild
    return role.team == TOWN and not role.is_plain and list(claimed.values()).count(own) >= places


def opinion_is_wanted(view: View, me: str) -> bool:
    """Once a few have named a suspect, the others keep theirs for the vote, unless they are asked."""
    suspects = view.all(SUSPECTS)
    return ASK_SUSPECT in view.get(ASKED, me) or (me not in suspects and len(suspects) < _OPINIONS)


def question_for_suspect(record: SeatRecord) -> Iterator[Answer]:
    """The day's first question, for a suspect who has claimed no role."""
    suspect = record.view.get(SUSPECTS, record.me)
    asked_today = any(claim.day == record.day for claim in record.claims(ASK_ROLE))
    if suspect and suspect not in record.roles and not asked_today:
        yield Answer(ASK_ROLE, (suspect,))


def first_on_offer(view: View, wishes: Iterable[Answer]) -> Answer | None:
    choices = view.prompts[view.seat or ""].choices
    return next((wish for wish in wishes if any(choice.allows(wish) for choice in choices)), None)
