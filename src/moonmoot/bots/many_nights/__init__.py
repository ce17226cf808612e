"""Bots for the games of many nights. They go by a game's parts and its roles' abilities, never by names."""

from functools import cache
from typing import Any

from moonmoot.bots.many_nights import open_vote, polls, trial
from moonmoot.bots.many_nights.hidden_roles import HIDDEN_ROLES
from moonmoot.bots.many_nights.known_roles import KNOWN_ROLES
from moonmoot.bots.many_nights.record import rules_for
from moonmoot.bots.many_nights.strategy import Strategy
from moonmoot.bots.policy import Policy, TurnPriority
from moonmoot.bots.random_bot import priority_to_move
from moonmoot.engine.chance import Chance, random_answer
from moonmoot.engine.prompts import Answer
from moonmoot.engine.view import View
from moonmoot.rules import rules_named
from moonmoot.rules.classic.day import VillageDay
from moonmoot.rules.many_nights.day.open_vote import OpenVote
from moonmoot.rules.many_nights.parts import Parts


def _strategy(view: View) -> Strategy[Any]:
    return KNOWN_ROLES if rules_for(view).night.roles_known else HIDDEN_ROLES


@cache
def _has_polls(rules_id: str) -> bool:
    """No option changes the kind of day that a game has."""
    rules = rules_named(rules_id)
    return isinstance(rules, Parts) and isinstance(rules.day, VillageDay)


def _priority(view: View) -> TurnPriority:
    if view.phase.sky == "night" or view.seat not in view.prompts:
        return priority_to_move(view)
    if _has_polls(view.rules):
        return polls.priority(view)
    if view.phase.name == OpenVote.name:
        return open_vote.priority(view)
    return trial.priority(_strategy(view), view)


def _answer(view: View, chance: Chance) -> Answer:
    first = view.prompts[view.seat or ""].choices[0]
    if first.cover:
        return random_answer([first], chance)
    strategy = _strategy(view)
    if view.phase.sky == "night":
        return strategy.order(strategy.analyse(view), chance)
    if _has_polls(view.rules):
        return polls.answer(strategy, view, chance)
    return (open_vote.answer if view.phase.name == OpenVote.name else trial.answer)(strategy, view, chance)


MANY_NIGHTS = Policy(_priority, _answer, lambda view: _strategy(view).analyse(view).belief())
