"""`start` and `decide`. Each returns events and the state after them, or raises and changes nothing."""

from typing import NamedTuple, assert_never

from msgspec.structs import replace

from moonmoot.engine import events, passing
from moonmoot.engine.bets import place_bet
from moonmoot.engine.chance import Chance
from moonmoot.engine.events import EVERYBODY, MODERATOR, Addressed, Clock, Options, Player
from moonmoot.engine.facts import Refusal
from moonmoot.engine.game import Game
from moonmoot.engine.inputs import (
    Arrange,
    Bet,
    ClosePhase,
    EndTurn,
    Extend,
    GoRound,
    Input,
    LookAtAll,
    Move,
    Pause,
    Point,
    Remove,
    Rename,
    Schedule,
    Share,
    Tick,
    Vacate,
)
from moonmoot.engine.marks import (
    AWAY,
    CLOCK_HELD,
    MAY_SEE_ALL,
    PASSING,
    POINTED,
    REPLACED,
    SCHEDULED,
    SEES_ALL,
    VACANT,
)
from moonmoot.engine.pointing import enter_votes, follow_pointing
from moonmoot.engine.private_rooms import arrange_room
from moonmoot.engine.prompts import Speech
from moonmoot.engine.ruleset import AnyRules, Deal, PhaseRules
from moonmoot.engine.schedule import release_scheduled, set_scheduled
from moonmoot.engine.state import State
from moonmoot.engine.untimed import call_last_answers


class Step(NamedTuple):
    events: list[Addressed]
    state: State


def start(
    rules: AnyRules,
    names: list[str],
    options: Options,
    chance: Chance,
    now: int,
    deal: Deal | None = None,
    *,
    moderated: bool = False,
) -> Step:
    """Seat the players in order and deal, at random or as a script says."""
    seats = seat_ids(len(names))
    settings = rules.read_options(options)
    if moderated and not rules.guide.takes_moderator:
        raise Refusal("takes-no-moderator")
    if not moderated and rules.unmoderated(settings) != settings:
        raise Refusal("needs-moderator")
    if faults := rules.faults(settings, len(seats) if deal is None else None):
        raise Refusal(*faults[0].reason)
    if deal is not None:
        deal = rules.adopt(deal, seats, chance)
    elif problems := rules.plan(settings, len(seats)).problems:
        raise Refusal(*problems[0])
    else:
        deal = rules.deal(settings, seats, chance)
    game = Game(State(), chance, now)
    players, public = tuple(map(Player, seats, names)), rules.public_options(options)
    wording = rules.wording(rules.public(settings))
    game.emit(events.Began(rules.guide.id, players, public, moderated, wording), EVERYBODY)
    rules.begin(game, deal)
    return Step(game.events, game.state)


def seat_ids(count: int) -> tuple[str, ...]:
    return tuple(f"s{number}" for number in range(1, count + 1))


def decide(rules: AnyRules, state: State, given: Input, chance: Chance, now: int) -> Step:
    if state.ending:
        raise Refusal("game-over")
    game = Game(state, chance, now)
    _carry_out(rules, game, given)
    if game.state.phase is state.phase and not game.state.ending:
        _close_if_due(rules.phases[state.phase.name], game, state, given)
    if not game.state.ending:
        _follow_up(rules, game, state, given)
    return Step(game.events, game.state)


def _carry_out(rules: AnyRules, game: Game, given: Input) -> None:
    state = game.state
    phase = rules.phases[state.phase.name]
    match given:
        case Move():
            try:
                _record(rules, game, given)
            except Refusal as refusal:
                raise Refusal(*phase.why_not(game, given.seat, given.answer) or refusal.reason) from None
            phase.answered(game, given.seat, given.answer)
        case Tick():
            if state.clock and state.clock.earliest and not _too_early(game):
                game.emit(events.Timed(replace(state.clock, earliest=None)), EVERYBODY)
        case ClosePhase(serial):
            if serial != state.phase.serial:
                raise Refusal("phase-over")
        case Pause() if state.get(CLOCK_HELD):
            raise Refusal("not-timed")
        case Pause(paused):
            _set_clock(game, paused=paused)
        case Extend(seconds):
            _set_clock(game, extra=seconds * 1000)
        case Point():
            enter_votes(game, phase, given)
        case Bet():
            place_bet(game, given)
        case LookAtAll(seat):
            if not state.get(MAY_SEE_ALL, seat):
                raise Refusal("not-offered")
            game.mark(SEES_ALL, seat, True)
        case Arrange(channel, name, seats):
            arrange_room(game, channel, name, seats)
            rules.rooms_changed(game)
        case Schedule(number, post):
            set_scheduled(game, number, post)
        case Vacate(seat) if seat == MODERATOR and state.moderated:
            game.update(VACANT, seat, True)
            game.clear(SCHEDULED)  # nobody else may see them, so nobody could cancel them
        case Remove(seat) | Vacate(seat) | Rename(seat) if seat not in state.seats or state.get(AWAY, seat):
            raise Refusal("no-seat")
        case Remove(seat):
            game.mark(AWAY, seat, True)
            rules.removed(game, seat)
        case Vacate(seat):
            game.update(VACANT, seat, True)
            rules.vacated(game, seat)
        case Rename():
            _rename(game, given)
        case Share(seats):
            passing.share(game, phase, seats)
        case GoRound(seats):
            passing.go_round_again(game, seats)
        case EndTurn(seat):
            passing.end_turn(game, seat)
        case _:
            assert_never(given)


