"""Who sits at the table, and the story that is kept of them."""

from moonmoot.engine.ending import Scene
from moonmoot.engine.facts import Fact
from moonmoot.engine.game import Game
from moonmoot.engine.marks import DEAD, ROLE, TEAM

TOWN = "town"
WOLVES = "wolves"
PASS = "pass"
GRAVEYARD = "graveyard"


def living(game: Game) -> tuple[str, ...]:
    dead = game.state.all(DEAD)
    return tuple([player.seat for player in game.state.players if player.seat not in dead])


def others(game: Game, seat: str) -> tuple[str, ...]:
    return tuple(other for other in living(game) if other != seat)


def on_team(game: Game, team: str) -> tuple[str, ...]:
    """The team's living members."""
    return tuple(seat for seat in living(game) if game.get(TEAM, seat) == team)


def prey(game: Game) -> tuple[str, ...]:
    return tuple(seat for seat in living(game) if not is_wolf(game, seat))


def is_wolf(game: Game, seat: str) -> bool:
    return game.get(TEAM, seat) == WOLVES


def note(game: Game, fact: Fact, actor: str | None = None, *targets: str) -> None:
    """Keep a scene for the replay, in the chapter of the night or day that it is."""
    phase = game.state.phase
    kind = "chapter-night" if phase.sky == "night" else "chapter-day"
    chapter = (kind, str(phase.day)) if phase.serial else ("chapter-deal",)
    game.note(Scene(chapter, fact, actor, game.get(ROLE, actor) if actor else None, targets))


def proclaim(game: Game, fact: Fact, *targets: str) -> None:
    """Announce a fact, and keep it for the replay."""
    game.announce(fact)
    note(game, fact, None, *targets)
