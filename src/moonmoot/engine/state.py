"""The whole truth about a game, as plain data. Only the engine and the rules read it."""

from collections.abc import Iterable
from typing import Self

from msgspec.structs import replace

from moonmoot.engine.events import Addressed, Asked, Event, Marked
from moonmoot.engine.marks import HISTORY, REPLACED
from moonmoot.engine.view import Knowledge, changed


class State(Knowledge):
    last_prompt: dict[str, int] = {}
    history_length: int = 0

    def draft(self) -> Self:
        """A copy that events can be applied to, leaving this one as it is."""
        return replace(self, marks=self.marks.copy())

    def apply(self, event: Event) -> None:
        if type(event) is Marked:
            if event.mark == HISTORY.name:
                self.history_length += 1
                return
            self.marks[event.mark] = changed(self.marks.get(event.mark, {}), event.place, event.value)
            if event.mark == REPLACED.name and isinstance(event.value, str):
                leaver = {event.place: event.value}
                self.story = tuple(replace(scene, names=leaver | scene.names) for scene in self.story)
            return
        if type(event) is Asked and event.prompt:
            self.last_prompt = {**self.last_prompt, event.seat: event.prompt.id}
        Knowledge.apply(self, event)


def state_of(log: Iterable[Addressed], earlier: State | None = None) -> State:
    """`earlier` is the state before these events, if they are not the game's first."""
    state = earlier.draft() if earlier else State()
    state.apply_all(entry.event for entry in log)
    state.history_length += len(state.marks.pop(HISTORY.name, ()))
    return state
