"""Decides which bots act next, both in rooms and in simulated games."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from moonmoot.bots.policy import TurnPriority
from moonmoot.engine.chance import Chance
from moonmoot.engine.events import Addressed, Marked, Value
from moonmoot.engine.marks import HISTORY
from moonmoot.engine.view import View


class Scheduler:
    def __init__(self, seats: Sequence[str], chance: Chance) -> None:
        self.views = {seat: View(seat=seat) for seat in chance.sample(seats, len(seats))}
        """Each bot's view. Their order is drawn once, and breaks ties between bots that want to speak.

        Its `history` has only each voter's last choice in a phase, so changes of vote never make it grow.
        """

    def catch_up(self, view_for: Callable[[str], View]) -> None:
        """Starts from each seat's present view, which spares the bots a pass over the whole log."""
        history: dict[str, Value] | None = None
        for seat in self.views:
            view = view_for(seat)
            if history is None:  # it is public, so one copy serves every seat
                last = {vote[:3]: vote for vote in view.all(HISTORY).values()}
                history = {_ballot(vote): vote for vote in last.values()}
            marks = {name: history if name == HISTORY.name else dict(it) for name, it in view.marks.items()}
            journal, handovers = list(view.journal), list(view.handovers)
            self.views[seat] = replace(view, marks=marks, journal=journal, handovers=handovers)

    def follow(self, events: Sequence[Addressed]) -> None:
        events = list(map(_replacing_earlier_vote, events))
        for view in self.views.values():
            view.follow(events)

    def due(self, priority: Callable[[View], TurnPriority]) -> dict[str, TurnPriority]:
        """Every bot that has a move to make, or else the one bot that should speak next, if any.

        Nobody speaks while a move is due. Otherwise the table would see the turn skip the bot that has it.
        """
        wanted = {seat: priority(view) for seat, view in self.views.items() if seat in view.prompts}
        highest = max(wanted.values(), default=TurnPriority.NONE)
        seats = [seat for seat in wanted if wanted[seat] == highest != TurnPriority.NONE]
        return dict.fromkeys(seats if highest == TurnPriority.MOVE else seats[:1], highest)


def _ballot(vote: tuple[str, ...]) -> str:
    """A vote's day, phase and voter."""
    return " ".join(vote[:3])


def _replacing_earlier_vote(entry: Addressed) -> Addressed:
    event = entry.event
    if isinstance(event, Marked) and event.mark == HISTORY.name and isinstance(event.value, tuple):
        return replace(entry, event=replace(event, place=_ballot(event.value)))
    return entry
