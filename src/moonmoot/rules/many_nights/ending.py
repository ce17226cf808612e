"""The end of a game, explained for every team and player."""

from moonmoot.engine.ending import Ending, Result, Verdict
from moonmoot.engine.facts import Fact
from moonmoot.engine.game import Game
from moonmoot.engine.marks import DEAD, ROLE, TEAM
from moonmoot.rules.many_nights.table import on_team
from moonmoot.rules.marks import DEALT


def team_result(game: Game, seat: str, winner: str | None) -> Result:
    """The whole team wins, dead or alive."""
    team = game.get(TEAM, seat)
    kind = "drew-with-team" if winner is None else "won-with-team" if team == winner else "lost-with-team"
    return Result(team == winner, (kind, seat, team))


def team_reason(game: Game, team: str, winner: str | None) -> Fact:
    if team == winner:
        return (f"{team}-won", *on_team(game, team))
    return ("team-lost" if winner else "team-drew", team, *on_team(game, team))


def ending(game: Game, headline: Fact, reasons: list[Fact], results: dict[str, Result]) -> Ending:
    roles = game.state.all(ROLE)
    verdicts = {
        seat: Verdict(won, reason, roles[seat], game.get(TEAM, seat), game.get(DEAD, seat))
        for seat, (won, reason) in results.items()
    }
    # Roles can change, but no card ever moves.
    dealt = game.state.all(DEALT)
    return Ending(headline, tuple(reasons), verdicts, dealt, dealt, game.state.story)
