"""Every viewer's view of one game, folded together in one pass over its log."""

from collections.abc import Iterable

from msgspec.structs import replace

from moonmoot.engine.events import EVERYBODY, Addressed, Event, Marked, Value
from moonmoot.engine.marks import HISTORY, REPLACED
from moonmoot.engine.view import View


class Views:
    """Each view is the same as `view_of` gives, but what is public is kept once, so a vote is folded once.

    A seat's view shares the spectator's table of a mark until the seat is told something private about that
    mark. The tables are changed in place, so a caller must not keep one, or change it.
    """

    def __init__(self) -> None:
        self._public = View()
        self._seats: dict[str, View] = {}
        self._apart: dict[str, list[View]] = {}
        """For each mark, the views that have a table of their own."""
        self._votes: dict[Value | None, Value | None] = {}
        """A long history repeats the same few votes, and each is kept once."""

    def of(self, seat: str | None) -> View:
        if seat is None:
            return self._public
        if seat not in self._seats:  # it has been told nothing that a spectator hasn't
            it = self._public
            self._seats[seat] = replace(
                it, seat=seat, marks=dict(it.marks), journal=list(it.journal), handovers=list(it.handovers)
            )
        return self._seats[seat]

    def follow(self, entries: Iterable[Addressed]) -> None:
        for entry in entries:
            event = entry.event
            if entry.to != EVERYBODY:
                for seat in set(entry.to):
                    self._tell(self.of(seat), event)
            elif isinstance(event, Marked) and event.mark != REPLACED.name:
                self._mark_publicly(event)
            else:
                for view in (self._public, *self._seats.values()):
                    view.apply(event)

    def _tell(self, view: View, event: Event) -> None:
        if not isinstance(event, Marked) or event.mark == REPLACED.name:
            view.apply(event)
            return
        if view.marks.get(event.mark) is self._public.marks.get(event.mark):
            view.marks[event.mark] = dict(view.marks.get(event.mark, {}))
            self._apart.setdefault(event.mark, []).append(view)
        _set(view.marks[event.mark], event.place, event.value)

    def _mark_publicly(self, event: Marked) -> None:
        mark, value = event.mark, event.value
        if mark == HISTORY.name:
            value = self._votes.setdefault(value, value)
        if mark not in self._public.marks:
            shared: dict[str, Value] = {}
            for view in (self._public, *self._seats.values()):
                view.marks.setdefault(mark, shared)
        for view in (self._public, *self._apart.get(mark, ())):
            _set(view.marks[mark], event.place, value)


def _set(table: dict[str, Value], place: str, value: Value | None) -> None:
    if value is None:
        table.pop(place, None)
    else:
        table[place] = value
