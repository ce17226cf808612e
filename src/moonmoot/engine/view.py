"""What one viewer knows: a fold of the events addressed to them, and of nothing else."""

from collections.abc import Iterable
from operator import attrgetter
from typing import Any, TypeVar

from msgspec import Struct

from moonmoot.engine import events
from moonmoot.engine.ending import Ending, Scene
from moonmoot.engine.events import EVERYBODY, Addressed, Clock, Event, Options, Phase, Player, Value, Wording
from moonmoot.engine.guide import RoleCard
from moonmoot.engine.marks import HISTORY, REPLACED, TABLE, Mark, V
from moonmoot.engine.prompts import Answer, Choice, Prompt

T = TypeVar("T")

_NOT_BEGUN = Phase(0, "", "dusk", ())
_seat_of = attrgetter("seat")


class Substitution(Struct, frozen=True):
    seat: str
    leaver: str
    substitute: str
    day: int
    told: int
    """How long the viewer's journal was. What comes before that in it belongs to the leaver."""
    votes: int
    """How many `history` marks there were."""


class Knowledge(Struct):
    """The fields that a view and the whole state have in common."""

    rules: str = ""
    players: tuple[Player, ...] = ()
    options: Options = {}
    moderated: bool = False
    wording: Wording = {}
    phase: Phase = _NOT_BEGUN
    clock: Clock | None = None
    prompts: dict[str, Prompt] = {}
    answers: dict[str, Answer] = {}
    marks: dict[str, dict[str, Value]] = {}
    story: tuple[Scene, ...] = ()
    ending: Ending | None = None
    roles: dict[str, RoleCard] = {}
    """The cards that this game adds to its guide's, or puts in their place."""

    @property
    def seats(self) -> tuple[str, ...]:
        return tuple(map(_seat_of, self.players))

    @property
    def has_timers(self) -> bool:
        return self.options.get("timers") is not False

    def get(self, mark: Mark[V], place: str = TABLE) -> V:
        places: dict[str, Any] | None = self.marks.get(mark.name)
        value: V = places.get(place, mark.default) if places else mark.default
        return value

    def all(self, mark: Mark[V]) -> dict[str, V]:
        """Every place that has this mark, with its value. The caller must not change the result."""
        places: dict[str, Any] = self.marks.get(mark.name, {})
        return places

    def ballot(self, seat: str) -> Choice | None:
        """The choice with which the seat can vote now."""
        prompt = self.prompts.get(seat)
        return next((it for it in prompt.choices if it.is_ballot), None) if prompt else None

    def apply_all(self, batch: Iterable[Event]) -> None:
        """Apply many events. The marks are copied once, where `apply` would copy them for each event."""
        self.marks = {mark: dict(places) for mark, places in self.marks.items()}
        replaced, apply = REPLACED.name, self.apply
        for event in batch:
            if type(event) is events.Marked and event.mark != replaced:
                if (places := self.marks.get(event.mark)) is None:
                    places = self.marks[event.mark] = {}
                if event.value is None:
                    places.pop(event.place, None)
                else:
                    places[event.place] = event.value
            else:
                apply(event)

    def apply(self, event: Event) -> None:
        # Containers are replaced, never changed, so a shallow copy stays as it was.
        # Nearly every move comes through here, and this is quicker than `isinstance` or `match`.
        if type(event) is events.Answered:
            self.answers = changed(self.answers, event.seat, event.answer)
        elif type(event) is events.Asked:
            self.prompts = changed(self.prompts, event.seat, event.prompt)
        elif type(event) is events.Opened:
            self.phase, self.clock, self.prompts, self.answers = event.phase, event.clock, {}, {}
        elif type(event) is events.Marked:
            places = changed(self.marks.get(event.mark, {}), event.place, event.value)
            self.marks = {**self.marks, event.mark: places}
        elif type(event) is events.Noted:
            self.story = (*self.story, event.scene)
        elif type(event) is events.Timed:
            self.clock = event.clock
        elif type(event) is events.Began:
            self.rules, self.players, self.options = event.rules, event.players, event.options
            self.moderated, self.wording = event.moderated, event.wording
        elif type(event) is events.Defined:
            news = {it.id: it for it in event.roles if it.definition or it.id not in self.roles}
            self.roles, self.wording = self.roles | news, self.wording | event.wording
        elif type(event) is events.Renamed:
            self.players = tuple(event.player if it.seat == event.player.seat else it for it in self.players)
        elif type(event) is events.Ended:
            self.ending, self.clock, self.prompts, self.answers = event.ending, None, {}, {}


class View(Knowledge):
    seat: str | None = None
    """Whose view this is; a spectator has no seat."""
    journal: list[events.Told] = []
    handovers: list[Substitution] = []

    def apply(self, event: Event) -> None:
        if type(event) is events.Told:
            self.journal.append(event)
        else:
            Knowledge.apply(self, event)
            if type(event) is events.Marked and event.mark == REPLACED.name and event.value:
                name = next(player.name for player in self.players if player.seat == event.place)
                so_far = self.phase.day, len(self.journal), len(self.all(HISTORY))
                self.handovers.append(Substitution(event.place, str(event.value), name, *so_far))

    def follow(self, entries: Iterable[Addressed]) -> None:
        """Apply the events that are addressed to this viewer."""
        for entry in entries:
            if entry.reaches(self.seat):
                self.apply(entry.event)


def view_of(log: Iterable[Addressed], seat: str | None) -> View:
    view = View(seat=seat)
    # This is `Addressed.reaches`, written out because a call for each event would cost more than the fold.
    view.apply_all([it.event for it in log if it.to == EVERYBODY or seat in it.to])
    return view


def changed(table: dict[str, T], key: str, value: T | None) -> dict[str, T]:
    """A copy of the table with the key set, or removed if the value is None."""
    table = table.copy()
    if value is None:
        table.pop(key, None)
    else:
        table[key] = value
    return table
