"""Who won, and why, for each team and each player."""

from collections.abc import Callable, Iterable
from typing import TypeAlias

from moonmoot.engine.ending import Result, Verdict
from moonmoot.engine.facts import Fact
from moonmoot.rules.one_night.role import TANNERS, VILLAGE, WOLVES, Trait
from moonmoot.rules.one_night.vote import Count


class Table:
    """The table after the vote, in the terms that winning is stated in."""

    def __init__(self, count: Count) -> None:
        self.roles = count.roles
        self.dead = [seat for seat in count.roles if seat in count.dead]
        self.wolves = count.holders(Trait.WOLF)
        self.dead_wolves = [seat for seat in self.wolves if seat in self.dead]
        self.dead_tanners = [seat for seat in count.holders(Trait.TANNER) if seat in self.dead]


WolflessRule: TypeAlias = Callable[[Table, str], Result]
"""The result of a villager or a helper at a table where no player is a wolf."""


def without_wolves(table: Table, seat: str) -> Result:
    if table.roles[seat].team == VILLAGE:
        return Result(not table.dead, ("village-killed-in-vain",) if table.dead else ("village-kept-peace",))
    if not table.dead:
        return Result(False, ("helper-needed-a-death", seat))
    if table.dead_tanners:
        return Result(False, ("helper-foiled-by-tanner", seat))
    return Result(False, ("helper-died", seat)) if seat in table.dead else Result(True, ("helper-won", seat))


def _result(table: Table, seat: str, wolfless: WolflessRule) -> Result:
    role = table.roles[seat]
    if Trait.TANNER in role.traits:
        return Result(seat in table.dead, ("tanner-died" if seat in table.dead else "tanner-lived", seat))
    if role.team == TANNERS:
        return Result(bool(table.dead_tanners), ("heir-won" if table.dead_tanners else "heir-lost", seat))
    if not table.wolves:
        return wolfless(table, seat)
    if role.team == VILLAGE:
        if table.dead_wolves:
            return Result(True, ("village-caught", *table.dead_wolves))
        return Result(False, ("village-missed", *table.wolves))
    if table.dead_wolves:
        return Result(False, ("wolves-caught", *table.dead_wolves))
    if table.dead_tanners:
        return Result(False, ("wolves-foiled-by-tanner", *table.dead_tanners))
    return Result(True, ("wolves-escaped",))


def _said_once(reasons: Iterable[Fact]) -> list[Fact]:
    """Those who won or lost alone, but for one and the same reason, share a sentence."""
    kinds: dict[str, list[Fact]] = {}
    for reason in dict.fromkeys(reasons):
        kinds.setdefault(reason[0], []).append(reason)
    return [
        alike[0] if len(alike) == 1 else (f"each-{kind}", *(seat for _, seat in alike))
        for kind, alike in kinds.items()
    ]


def judge(count: Count, wolfless: WolflessRule) -> tuple[Fact, tuple[Fact, ...], dict[str, Verdict]]:
    """The headline, the reasons, and each player's verdict."""
    table = Table(count)
    verdicts = {
        seat: Verdict(*_result(table, seat, wolfless), role.id, role.team, seat in table.dead)
        for seat, role in table.roles.items()
    }
    teams = (VILLAGE, WOLVES, TANNERS)
    in_order = sorted(verdicts.values(), key=lambda verdict: (not verdict.won, teams.index(verdict.team)))
    winning = dict.fromkeys(
        "helpers" if verdict.team == WOLVES and not table.wolves else verdict.team
        for verdict in in_order
        if verdict.won
    )
    reasons = (*count.causes, *_said_once(verdict.reason for verdict in in_order))
    return (f"won-{'-'.join(winning) or 'nobody'}",), reasons, verdicts
