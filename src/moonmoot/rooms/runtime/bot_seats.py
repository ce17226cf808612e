"""Playing a room's bots: who acts next, after what pause, with the thinking done in another process."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from moonmoot.bots import Thought, policy_for, think
from moonmoot.bots.policy import TurnPriority
from moonmoot.bots.random_bot import RANDOM
from moonmoot.engine.facts import Refusal
from moonmoot.engine.inputs import Move
from moonmoot.engine.prompts import Answer
from moonmoot.engine.state import State
from moonmoot.engine.view import View
from moonmoot.rooms.services import Services, report_fault
from moonmoot.rooms.state.beliefs import as_event
from moonmoot.rooms.state.game_log import LoggedGame, events_in
from moonmoot.rooms.state.record import RoomRecord
from moonmoot.rooms.state.transaction import RoomTransaction

_PAUSES = {TurnPriority.INTRODUCE: 2.5, TurnPriority.OPINION: 2.0, TurnPriority.REPLY: 1.5}
"""In units of the server's `bot_delay`, and 1 for other urges. The longer ones are people's turn to speak."""
_HURRIED = 0.12
"""Of the pause, once people have answered and are only waiting for the bots."""
_OVERHEARD = 0.7
"""Of the pause, when people have no say and are only reading along."""
_YIELDING = 3
"""The pause before a bot gives up a floor that it has to itself, so that its words can be read."""
_FULL_TABLE = 8
"""More bots than this speak faster, so that they are all heard before the vote."""
_RETRY_SECONDS = 2

_chance = secrets.SystemRandom()


class _Turn(NamedTuple):
    """When any of this changes, the bot starts its pause again."""

    seat: str
    prompt: int
    standing: Answer | None
    heard: int = 0
    pause: float = 1


class BotSeats:
    def __init__(
        self, services: Services, change: Callable[[Callable[[RoomTransaction], None]], Awaitable[object]]
    ) -> None:
        self._services = services
        self._change = change
        self._record: RoomRecord | None = None
        self._game: LoggedGame | None = None
        self._seats: list[str] = []
        self._views: dict[str, View] = {}
        self._folded = 0
        self._baffled: dict[str, int] = {}
        """For a bot whose reasoning failed, the prompt that it answers at random instead."""
        self._turns: dict[_Turn, asyncio.Task[None]] = {}

    def review(self, record: RoomRecord, game: LoggedGame | None) -> None:
        """Start the turns that are now due, and drop those that no longer are."""
        if record is self._record and not self._seats and game is self._game:
            return
        self._record, seats = record, record.bot_seats if game and not game.state.ending else []
        if game is not self._game or seats != self._seats:
            self.stop()
            self._game, self._seats, self._folded, self._baffled = game, seats, 0, {}
            self._views = {seat: View(seat=seat) for seat in _chance.sample(seats, len(seats))}
        if game and seats and self._folded < len(game.steps):
            news = list(events_in(game.steps[self._folded :]))
            for view in self._views.values():
                view.follow(news)
            self._folded = len(game.steps)
            self._schedule(game.state)

    def stop(self) -> None:
        while self._turns:
            self._turns.popitem()[1].cancel()

    def _schedule(self, state: State) -> None:
        urges = {seat: self._urge(view) for seat, view in self._views.items() if seat in state.prompts}
        due = {self._turn(seat) for seat, priority in urges.items() if priority == TurnPriority.MOVE}
        speakers = [
            seat for seat, priority in urges.items() if TurnPriority.NONE < priority < TurnPriority.MOVE
        ]
        if speakers and not due:  # or they would be seen to pass over the one with a secret play to make
            seat = max(speakers, key=urges.__getitem__)
            pause = _PAUSES.get(urges[seat], 1) * min(1, _FULL_TABLE / len(self._seats))
            people = state.prompts.keys() - self._seats
            if urges[seat] == TurnPriority.FINISH and len(state.prompts) == 1:
                pause = _YIELDING
            elif people <= state.answers.keys():
                pause *= _HURRIED if people else _OVERHEARD
            due.add(self._turn(seat)._replace(heard=len(self._views[seat].journal), pause=pause))
        for turn in self._turns.keys() - due:
            self._turns.pop(turn).cancel()
        for turn in due - self._turns.keys():
            self._turns[turn] = asyncio.create_task(self._take(turn))

    def _turn(self, seat: str) -> _Turn:
        view = self._views[seat]
        return _Turn(seat, view.prompts[seat].id, view.answers.get(seat))

    def _is_baffled(self, view: View) -> bool:
        return any(self._baffled.get(seat) == prompt.id for seat, prompt in view.prompts.items())

    def _urge(self, view: View) -> TurnPriority:
        try:
            return (RANDOM if self._is_baffled(view) else policy_for(view.rules)).priority(view)
        except Exception as error:
            self._give_up(view, error)
            return RANDOM.priority(view)

    def _give_up(self, view: View, error: Exception) -> None:
        report_fault("A bot could not reason, and answers at random", error)
        self._baffled.update({seat: prompt.id for seat, prompt in view.prompts.items()})

    async def _take(self, turn: _Turn) -> None:
        """Tries until the turn is cancelled, which its own move does."""
        view = self._views[turn.seat]
        while True:
            try:
                await self._change(partial(_play, turn, await self._think(view, turn.pause)))
            except Exception as error:
                passing = isinstance(error, Refusal) and error.reason == ("not-saved",)
                if self._game and not passing and not self._is_baffled(view):
                    self._give_up(view, error)
                    self._turns.pop(turn)
                    self._schedule(self._game.state)
                    return
            await self._services.sleep(_RETRY_SECONDS)

    async def _think(self, view: View, pause: float) -> Thought:
        """It thinks within a pause that was drawn beforehand, so a hard thought looks like an easy one."""
        half = pause * _chance.uniform(*self._services.bot_delay) / 2
        await self._services.sleep(half)
        if self._is_baffled(view):
            await self._services.sleep(half)
            return Thought(RANDOM.answer(view, _chance), None)
        snapshot = replace(view, journal=list(view.journal))
        thought = self._services.thinkers.run(think, snapshot, _chance.getrandbits(128))
        try:
            await self._services.sleep(half)
            return await thought
        finally:
            thought.cancel()


def _play(turn: _Turn, thought: Thought, draft: RoomTransaction) -> None:
    if thought.belief:
        draft.events.append(as_event(thought.belief, draft.game.phase, draft.now))
    draft.play(Move(turn.seat, turn.prompt, thought.answer))