def _close_if_due(phase: PhaseRules, game: Game, before: State, given: Input) -> None:
    """The host can always close a phase. Otherwise it waits for any shared phone that is going round."""
    if isinstance(given, ClosePhase):
        phase.close(game)
        return
    if passing.is_sharing(game):
        _follow_rounds(game)
        if game.get(PASSING):
            return
    deadline = before.clock.deadline if before.clock and isinstance(given, Tick) else None
    if (deadline is not None and deadline <= game.now) or (not _too_early(game) and phase.complete(game)):
        phase.close(game)


def _follow_up(rules: AnyRules, game: Game, before: State, given: Input) -> None:
    """What the engine adds to a step that ends no game. Several parts set the clock, so order matters."""
    state = game.state
    phase, is_new = rules.phases[state.phase.name], state.phase is not before.phase
    if state.options.get("pointing"):
        follow_pointing(game, phase, is_new=is_new)
    if state.options.get("dead_see_all"):
        rules.show_the_dead(game)
    sharing = passing.is_sharing(game)
    if sharing and is_new:
        passing.begin_round(game, phase)
    if state.clock is None and not passing.is_passing(game):
        call_last_answers(game, phase)
    if is_new and state.clock and _stays_paused(before, given):
        _set_clock(game, paused=True)
    if sharing:
        _follow_rounds(game)
    if state.phase.sky != before.phase.sky:
        release_scheduled(game)


def _stays_paused(before: State, given: Input) -> bool:
    """A game that the host paused stays paused in its next phase, unless the host ended the phase."""
    was_paused = before.clock is not None and before.clock.deadline is None and not before.get(CLOCK_HELD)
    return was_paused and not isinstance(given, ClosePhase | Pause)


def _follow_rounds(game: Game) -> None:
    """A held clock can go altogether, as the last call does when the host corrects a pointed vote."""
    if (paused := passing.follow_rounds(game)) is not None and game.state.clock:
        _set_clock(game, paused=paused)


def _rename(game: Game, given: Rename) -> None:
    seat, name = given.seat, given.name
    game.update(VACANT, seat, False)
    former = next(player.name for player in game.state.players if player.seat == seat)
    game.emit(events.Renamed(Player(seat, name)), EVERYBODY)
    if name != former and not given.same_player:
        game.mark(REPLACED, seat, former)


def _too_early(game: Game) -> bool:
    clock = game.state.clock
    return clock is not None and game.now < (clock.earliest or 0)


def _record(rules: AnyRules, game: Game, move: Move) -> None:
    prompt = game.state.prompts.get(move.seat)
    if prompt is None or prompt.id != move.prompt:
        raise Refusal("not-asked")
    answer = move.answer
    try:
        is_aside = prompt.accept(answer).aside
    except Refusal:
        if not (is_aside := rules.takes_unlisted(game.state, move.seat, answer)):
            raise
    if type(answer) is Speech:
        for line in answer.lines:
            game.announce(line)
        answer = answer.plain
    if is_aside:
        return
    if (move.seat in game.state.answers and not prompt.changeable) or game.get(POINTED, move.seat):
        raise Refusal("already-answered")
    game.emit(events.Answered(move.seat, answer), (move.seat,))


def _set_clock(game: Game, *, paused: bool | None = None, extra: int = 0) -> None:
    clock = game.state.clock
    if clock is None:
        raise Refusal("not-timed")
    left = extra + ((clock.left or 0) if clock.deadline is None else max(0, clock.deadline - game.now))
    length = max(clock.length, left)
    stopped = clock.deadline is None if paused is None else paused
    deadline, kept = (None, left) if stopped else (game.now + left, None)
    game.emit(events.Timed(Clock(length, deadline, kept, clock.earliest)), EVERYBODY)
