"""Who wins, and why."""

from collections.abc import Sequence

from moonmoot.engine.ending import Result
from moonmoot.engine.facts import Fact
from moonmoot.engine.game import Game
from moonmoot.engine.marks import DEAD, TEAM
from moonmoot.rules.many_nights.ending import team_reason, team_result
from moonmoot.rules.many_nights.marks import GOAL_MET
from moonmoot.rules.many_nights.table import TOWN, WOLVES
from moonmoot.rules.town.role import EVIL, LESSER_EVIL, NEUTRAL


def winner_among(teams: Sequence[str]) -> str | None:
    """Given the team of each living player."""
    if EVIL in teams:
        return EVIL if len(teams) <= 3 else None
    wolves = teams.count(WOLVES)
    return TOWN if not wolves else WOLVES if wolves * 2 >= len(teams) else None


def result(game: Game, seat: str, winner: str | None) -> Result:
    team, lives = game.get(TEAM, seat), not game.get(DEAD, seat)
    if team == NEUTRAL:
        if game.get(GOAL_MET, seat):
            return Result(True, ("won-by-own-goal", seat))
        return Result(lives, ("won-by-living" if lives else "lost-by-dying", seat))
    if team == LESSER_EVIL:
        won = winner in (WOLVES, EVIL)
        return Result(won, ("won-with-the-wicked" if won else "lost-with-the-wicked", seat))
    if team == winner == EVIL:
        return Result(lives, ("won-as-evil" if lives else "lost-as-dead-evil", seat))
    return team_result(game, seat, winner)


def reason(game: Game, team: str, winner: str | None) -> Fact:
    if team == LESSER_EVIL:
        return ("lesser-evil-won" if winner in (WOLVES, EVIL) else "lesser-evil-lost",)
    if team == NEUTRAL:
        neutrals = (seat for seat in game.state.seats if game.get(TEAM, seat) == NEUTRAL)
        return ("neutrals-won", *(seat for seat in neutrals if result(game, seat, winner).won))
    return team_reason(game, team, winner)
