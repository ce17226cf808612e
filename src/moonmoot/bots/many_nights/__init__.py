"""Bots for the games of many nights. They go by a game's parts and its roles' abilities, never by names."""

from typing import Any

from moonmoot.bots.many_nights import open_vote, trial
from moonmoot.bots.many_nights.hidden_roles import HIDDEN_ROLES
from moonmoot.bots.many_nights.known_roles import KNOWN_ROLES
from moonmoot.bots.many_nights.record import rules_for
from moonmoot.bots.many_nights.strategy import Strategy
from moonmoot.bots.policy import Policy, TurnPriority
from moonmoot.bots.random_bot import answer_at_random, priority_to_move
from moonmoot.engine.chance import Chance, random_answer
from moonmoot.engine.prompts import Answer
from moonmoot.engine.view import View
from moonmoot.rules.classic.day import VillageDay
from moonmoot.rules.many_nights.day.open_vote import OpenVote


def _strategy(view: View) -> Strategy[Any]:
    return KNOWN_ROLES if rules_for(view).night.roles_known else HIDDEN_ROLES


def _plays_at_random(view: View) -> bool:
    return isinstance(rules_for(view).day, VillageDay)


def _priority(view: View) -> TurnPriority:
    if _plays_at_random(view) or view.phase.sky == "night" or view.seat not in view.prompts:
        return priority_to_move(view)
    if view.phase.name == OpenVote.name:
        return open_vote.priority(view)
    return trial.priority(_strategy(view), view)


def _answer(view: View, chance: Chance) -> Answer:
    if _plays_at_random(view):
        return answer_at_random(view, chance)
    strategy, first = _strategy(view), view.prompts[view.seat or ""].choices[0]
    if first.cover:
        return random_answer([first], chance)
    if view.phase.sky == "night":
        return strategy.order(strategy.analyse(view), chance)
    return (open_vote.answer if view.phase.name == OpenVote.name else trial.answer)(strategy, view, chance)


MANY_NIGHTS = Policy(
    _priority,
    _answer,
    lambda view: None if _plays_at_random(view) else _strategy(view).analyse(view).belief(),
)
