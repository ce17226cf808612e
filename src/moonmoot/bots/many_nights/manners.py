"""When to speak. Asked of every bot after every move, so only marks and the latest news are read."""

from collections.abc import Iterable

from moonmoot.engine.prompts import Answer
from moonmoot.engine.view import View
from moonmoot.rules.claims import ASK_ROLE, ASK_SUSPECT, MOST_CLAIMS, SAID, SAY_SUSPECT, is_claim

_CLOSING = (SAY_SUSPECT, ASK_ROLE, ASK_SUSPECT)


def may_speak(view: View, me: str) -> bool:
    return view.get(SAID, me) < MOST_CLAIMS


def is_mid_story(view: View, me: str) -> bool:
    """A bot ends its story by turning to somebody else, with a question or an opinion."""
    if view.get(SAID, me):
        for told in reversed(view.journal):
            if told.fact[1:2] == (me,) and is_claim(told.fact[0]):
                return not told.fact[0].startswith(_CLOSING)
    return False


def first_on_offer(view: View, wishes: Iterable[Answer]) -> Answer | None:
    choices = view.prompts[view.seat or ""].choices
    for wish in wishes:
        if any(choice.action == wish.action and choice.fits(wish.targets) for choice in choices):
            return wish
    return None
