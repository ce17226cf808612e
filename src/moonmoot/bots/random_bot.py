"""A bot that answers at random."""

from moonmoot.engine.chance import Chance, random_answer
from moonmoot.engine.prompts import Answer
from moonmoot.engine.view import View


def answer_at_random(view: View, chance: Chance) -> Answer | None:
    prompt = view.prompts.get(view.seat or "")
    choices = [choice for choice in prompt.choices if not choice.aside] if prompt else []
    return random_answer(choices, chance) if choices else None
