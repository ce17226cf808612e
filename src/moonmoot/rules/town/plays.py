"""Public plays. Only the maker's own prompt and uses say who made one."""

from moonmoot.engine.facts import Fact
from moonmoot.engine.game import Game
from moonmoot.engine.prompts import Answer, Choice
from moonmoot.rules.many_nights.marks import USES
from moonmoot.rules.many_nights.role import spend
from moonmoot.rules.many_nights.table import note
from moonmoot.rules.town.roles import role_of


def plays_on_offer(game: Game, seat: str) -> tuple[Choice, ...]:
    play = role_of(game, seat).play
    is_open = play and play.phase == game.state.phase.name and game.get(USES, seat)
    return (play.choice(game, seat),) if play and is_open else ()


def is_own_play(game: Game, seat: str, answer: Answer) -> bool:
    play = role_of(game, seat).play
    return play is not None and play.action == answer.action


def make_play(game: Game, seat: str, answer: Answer) -> None:
    play = role_of(game, seat).play
    assert play, "only a role's own play is offered"
    spend(game, seat)
    game.announce(("play", play.action, *answer.targets))
    note(game, (f"played-{play.action}", seat, *answer.targets), seat, *answer.targets)
    play.act(game, seat, answer.targets)


def why_no_play(game: Game, seat: str, answer: Answer) -> Fact | None:
    if not is_own_play(game, seat, answer) or plays_on_offer(game, seat):
        return None
    return ("play-not-now",) if game.get(USES, seat) else ("play-spent",)
