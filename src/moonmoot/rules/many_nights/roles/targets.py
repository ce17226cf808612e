"""Whom an ability can be aimed at."""

from moonmoot.engine.game import Game
from moonmoot.engine.prompts import Choice, ChoiceKind
from moonmoot.rules.many_nights.marks import DESTROYED, LAST_ORDER, VICTIM
from moonmoot.rules.many_nights.players import living, non_wolves, others
from moonmoot.rules.many_nights.role import Ability, AbilityKind, Targets


def _options(game: Game, seat: str, ability: Ability) -> tuple[str, ...]:
    targets = ability.does.targets
    if targets is Targets.DESTROYED_BODIES:
        return tuple(filter(game.state.all(DESTROYED).get, game.state.seats))
    if targets is Targets.NON_WOLVES:
        return non_wolves(game)
    players = living(game) if ability.on_self or targets is Targets.ANYBODY else others(game, seat)
    return tuple(it for it in players if it == game.get(VICTIM)) if targets is Targets.THE_VICTIM else players


def barred_target(game: Game, seat: str, ability: Ability) -> str | None:
    """The player who can't be the first target, for having been it last night."""
    last = game.get(LAST_ORDER, seat)
    return last[1] if last and last[0] == ability.action else None


def choices_for(game: Game, seat: str, ability: Ability) -> tuple[Choice, ...]:
    """The ways to aim an ability, or none if it has nobody to be aimed at."""
    kind, play, barred = ability.does, ability.is_play, barred_target(game, seat, ability)

    def way(options: tuple[str, ...], picks: int, then: tuple[str, ...] = ()) -> tuple[Choice, ...]:
        how: ChoiceKind = "play" if play else "move"
        choice = Choice(ability.action, options, picks, picks, then, aside=play, kind=how, verb=ability.verb)
        return (choice,) if len(options) >= picks else ()

    if kind.targets is Targets.NONE:
        return way((), 0)
    everybody = _options(game, seat, ability)
    firsts = tuple(it for it in everybody if it != barred) if barred else everybody
    if kind is AbilityKind.LINK:
        return way(firsts, 2) + (way(firsts, 1, (barred,)) if barred and barred in everybody else ())
    return way(firsts, 1, living(game) if kind is AbilityKind.REDIRECT else ())
