"""What every rule set promises about play, tried on random games."""

import gc
import sys
from contextlib import contextmanager
from copy import deepcopy
from random import Random

import msgspec
import pytest

from moonmoot.engine.chance import random_answer
from moonmoot.engine.decide import decide
from moonmoot.engine.events import Addressed
from moonmoot.engine.facts import Refusal
from moonmoot.engine.inputs import ClosePhase, Move, Remove
from moonmoot.engine.marks import AWAY
from moonmoot.engine.prompts import Answer
from moonmoot.engine.state import State, state_of
from moonmoot.engine.view import view_of
from tests.support.games import open_choices, play_out, random_inputs, random_match
from tests.support.mixed import GAMES

pytestmark = pytest.mark.parametrize("game", GAMES)

HABITS = {
    "everybody answers": {"answering": 1.0},
    "some answer": {"answering": 0.5},
    "nobody answers": {"answering": 0.0},
    "players leave": {"leaving": 0.1},
    "everybody leaves": {"leaving": 1.0},
}


def stored(events):
    return msgspec.json.decode(msgspec.json.encode(events), type=list[Addressed])


@contextmanager
def modules_run():
    modules, earlier = set(), sys.getprofile()
    sys.setprofile(lambda frame, event, arg: modules.add(frame.f_globals.get("__name__", "")))
    try:
        yield modules
    finally:
        sys.setprofile(earlier)


def moments(game, games=8, each=25):
    """Some states that random games pass through, each with a seat that is asked something."""
    for seed in range(games):
        match, chance, passed = random_match(game, seed), Random(seed), []
        for given in random_inputs(match, chance, leaving=0.01):
            if isinstance(given, Move):
                passed.append((match.rules, match.state, given.seat, match.now))
            match.play(given)
        yield from chance.sample(passed, min(each, len(passed)))


def edge_answers(choice, chance):
    """Each option at least once, in the smallest and the largest pick that can hold it."""
    yield random_answer([choice], chance)
    for option in choice.options:
        others = [other for other in choice.options if other != option]
        for size in {max(choice.min, 1), choice.max} - {0}:
            last = [chance.choice(choice.then)] if choice.then else []
            targets = (option, *chance.sample(others, size - 1), *last)
            yield Answer(choice.action, targets, "x" * choice.text)


def wrong_answers(choices, seats):
    yield Answer("no-such-action")
    for choice in choices:
        least, last = choice.options[: choice.min], choice.then[:1]
        text = "x" * choice.text
        yield Answer(choice.action, (*least[1:], "nowhere", *last), text)
        yield Answer(choice.action, (*least, *last), text + "x")
        if least:
            yield Answer(choice.action, (), text)
            yield Answer(choice.action, (*least, *least, *least, *last), text)
        offered = {place for other in choices for place in (*other.options, *other.then)}
        for seat in sorted(set(seats) - offered):
            yield Answer(choice.action, (*least[1:], seat, *last), text)


@pytest.mark.parametrize("habits", HABITS.values(), ids=HABITS)
def test_a_game_always_ends_with_a_verdict_for_everybody(game, habits):
    for seed in range(20):
        state = play_out(random_match(game, seed), seed, **habits).state
        assert set(state.ending.verdicts) == set(state.seats)


def test_the_same_seed_gives_the_same_game(game):
    first, second = (play_out(random_match(game, 1), 1) for _ in range(2))
    assert first.log == second.log


def test_play_leaves_no_cycles_of_garbage(game, no_collector):
    """The server would have to pause for them."""
    play_out(random_match(game, 0), 0)
    gc.collect()  # libraries leave a few the first time
    for seed in range(3):
        play_out(random_match(game, seed), seed)
    assert gc.collect() == 0


def test_every_offered_answer_is_accepted(game):
    chance, tried = Random(0), 0
    for rules, state, seat, now in moments(game):
        for choice in open_choices(state, seat):
            for answer in edge_answers(choice, chance):
                step = decide(rules, state, Move(seat, state.prompts[seat].id, answer), chance, now)
                moved_on = step.state.ending or step.state.prompts.get(seat) != state.prompts[seat]
                assert choice.aside or moved_on or step.state.answers[seat] == answer
                tried += 1
    assert tried


def test_anything_else_is_refused_and_changes_nothing(game):
    for rules, state, seat, now in moments(game):
        before, prompt, chance = deepcopy(state), state.prompts[seat], Random(0)
        good = random_answer(prompt.choices, Random(0))
        inputs = [Move(seat, prompt.id, answer) for answer in wrong_answers(prompt.choices, state.seats)]
        inputs += [
            Move(seat, prompt.id - 1, good),
            Move(seat, prompt.id + 1, good),
            Move("s0", prompt.id, good),
        ]
        inputs += [ClosePhase(state.phase.serial - 1), Remove("s0"), *map(Remove, state.all(AWAY))]
        for given in inputs:
            with pytest.raises(Refusal):
                decide(rules, state, given, chance, now)
        assert state == before
        assert chance.getstate() == Random(0).getstate()


def test_deciding_leaves_the_old_state_as_it_was(game):
    match = random_match(game, 0)
    for given in random_inputs(match, Random(0), answering=0.3, leaving=0.02):
        old, encoded = match.state, msgspec.json.encode(match.state)
        match.play(given)
        assert msgspec.json.encode(old) == encoded


def test_reloading_after_any_input_changes_nothing(game):
    for seed in range(8):
        match, reloaded = random_match(game, seed), State()
        read = 0
        for given in random_inputs(match, Random(seed), leaving=0.02):
            # The game goes on from the reloaded state, and must do just what it would have done.
            twin = Random()
            twin.setstate(match.chance.getstate())
            for entry in stored(match.log[read:]):
                reloaded.apply(entry.event)
            read = len(match.log)
            assert reloaded == match.state
            assert decide(match.rules, reloaded, given, twin, match.now).events == match.play(given)
        log = stored(match.log)
        assert state_of(log) == match.state
        assert all(view_of(log, seat) == match.view(seat) for seat in (*match.state.seats, None))


def test_reloading_runs_no_rules(game):
    match = play_out(random_match(game, 0))
    with modules_run() as modules:
        state_of(stored(match.log))
    assert "moonmoot.engine.state" in modules
    assert not [module for module in modules if module.startswith("moonmoot.rules")]


def test_a_player_who_is_asked_can_see_the_question(game):
    for seed in range(3):
        match = random_match(game, seed)
        views, read = {seat: view_of([], seat) for seat in match.state.seats}, 0
        for given in random_inputs(match, Random(seed)):
            for seat, view in views.items():
                for entry in match.log[read:]:
                    if entry.reaches(seat):
                        view.apply(entry.event)
                assert view.prompts == {
                    asked: it for asked, it in match.state.prompts.items() if asked == seat
                }
            read = len(match.log)
            match.play(given)
