"""Decides which bots act next, both in rooms and in simulated games."""

from collections.abc import Callable, Sequence

from moonmoot.bots.policy import TurnPriority
from moonmoot.engine.chance import Chance
from moonmoot.engine.events import Addressed
from moonmoot.engine.view import View


class Scheduler:
    def __init__(self, seats: Sequence[str], chance: Chance) -> None:
        self.views = {seat: View(seat=seat) for seat in chance.sample(seats, len(seats))}
        """Each bot's view. Their order is drawn once, and breaks ties between bots that want to speak."""

    def follow(self, events: Sequence[Addressed]) -> None:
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
