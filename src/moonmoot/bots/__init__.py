"""Players that the server plays. A bot reads its seat's view, and nothing else."""

from random import Random
from typing import NamedTuple

from moonmoot.bots.many_nights.manor import MANOR_POLICY
from moonmoot.bots.many_nights.town import TOWN_POLICY
from moonmoot.bots.one_night import ONE_NIGHT
from moonmoot.bots.policy import Belief, Policy
from moonmoot.bots.random_bot import RANDOM
from moonmoot.engine.prompts import Answer
from moonmoot.engine.view import View
from moonmoot.rules.claims import is_claim

POLICIES: dict[str, Policy] = {
    "quick-night": ONE_NIGHT,
    "single-night": ONE_NIGHT,
    "town": TOWN_POLICY,
    "manor": MANOR_POLICY,
}
"""By rule set. One that has no policy here is played at random."""


def policy_for(rules: str) -> Policy:
    return POLICIES.get(rules, RANDOM)


class Thought(NamedTuple):
    answer: Answer
    belief: Belief | None
    """What lay behind it, if it is a decision made by day."""


def think(view: View, seed: int) -> Thought:
    """The next move of a seat that wants to act, in a form that can be asked of another process."""
    policy = policy_for(view.rules)
    answer = policy.answer(view, Random(seed))
    decides = view.phase.sky == "day" and not is_claim(answer.action)
    return Thought(answer, policy.belief(view) if decides else None)
