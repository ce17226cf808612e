"""Players that the server plays. A bot reads its seat's view, and nothing else."""

from random import Random
from typing import NamedTuple

from moonmoot.bots.many_nights.manor import MANOR_MIND
from moonmoot.bots.many_nights.town import TOWN_MIND
from moonmoot.bots.mind import Belief, Mind
from moonmoot.bots.one_night import ONE_NIGHT
from moonmoot.bots.random_bot import RANDOM
from moonmoot.engine.prompts import Answer
from moonmoot.engine.view import View
from moonmoot.rules.claims import is_claim

MINDS: dict[str, Mind] = {
    "quick-night": ONE_NIGHT,
    "single-night": ONE_NIGHT,
    "town": TOWN_MIND,
    "manor": MANOR_MIND,
}
"""By rule set. One that has no mind here is played at random."""


def mind_for(rules: str) -> Mind:
    return MINDS.get(rules, RANDOM)


class Thought(NamedTuple):
    answer: Answer
    belief: Belief | None
    """What lay behind it, if it is a decision made by day."""


def think(view: View, seed: int) -> Thought:
    """The next move of a seat that has an urge, in a form that can be asked of another process."""
    mind = mind_for(view.rules)
    answer = mind.answer(view, Random(seed))
    decides = view.phase.sky == "day" and not is_claim(answer.action)
    return Thought(answer, mind.belief(view) if decides else None)
