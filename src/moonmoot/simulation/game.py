"""One game between bots, played through the real engine with no waiting."""

from random import Random
from typing import Literal, TypeAlias

from msgspec import Struct

from moonmoot.bots import policy_for
from moonmoot.bots.policy import TurnPriority
from moonmoot.bots.random_bot import RANDOM
from moonmoot.engine.events import Addressed, Options
from moonmoot.engine.inputs import Tick
from moonmoot.engine.marks import TEAM
from moonmoot.engine.match import Match
from moonmoot.engine.view import View
from moonmoot.rules import rules_named

Skill: TypeAlias = Literal["reasoning", "random"]

WOLVES = "wolves"
_MOST_TURNS = 20_000
"""A game that takes more than this is left unfinished."""


class TableSpec(Struct, frozen=True):
    rules: str
    players: int
    options: Options = {}
    village: Skill = "reasoning"
    """Everybody who isn't dealt onto the wolves' team."""
    wolves: Skill = "reasoning"


class BotGame:
    def __init__(self, setup: TableSpec, seed: str) -> None:
        names = [f"Bot {number + 1}" for number in range(setup.players)]
        self.match = Match(rules_named(setup.rules), names, setup.options, Random(f"{seed} rules"))
        state = self.match.state
        skills = {
            seat: setup.wolves if state.get(TEAM, seat) == WOLVES else setup.village for seat in state.seats
        }
        self.policies = {
            seat: RANDOM if it == "random" else policy_for(setup.rules) for seat, it in skills.items()
        }
        self.views = {seat: View(seat=seat) for seat in state.seats}
        self._chances = {seat: Random(f"{seed} {seat}") for seat in state.seats}
        self._order = Random(f"{seed} order")
        self._last: str | None = None
        self._show(self.match.log)

    def play_out(self) -> Match:
        for _ in range(_MOST_TURNS):
            if self.match.state.ending:
                break
            self.take_turn()
        return self.match

    def take_turn(self) -> None:
        """The keenest bot acts. If none would, time passes."""
        match, seat = self.match, self._keenest()
        if seat:
            self._show(match.answer(seat, self.policies[seat].answer(self.views[seat], self._chances[seat])))
        elif match.state.clock and match.state.clock.due is not None:
            match.now = match.state.clock.due
            self._show(match.play(Tick()))
        else:
            self._show(match.end_phase())
        self._last = seat

    def _keenest(self) -> str | None:
        asked = list(self.match.state.prompts)
        self._order.shuffle(asked)
        keenest, keenness = None, TurnPriority.NONE
        for seat in sorted(asked, key=lambda seat: seat != self._last):
            priority = self.policies[seat].priority(self.views[seat])
            if priority >= TurnPriority.CONTINUE:
                return seat
            if priority > keenness:
                keenest, keenness = seat, priority
        return keenest

    def _show(self, events: list[Addressed]) -> None:
        for view in self.views.values():
            view.follow(events)
