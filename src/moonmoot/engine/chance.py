"""Randomness. The caller supplies the source, so that a seed repeats a game."""

from collections.abc import Sequence
from random import Random
from typing import TypeAlias

from moonmoot.engine.prompts import Answer, Choice

Chance: TypeAlias = Random


def random_answer(choices: Sequence[Choice], chance: Chance) -> Answer:
    choice = chance.choice(choices)
    targets = chance.sample(choice.options, chance.randint(choice.min, choice.max))
    if choice.then:
        targets.append(chance.choice(choice.then))
    return Answer(choice.action, tuple(targets), "…" if choice.text else "")
