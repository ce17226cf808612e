"""How often each team wins, over many games between bots."""

from collections.abc import Iterable
from math import sqrt
from typing import TypeAlias

from msgspec import Struct

from moonmoot.engine.facts import Refusal
from moonmoot.rules import rules_named
from moonmoot.simulation.game import BotGame, TableSpec

Outcome: TypeAlias = dict[str, bool] | None
"""Whether each team that had a player won, or nothing for a game that didn't finish."""

_Z = 1.96


class Balance(Struct, frozen=True):
    games: int
    finished: int
    wins: dict[str, float]
    """The share of the games that each team won. A game can have several winners, or none."""
    intervals: dict[str, tuple[float, float]]
    """Where each share probably lies: Wilson's 95% interval."""


def check(setup: TableSpec) -> None:
    """Refuses a table that the lobby would, for the same reason."""
    rules = rules_named(setup.rules)
    options = rules.read_options(setup.options)
    faults = [fault.reason for fault in rules.faults(options, setup.players)]
    if problems := (*faults, *rules.plan(options, setup.players).problems):
        raise Refusal(*problems[0])


def outcome(setup: TableSpec, seed: int, number: int) -> Outcome:
    """Each game has a seed of its own, so that it doesn't matter who plays it, or when."""
    ending = BotGame(setup, f"{seed} {number}").play_out().state.ending
    if ending is None:
        return None
    winning = {verdict.team for verdict in ending.verdicts.values() if verdict.won}
    return {verdict.team: verdict.team in winning for verdict in ending.verdicts.values()}


def tally(setup: TableSpec, outcomes: Iterable[Outcome]) -> Balance:
    played = list(outcomes)
    finished = [it for it in played if it is not None]
    rules = rules_named(setup.rules)
    deck = rules.plan(rules.read_options(setup.options), setup.players).deck
    teams = {role.team for role in rules.guide.roles if role.id in deck}.union(*finished)
    wins = {team: sum(it.get(team, False) for it in finished) for team in sorted(teams)}
    return Balance(
        len(played),
        len(finished),
        {team: round(count / len(played), 4) for team, count in wins.items()},
        {team: _interval(count, len(played)) for team, count in wins.items()},
    )


def _interval(wins: int, games: int) -> tuple[float, float]:
    middle = (wins + _Z**2 / 2) / (games + _Z**2)
    reach = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4) / (games + _Z**2)
    return round(max(0, middle - reach), 4), round(min(1, middle + reach), 4)
