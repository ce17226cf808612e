"""The engine, tried on a game that is too small to get in the way: everybody picks, three times over."""

from copy import deepcopy
from random import Random

import pytest
from msgspec import Struct

from moonmoot.engine.ending import Ending
from moonmoot.engine.events import Clock
from moonmoot.engine.facts import Refusal
from moonmoot.engine.guide import Guide, Plan, Practice
from moonmoot.engine.inputs import ClosePhase, Extend, Move, Pause, Remove, Rename, Tick, Vacate
from moonmoot.engine.marks import AWAY, OWNER, REPLACED, ROLE
from moonmoot.engine.match import Match
from moonmoot.engine.prompts import Answer, Choice, one_of
from moonmoot.engine.ruleset import PhaseRules, RuleSet

LEFT, RIGHT = Answer("pick", ("left",)), Answer("pick", ("right",))


class Settings(Struct):
    seconds: int = 10
    changeable: bool = False


class Picking(RuleSet):
    guide = Guide("picking", "none", 2, 3, (), (), Practice(2, {}))
    options_type = Settings

    def __init__(self):
        self.phases = {"pick": PhaseRules(self.next_round, self.answered)}

    def plan(self, options, players):
        return Plan((), 0, problems=(("too-few-players", "2"),) if players < 2 else ())

    def deal(self, options, seats, chance):
        return {seat: {"role": f"secret of {seat}"} for seat in seats}

    def adopt(self, deal, seats, chance):
        return deal

    def begin(self, game, deal):
        for seat, dealt in deal.items():
            game.disclose(ROLE, seat, OWNER, dealt["role"])
        self.next_round(game)

    def next_round(self, game):
        if game.state.phase.serial == 3:
            game.finish(Ending(("done",), (), {}, {}, {}, ()))
            return
        options = game.state.options
        game.open("pick", "day", ("pick",), seconds=options["seconds"])
        choices = [one_of("pick", ("left", "right")), Choice("wave", aside=True), Choice("break")]
        for seat in game.state.seats:
            game.ask(seat, ("pick",), choices, changeable=options["changeable"])

    def answered(self, game, seat, answer):
        game.tell(seat, (answer.action,))
        if answer.action == "break":
            raise RuntimeError("a fault in the rules")


def begin(names=("Ann", "Bo"), **options):
    return Match(Picking(), list(names), options, Random(0))


def refused(match, given):
    before = deepcopy((match.state, match.log))
    with pytest.raises(Refusal) as caught:
        match.play(given)
    assert (match.state, match.log) == before
    return caught.value.reason[0]


def at(match, now, given):
    match.now = now
    return match.play(given)


def test_a_table_that_cannot_be_dealt_is_refused():
    with pytest.raises(Refusal, match="too-few-players"):
        begin(["Ann"])
    with pytest.raises(Refusal, match="bad-options"):
        begin(seconds="soon")


def test_the_last_answer_closes_the_phase():
    match = begin()
    match.answer("s1", LEFT)
    assert match.state.phase.serial == 1
    match.answer("s2", LEFT)
    assert (match.state.phase.serial, match.state.answers) == (2, {})


def test_a_view_holds_only_its_own_secrets():
    match = begin()
    match.answer("s1", LEFT)
    own, other, watching = match.view("s1"), match.view("s2"), match.view(None)
    assert (own.answers, own.all(ROLE), len(own.journal)) == ({"s1": LEFT}, {"s1": "secret of s1"}, 1)
    assert (other.answers, list(other.prompts), other.journal) == ({}, ["s2"], [])
    assert (watching.marks, watching.prompts, watching.phase) == ({}, {}, own.phase)


def test_an_answer_changes_only_where_the_prompt_allows():
    fixed, free = begin(), begin(changeable=True)
    for match in (fixed, free):
        match.answer("s1", LEFT)
    assert refused(fixed, Move("s1", 1, RIGHT)) == "already-answered"
    free.answer("s1", RIGHT)
    assert free.state.answers == {"s1": RIGHT}


