"""Twin games: two that differ in all that chance allows, but in nothing that one viewer may know.

What a viewer may know is said by a rule set's `Secrets`, from the whole state. The audiences of events play
no part in choosing twins, since they are what is being tested.
"""

from collections.abc import Callable
from contextlib import contextmanager
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import pairwise
from random import Random
from typing import NamedTuple
from unittest.mock import patch

from moonmoot.engine.chance import random_answer
from moonmoot.engine.decide import seat_ids
from moonmoot.engine.facts import Refusal
from moonmoot.engine.inputs import Input, Move
from moonmoot.engine.match import Match
from moonmoot.engine.prompts import Answer
from moonmoot.rules import RULE_SETS, rules_named
from tests.support.games import NAMES, open_choices, random_inputs, random_table, time_runs_out

TRIES = 8
"""How many changes to the deal are tried, and how many to the secret moves."""


class Seen(Enum):
    """How much a viewer may know of somebody else's answer."""

    NOTHING = auto()
    THAT_IT_WAS_GIVEN = auto()
    ALL_BUT_WHO = auto()
    ALL = auto()


@dataclass(frozen=True)
class Secrets:
    may_know: Callable
    """`(state, seat)`: all that the rules let this seat, or with None the public, know by now."""
    seen: Callable
    """`(state, move, seat)`: how much of another's move is `Seen`, given the state before it."""
    redeal: Callable
    """`(deal, seat, chance)`: the deal with something changed. It is dropped if the seat may know of it."""
    table: Callable = random_table
    """`(game, chance)`: names and options. Every role must turn up now and then."""
    viewers: tuple[str, ...] = ()
    """The roles that take a turn as the viewer, if not all. The others are still dealt around them."""
    most_players: int = 7
    most_steps: int = 100
    """Short games at small tables keep the test quick, and leave more that is still secret."""
    reconfigure: Callable = lambda plot, seat: plot.options
    """`(plot, seat)`: the options with whatever the seat may not know of them changed."""
    may_hear: Callable = lambda state, seat, channel: False
    """Whether the rules let the seat read one of the game's channels just now."""


class Step(NamedTuple):
    now: int
    given: Input | None
    """None where one twin has a secret move and the other hasn't."""


@dataclass(frozen=True)
class Plot:
    """A game that can be played again, in memory or on a server."""

    rules: str
    names: list[str]
    options: dict
    seed: int
    deal: dict
    steps: list[Step]

    @property
    def moderated(self):
        rules = rules_named(self.rules, self.options)
        return rules.unmoderated_options(self.options) != rules.full_options(self.options)

    @contextmanager
    def dealt(self):
        with patch.object(type(RULE_SETS[self.rules]), "deal", lambda *_: self.deal):
            yield

    def match(self):
        with self.dealt():
            return Match(
                RULE_SETS[self.rules], self.names, self.options, Random(self.seed), moderated=self.moderated
            )

    def states(self):
        """Before each step, and after the last."""
        match = self.match()
        yield match.state
        for match.now, given in self.steps:
            if given:
                match.play(given)
            yield match.state


def plot_with(game, role, secrets, suits=lambda options: True, seed=0):
    """A random game that deals this role to a seat, and that seat. With no role, it is a host's own."""
    for attempt in range(seed * 10_000, (seed + 1) * 10_000):
        chance = Random(f"{game} {role} {attempt}")
        names, options = secrets.table(game, chance)
        rules = rules_named(game, options)
        settings = rules.read_options(options)
        if (
            len(names) > secrets.most_players
            or not suits(options)
            or rules.plan(settings, len(names)).problems
        ):
            continue
        seats = seat_ids(len(names))
        deal = rules.deal(settings, seats, chance)
        wanted = [role] if role else options["roles"]
        if holders := [seat for seat in seats if deal[seat].get("role") in wanted]:
            plot = Plot(game, names, options, attempt, deal, [])
            match = plot.match()
            for given in random_inputs(match, chance, answering=0.7):
                match.play(given)
                if match.state.ending or len(plot.steps) == secrets.most_steps:
                    return plot, holders[0]
                plot.steps.append(Step(match.now, given))
    raise AssertionError(f"No table of {game} deals a {role}.")


