"""Whom an ability can be aimed at."""

from collections.abc import Callable, Mapping

from moonmoot.engine.game import Game
from moonmoot.engine.prompts import Choice
from moonmoot.rules.many_nights.marks import DESTROYED
from moonmoot.rules.many_nights.players import living, non_wolves, others
from moonmoot.rules.many_nights.role import Ability, AbilityKind, Targets

_OPTIONS: Mapping[Targets, Callable[[Game, str], tuple[str, ...]]] = {
    Targets.OTHERS: others,
    Targets.ANYBODY: lambda game, seat: living(game),
    Targets.NON_WOLVES: lambda game, seat: non_wolves(game),
    Targets.DESTROYED_BODIES: lambda game, seat: tuple(
        filter(game.state.all(DESTROYED).get, game.state.seats)
    ),
    Targets.NONE: lambda game, seat: (),
}


def choice_for(game: Game, seat: str, ability: Ability) -> Choice:
    kind, play = ability.does, ability.is_play
    options, picks = _OPTIONS[kind.targets](game, seat), int(kind.targets is not Targets.NONE)
    then = living(game) if kind is AbilityKind.REDIRECT else ()
    return Choice(kind.action, options, picks, picks, then, aside=play, kind="play" if play else "move")
