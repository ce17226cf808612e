"""Whom an ability can be aimed at."""

from moonmoot.engine.game import Game
from moonmoot.engine.prompts import Choice
from moonmoot.rules.many_nights.marks import DESTROYED
from moonmoot.rules.many_nights.players import living, non_wolves, others
from moonmoot.rules.many_nights.role import Ability, AbilityKind, Targets


def _options(game: Game, seat: str, targets: Targets) -> tuple[str, ...]:
    if targets is Targets.DESTROYED_BODIES:
        return tuple(filter(game.state.all(DESTROYED).get, game.state.seats))
    if targets is Targets.NON_WOLVES:
        return non_wolves(game)
    return others(game, seat) if targets is Targets.OTHERS else living(game)


def choice_for(game: Game, seat: str, ability: Ability) -> Choice:
    kind, play = ability.does, ability.is_play
    options, picks = ((), 0) if kind.targets is Targets.NONE else (_options(game, seat, kind.targets), 1)
    then = living(game) if kind is AbilityKind.REDIRECT else ()
    return Choice(kind.action, options, picks, picks, then, aside=play, kind="play" if play else "move")
