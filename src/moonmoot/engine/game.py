"""What rules work with while one input is decided: a draft of the state, and verbs that emit events."""

from collections.abc import Iterable
from copy import copy

from moonmoot.engine.chance import Chance
from moonmoot.engine.ending import Ending, Scene
from moonmoot.engine.events import (
    EVERYBODY,
    NOBODY,
    Addressed,
    Answered,
    Asked,
    Audience,
    Clock,
    Ended,
    Event,
    Marked,
    Noted,
    Opened,
    Phase,
    Sky,
    Told,
)
from moonmoot.engine.facts import Fact
from moonmoot.engine.marks import AWAY, TABLE, Mark, V
from moonmoot.engine.prompts import Choice, Prompt
from moonmoot.engine.state import State


class Game:
    def __init__(self, state: State, chance: Chance, now: int) -> None:
        self.state = copy(state)
        self.chance = chance
        self.now = now
        self.events: list[Addressed] = []

    def emit(self, event: Event, to: Audience = NOBODY) -> None:
        self.state.apply(event)
        self.events.append(Addressed(to, event))

    def get(self, mark: Mark[V], place: str = TABLE) -> V:
        return self.state.get(mark, place)

    def mark(self, mark: Mark[V], place: str, value: V | None, to: Audience = NOBODY) -> None:
        self.emit(Marked(mark.name, place, value), to)

    def tell(self, seat: str, fact: Fact) -> None:
        self.emit(Told(seat, fact, self.state.phase.name, self.state.phase.day), (seat,))

    def announce(self, fact: Fact) -> None:
        self.emit(Told(None, fact, self.state.phase.name, self.state.phase.day), EVERYBODY)

    def note(self, scene: Scene) -> None:
        self.emit(Noted(scene))

    def open(
        self,
        name: str,
        sky: Sky,
        cue: Fact,
        *,
        seconds: float | None = None,
        quiet: bool = False,
        day: int = 1,
        step: int = 1,
        steps: int = 1,
    ) -> None:
        phase = Phase(self.state.phase.serial + 1, name, sky, cue, quiet, day, step, steps)
        length = round((seconds or 0) * 1000)
        self.emit(Opened(phase, Clock(length, self.now + length) if length else None), EVERYBODY)

    def ask(self, seat: str, task: Fact, choices: Iterable[Choice], *, changeable: bool = False) -> None:
        prompt = Prompt(self.state.last_prompt.get(seat, 0) + 1, task, tuple(choices), changeable)
        self.emit(Asked(seat, prompt), (seat,))

    def withdraw_answer(self, seat: str) -> None:
        self.emit(Answered(seat, None), (seat,))

    def all_answered(self) -> bool:
        state = self.state
        return all(seat in state.answers or state.get(AWAY, seat) for seat in state.prompts)

    def finish(self, ending: Ending) -> None:
        self.emit(Ended(ending), EVERYBODY)
