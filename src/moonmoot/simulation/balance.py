"""How often each team wins, over many games between bots."""

from collections.abc import Iterable
from math import sqrt
from typing import TypeAlias

from msgspec import Struct

from moonmoot.engine.facts import Refusal
from moonmoot.simulation.game import BotGame, TableSpec

Outcome: TypeAlias = dict[str, bool] | None
"""Whether each team that had a player won, or None for a game that didn't finish."""

_Z = 1.96  # standard deviations, for a 95% interval


class Balance(Struct, frozen=True):
    games: int
    finished: int
    wins: dict[str, float]
    """The share of the games that each team won. A game can have several winners, or none."""
    intervals: dict[str, tuple[float, float]]
    """Where each share probably lies: Wilson's 95% interval."""


def check(table: TableSpec) -> None:
    """Raises the refusal that the lobby would give if this table can't be played."""
    rules = table.rule_set
    options = rules.read_options(table.options)
    if rules.unmoderated(options) != options == rules.public(options):  # Its secrets have been taken out.
        raise Refusal("needs-moderator")
    faults = [fault.reason for fault in rules.faults(options, table.players)]
    if problems := (*faults, *rules.plan(options, table.players).problems):
        raise Refusal(*problems[0])


def outcome(table: TableSpec, seed: int, number: int) -> Outcome:
    """Plays one game. It has a seed of its own, so any process gets the same result."""
    ending = BotGame(table, f"{seed} {number}").play_out().state.ending
    if ending is None:
        return None
    winning = {verdict.team for verdict in ending.verdicts.values() if verdict.won}
    return {verdict.team: verdict.team in winning for verdict in ending.verdicts.values()}


def tally(table: TableSpec, outcomes: Iterable[Outcome]) -> Balance:
    played = list(outcomes)
    finished = [it for it in played if it is not None]
    rules = table.rule_set
    deck = rules.plan(rules.read_options(table.options), table.players).deck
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
    margin = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4) / (games + _Z**2)
    return round(max(0, middle - margin), 4), round(min(1, middle + margin), 4)
