"""Votes that are taken by pointing. The host enters each player's vote, and the rules count it as any other.

Such a vote has no timer. Bots vote as they always do, and the last call follows once every vote is in.
"""

from moonmoot.engine import events
from moonmoot.engine.events import EVERYBODY
from moonmoot.engine.facts import Refusal
from moonmoot.engine.game import Game
from moonmoot.engine.guide import Dial
from moonmoot.engine.inputs import Point
from moonmoot.engine.marks import MAY_POINT, POINTED, POINTING, TABLE
from moonmoot.engine.prompts import Answer
from moonmoot.engine.ruleset import PhaseRules

POINTING_DIAL = Dial("pointing", (False, True))
NO_VOTE = "pass"


def follow_pointing(game: Game, phase: PhaseRules, *, is_new: bool) -> None:
    """Publish who may point at whom, so that the host needs no look at anybody's prompt."""
    pointing = phase.can_point(game)
    if is_new or not pointing:
        game.clear(POINTED)
    if is_new and pointing:
        _stop_the_clock(game)
    game.update(POINTING, TABLE, pointing)
    for seat in game.state.seats:
        ballot = game.state.ballot(seat) if pointing and not game.absent(seat) else None
        game.update(MAY_POINT, seat, ballot.options if ballot else ())


def enter_votes(game: Game, phase: PhaseRules, given: Point) -> None:
    if given.phase != game.state.phase.serial or not game.get(POINTING):
        raise Refusal("phase-over")
    for seat, option in given.votes.items():
        options = game.get(MAY_POINT, seat)
        if not options or option not in (*options, None):
            raise Refusal("illegal-pick")
    for seat in filter(given.votes.__contains__, game.state.seats):
        answer = _as_answer(game, seat, given.votes[seat])
        game.update(POINTED, seat, given.votes[seat] or NO_VOTE)
        game.emit(events.Answered(seat, answer), (seat,))
        if answer:
            phase.answered(game, seat, answer)
    _stop_the_clock(game)  # so that a corrected entry gets a whole last call


def _as_answer(game: Game, seat: str, option: str | None) -> Answer | None:
    """No vote is the prompt's own way to abstain, if it has one."""
    if option and (ballot := game.state.ballot(seat)):
        return Answer(ballot.action, (option,))
    choices = game.state.prompts[seat].choices
    return next((Answer(it.action) for it in choices if not (it.options or it.aside)), None)


def _stop_the_clock(game: Game) -> None:
    if game.state.clock:
        game.emit(events.Timed(None), EVERYBODY)