def twins(plot, seat, secrets):
    """Piles up random changes, keeping each that the seat may know nothing of from first step to last."""
    states, chance = list(plot.states()), Random(plot.seed)
    known = [secrets.may_know(state, seat) for state in states]
    seen = [
        secrets.seen(state, given, seat) if isinstance(given, Move) and given.seat != seat else Seen.ALL
        for state, (_, given) in zip(states, plot.steps, strict=False)
    ]
    # Where the last answer closes a phase, everybody can tell that all have answered.
    closed_by_answers = {
        before.phase.serial
        for (before, after), (_, given) in zip(pairwise(states), plot.steps, strict=True)
        if isinstance(given, Move) and before.phase != after.phase
    }

    def attempt(deal, varied):
        twin = replace(plot, deal=deal, steps=[])
        match = twin.match()
        if secrets.may_know(match.state, seat) != known[0]:
            return None
        for index, (match.now, given) in enumerate(plot.steps):
            if isinstance(given, Move) and given.seat != seat:
                may_skip = states[index].phase.serial not in closed_by_answers
                given = _counterpart(match.state, given, seat, seen[index], may_skip, varied.get(index))
            try:
                if given:
                    match.play(given)
            except Refusal:
                if isinstance(given, Move) and given.seat != seat:
                    return None
                raise  # which is itself a leak: the viewer's own move works in only one of the games
            if match.state.ending or secrets.may_know(match.state, seat) != known[index + 1]:
                return None
            twin.steps.append(Step(match.now, given))
        return twin

    twin, varied = plot, {}
    hidden = [index for index, how in enumerate(seen) if how is not Seen.ALL]
    for tried in range(6 * TRIES):
        if tried >= TRIES and twin.deal != plot.deal:
            break
        twin = attempt(secrets.redeal(twin.deal, seat, chance), varied) or twin
    if twin.deal == plot.deal and plot.steps:  # by the end too much is known, so stop earlier
        return twins(replace(plot, steps=plot.steps[: len(plot.steps) * 3 // 4]), seat, secrets)
    for _ in range(TRIES):
        more = varied | {index: chance.random() for index in chance.sample(hidden, min(3, len(hidden)))}
        if other := attempt(twin.deal, more):
            twin, varied = other, more
    return plot, replace(twin, options=secrets.reconfigure(twin, seat))


def scripted(game, hands, *turns, **options):
    """A plot from each seat's role, and turns of a phase's name and moves. A move of None is a gap.

    A move can also be an input, or a function that makes one from the match.
    """
    seats = seat_ids(len(hands))
    deal = rules_named(game, options).adopt(
        {seat: {"role": it} for seat, it in zip(seats, hands, strict=True)}, seats, Random(0)
    )
    plot = Plot(game, NAMES[: len(seats)], options, 0, deal, [])
    match = plot.match()

    def play(given):
        if given:
            match.play(given)
        plot.steps.append(Step(match.now, given))

    for phase, *moves in turns:
        while match.state.phase.name != phase:
            play(time_runs_out(match))
        for move in moves:
            if not isinstance(move, str | None):
                play(move(match) if callable(move) else move)
                continue
            seat, action, *targets = (move or "- -").split()
            play(move and Move(seat, match.state.prompts[seat].id, Answer(action, tuple(targets))))
        play(time_runs_out(match))
    return plot


def _counterpart(state, move, viewer, seen, may_skip, variation):
    """Another's move as the twin has it: the same if it can be, unless a `variation` seeds a change."""
    chance, answer = Random(variation or 0), move.answer

    def could_make(seat):
        return any(it.action == answer.action and it.fits(answer.targets) for it in open_choices(state, seat))

    seat = move.seat
    if seen is Seen.ALL_BUT_WHO and (variation or not could_make(seat)):
        seat = chance.choice([it for it in state.seats if it != viewer and could_make(it)] or [seat])
    elif seen in (Seen.NOTHING, Seen.THAT_IT_WAS_GIVEN) and (variation or not could_make(seat)):
        choices = [choice for choice in open_choices(state, seat) if not choice.aside]
        if not choices or (seen is Seen.NOTHING and may_skip and chance.random() < 0.5):
            return None
        answer = random_answer(choices, chance)
    return Move(seat, state.last_prompt.get(seat, 0), answer)
