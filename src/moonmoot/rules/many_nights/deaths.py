"""Deaths, by night or by day."""

from collections.abc import Mapping
from typing import NamedTuple

from moonmoot.engine.facts import Fact
from moonmoot.engine.game import Game
from moonmoot.engine.marks import DEAD, PUBLIC, ROLE, TABLE, TEAM
from moonmoot.rules.many_nights.marks import DESTROYED, LAST_DEATH, NIGHTS
from moonmoot.rules.many_nights.table import note


class Death(NamedTuple):
    cause: Fact
    """For the replay alone."""
    ruin: Fact | None = None
    """Why the body is destroyed, if it is."""


def announce_deaths(game: Game, deaths: Mapping[str, Death]) -> list[str]:
    """Make the deaths public, and give the dead. They go in seat order, which says nothing of causes."""
    for seat, death in deaths.items():
        for reason in filter(None, death):
            note(game, reason, seat)
    dead = [seat for seat in game.state.seats if seat in deaths]
    for seat in dead:
        game.mark(DEAD, seat, True)
        if deaths[seat].ruin:
            game.mark(DESTROYED, seat, True)
            game.announce(("died", seat))
        else:
            show_role(game, seat)
            game.announce(("died", seat, game.get(ROLE, seat)))
    if dead:
        game.update(LAST_DEATH, TABLE, game.get(NIGHTS))
    return dead


def show_role(game: Game, seat: str) -> None:
    for mark in (ROLE, TEAM):
        game.disclose(mark, seat, PUBLIC)


def still_nights(game: Game) -> int:
    """How many nights in a row, with the days between, have passed without a death."""
    return game.get(NIGHTS) - game.get(LAST_DEATH)
