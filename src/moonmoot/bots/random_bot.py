"""A bot that answers at random, and says nothing."""

from moonmoot.bots.policy import Policy, TurnPriority
from moonmoot.engine.chance import Chance, random_answer
from moonmoot.engine.prompts import Answer, Choice
from moonmoot.engine.view import View


def open_choices(view: View) -> list[Choice]:
    """The ways to answer the seat's prompt, if it has one that it hasn't answered."""
    prompt = view.prompts.get(view.seat or "")
    if prompt is None or view.seat in view.answers:
        return []
    return [choice for choice in prompt.choices if not choice.aside]


def priority_to_move(view: View) -> TurnPriority:
    return TurnPriority.MOVE if open_choices(view) else TurnPriority.NONE


def answer_at_random(view: View, chance: Chance) -> Answer:
    return random_answer(open_choices(view), chance)


RANDOM = Policy(priority_to_move, answer_at_random, belief=lambda view: None)
