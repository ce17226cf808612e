"""Decides who won, and why, for each team and each player."""

from collections.abc import Callable
from typing import TypeAlias

from moonmoot.engine.ending import Result, Verdict
from moonmoot.engine.facts import Fact
from moonmoot.rules.one_night import facts
from moonmoot.rules.one_night.traits import TANNERS, VILLAGE, WOLVES, CardTrait
from moonmoot.rules.one_night.vote import VoteCount

WolflessRule: TypeAlias = Callable[[VoteCount, str], Result]
"""Gives the result of a villager or a helper, at a table where no player is a wolf."""


def without_wolves(count: VoteCount, seat: str) -> Result:
    if count.roles[seat].team == VILLAGE:
        reason = facts.VILLAGE_KILLED_IN_VAIN() if count.dead else facts.VILLAGE_KEPT_PEACE()
        return Result(not count.dead, reason)
    if not count.dead:
        return Result(False, facts.HELPER_NEEDED_A_DEATH(seat))
    if count.dead_holders(CardTrait.TANNER):
        return Result(False, facts.HELPER_FOILED(seat))
    died = seat in count.dead
    return Result(not died, facts.HELPER_DIED(seat) if died else facts.HELPER_WON(seat))


def _result(count: VoteCount, seat: str, wolfless: WolflessRule) -> Result:
    role, died, wolves = count.roles[seat], seat in count.dead, count.holders(CardTrait.WOLF)
    dead_wolves, dead_tanners = count.dead_holders(CardTrait.WOLF), count.dead_holders(CardTrait.TANNER)
    if CardTrait.TANNER in role.traits:
        return Result(died, facts.TANNER_DIED(seat) if died else facts.TANNER_LIVED(seat))
    if role.team == TANNERS:
        return Result(bool(dead_tanners), facts.HEIR_WON(seat) if dead_tanners else facts.HEIR_LOST(seat))
    if not wolves:
        return wolfless(count, seat)
    if role.team == VILLAGE:
        reason = facts.VILLAGE_CAUGHT(dead_wolves) if dead_wolves else facts.VILLAGE_MISSED(wolves)
        return Result(bool(dead_wolves), reason)
    if dead_wolves:
        return Result(False, facts.WOLVES_CAUGHT(dead_wolves))
    if dead_tanners:
        return Result(False, facts.WOLVES_FOILED(dead_tanners))
    return Result(True, facts.WOLVES_ESCAPED())


def judge(count: VoteCount, wolfless: WolflessRule) -> tuple[Fact, tuple[Fact, ...], dict[str, Verdict]]:
    """Returns the headline, the reasons, and each player's verdict."""
    verdicts = {
        seat: Verdict(*_result(count, seat, wolfless), role.id, role.team, seat in count.dead)
        for seat, role in count.roles.items()
    }
    teams, wolves = (VILLAGE, WOLVES, TANNERS), count.holders(CardTrait.WOLF)
    winners: dict[str, None] = {}
    seats_by_reason: dict[str, list[str]] = {}
    for seat, verdict in sorted(verdicts.items(), key=lambda it: (not it[1].won, teams.index(it[1].team))):
        seats_by_reason.setdefault(verdict.reason[0], []).append(seat)
        if verdict.won:
            winners["helpers" if verdict.team == WOLVES and not wolves else verdict.team] = None
    # Players who won or lost for the same kind of reason share one sentence.
    reasons = (
        facts.EACH[kind](seats) if kind in facts.EACH and len(seats) > 1 else verdicts[seats[0]].reason
        for kind, seats in seats_by_reason.items()
    )
    return facts.HEADLINES["-".join(winners) or "nobody"](), (*count.causes, *reasons), verdicts
