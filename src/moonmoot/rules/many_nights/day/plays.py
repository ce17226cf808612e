"""Plays: abilities that are used during a trial. Everybody hears of a play, but not who made it."""

from moonmoot.engine.facts import Fact
from moonmoot.engine.game import Game
from moonmoot.engine.marks import TABLE
from moonmoot.engine.prompts import Answer, Choice
from moonmoot.rules.many_nights import facts, marks
from moonmoot.rules.many_nights.day.ballots import clear_votes
from moonmoot.rules.many_nights.parts import Parts
from moonmoot.rules.many_nights.players import note
from moonmoot.rules.many_nights.role import KINDS_BY_ACTION, AbilityKind, Stage
from moonmoot.rules.many_nights.roles.changes import spend_use, uses_left
from moonmoot.rules.many_nights.roles.targets import choices_for

LAST_CALL = 8
"""The seconds that are left to a vote once nothing more is awaited."""
PLAY_PHASES = {Stage.DISCUSSION: "discussion", Stage.EXECUTION: "execution"}


def _shoot(game: Game, seat: str, targets: tuple[str, ...]) -> None:
    note(game, facts.PLAYED_SHOOT(seat, targets[0]), seat, *targets)
    game.update(marks.BLEEDING, targets[0], True)


def _slander(game: Game, seat: str, targets: tuple[str, ...]) -> None:
    note(game, facts.PLAYED_SLANDER(seat, targets[0]), seat, *targets)
    game.mark(marks.SLANDERED, targets[0], game.get(marks.SLANDERED, targets[0]) + 1)


def _pardon(game: Game, seat: str, targets: tuple[str, ...]) -> None:
    note(game, facts.PLAYED_PARDON(seat), seat)
    game.mark(marks.PARDONED, TABLE, True)
    game.hurry(LAST_CALL)


def _howl(game: Game, seat: str, targets: tuple[str, ...]) -> None:
    note(game, facts.PLAYED_HOWL(seat), seat)
    game.mark(marks.EXTRA_VOTES, seat, 1)
    game.mark(marks.HOWLED, TABLE, True)
    clear_votes(game)


PLAYS = {
    AbilityKind.SHOOT: _shoot,
    AbilityKind.SLANDER: _slander,
    AbilityKind.PARDON: _pardon,
    AbilityKind.HOWL: _howl,
}


def plays_on_offer(rules: Parts, game: Game, seat: str) -> tuple[Choice, ...]:
    play = rules.role_of(game, seat).play
    if play and PLAY_PHASES[play.stage] == game.state.phase.name and uses_left(game, seat, play.action):
        return choices_for(game, seat, play)
    return ()


def make_play(rules: Parts, game: Game, seat: str, answer: Answer) -> None:
    spend_use(game, seat, answer.action)
    game.announce(facts.PLAY(answer.action, answer.targets))
    PLAYS[KINDS_BY_ACTION[answer.action]](game, seat, answer.targets)
    rules.refresh(game, (seat,))


def why_no_play(rules: Parts, game: Game, seat: str, answer: Answer) -> Fact | None:
    play = rules.role_of(game, seat).play
    if not play or play.does.action != answer.action or plays_on_offer(rules, game, seat):
        return None
    return ("play-not-now",) if uses_left(game, seat, play.action) else ("play-spent",)