def test_an_aside_neither_answers_nor_replaces_an_answer():
    match = begin()
    match.answer("s1", LEFT)
    for seat in ("s1", "s2"):
        match.answer(seat, Answer("wave"))
    assert (match.state.phase.serial, match.state.answers) == (1, {"s1": LEFT})


def test_an_answer_to_an_old_prompt_is_refused():
    match = begin()
    match.end_phase()
    assert refused(match, Move("s1", 1, LEFT)) == "not-asked"
    assert refused(match, Move("s9", 2, LEFT)) == "not-asked"


def test_a_fault_in_the_rules_discards_the_whole_step():
    match = begin()
    before = deepcopy((match.state, match.log))
    with pytest.raises(RuntimeError):
        match.answer("s1", Answer("break"))
    assert (match.state, match.log) == before


def test_the_deadline_closes_the_phase_and_not_before():
    match = begin()
    assert at(match, 9_999, Tick()) == []
    at(match, 10_000, Tick())
    assert (match.state.phase.serial, match.state.clock) == (2, Clock(10_000, 20_000))


def test_a_pause_keeps_the_time_that_was_left():
    match = begin()
    at(match, 4_000, Pause(True))
    assert at(match, 50_000, Tick()) == []
    at(match, 55_000, Pause(True))
    assert match.state.clock == Clock(10_000, None, 6_000)
    at(match, 60_000, Pause(False))
    at(match, 61_000, Pause(False))
    assert match.state.clock == Clock(10_000, 66_000)


def test_a_pause_outlasts_a_phase_that_the_players_end():
    match = begin()
    at(match, 4_000, Pause(True))
    match.answer("s1", LEFT)
    match.answer("s2", LEFT)
    assert (match.state.phase.serial, match.state.clock) == (2, Clock(10_000, None, 10_000))
    assert match.view(None).clock == match.state.clock


def test_a_host_who_ends_a_paused_phase_starts_the_clock():
    match = begin()
    at(match, 4_000, Pause(True))
    match.end_phase()
    assert match.state.clock == Clock(10_000, 14_000)


def test_everybody_can_see_whom_a_substitute_replaced():
    match = begin()
    match.play(Vacate("s2"))
    match.play(Rename("s2", "Bo"))
    match.play(Rename("s2", "Bob", same_player=True))
    assert match.view(None).all(REPLACED) == {}
    match.play(Rename("s2", "Cy"))
    assert match.view(None).all(REPLACED) == {"s2": "Bob"}


def test_a_game_with_no_moderator_has_no_such_seat_to_leave():
    assert refused(begin(), Vacate("moderator")) == "no-seat"


def test_extending_adds_time_whether_running_or_paused():
    match = begin()
    at(match, 4_000, Extend(30))
    assert match.state.clock == Clock(36_000, 40_000)
    match.play(Pause(True))
    match.play(Extend(1))
    assert match.state.clock == Clock(37_000, None, 37_000)


def test_an_untimed_phase_waits_for_the_host():
    match = begin(seconds=0)
    assert at(match, 10**12, Tick()) == []
    assert refused(match, Pause(True)) == refused(match, Extend(30)) == "not-timed"
    match.end_phase()
    assert match.state.phase.serial == 2


def test_a_double_tap_ends_one_phase():
    match = begin()
    match.play(ClosePhase(1))
    assert refused(match, ClosePhase(1)) == "phase-over"


def test_nobody_waits_for_a_removed_player():
    match = begin()
    match.answer("s1", LEFT)
    match.play(Remove("s2"))
    assert match.state.phase.serial == 2
    match.answer("s1", LEFT)
    assert match.state.phase.serial == 3
    assert match.view(None).get(AWAY, "s2")
    assert refused(match, Remove("s2")) == refused(match, Remove("s9")) == "no-seat"


@pytest.mark.parametrize("given", [Tick(), ClosePhase(3), Pause(True), Remove("s1"), Move("s1", 3, LEFT)])
def test_a_finished_game_takes_no_input(given):
    match = begin()
    for _ in range(3):
        match.end_phase()
    assert (match.state.clock, match.state.prompts) == (None, {})
    assert refused(match, given) == "game-over"
