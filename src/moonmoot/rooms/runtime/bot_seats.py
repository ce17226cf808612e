"""Plays a room's bots. Each turn that the scheduler gives out is played after a pause that suits people."""

import asyncio
import secrets
from collections.abc import Set
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from moonmoot.bots import Thought, policy_for, think
from moonmoot.bots.policy import Strength, TurnPriority
from moonmoot.bots.random_bot import RANDOM
from moonmoot.bots.scheduler import Scheduler
from moonmoot.bots.visits import is_present, visits
from moonmoot.engine.channels import SPEAKS
from moonmoot.engine.facts import Refusal
from moonmoot.engine.inputs import Move
from moonmoot.engine.prompts import Answer, Speech
from moonmoot.engine.state import State
from moonmoot.engine.view import View
from moonmoot.protocol.posts import Post
from moonmoot.rooms.services import RETRY_SECONDS, Services, report_fault
from moonmoot.rooms.state.beliefs import as_event
from moonmoot.rooms.state.channels import hearers_of
from moonmoot.rooms.state.game_log import LoggedGame, events_in
from moonmoot.rooms.state.record import RoomRecord
from moonmoot.rooms.state.transaction import Change, RoomTransaction
from moonmoot.rules.claims import is_claim
from moonmoot.text.names import names_by_seat

_PAUSES = {TurnPriority.INTRODUCE: 2.5, TurnPriority.OPINION: 2.0, TurnPriority.REPLY: 1.5}
"""Multiples of the server's `bot_delay`. Any other pause is 1. The long ones give people time to speak."""
_WHILE_PEOPLE_WAIT = 0.12
"""Scales the pause once every person has answered and is waiting for the bots."""
_WHILE_PEOPLE_READ = 0.7
"""Scales the pause when no person has a prompt."""
_AFTER_SPEAKING_ALONE = 3
"""The pause before a bot ends a phase in which only it may speak, so that people can read its words."""
_FULL_TABLE = 8
"""When there are more bots than this they speak faster, so that all are heard before the vote."""
_FOR_EACH_LINE, _FOR_A_PERSONS_REPLY = 0.6, 3.5
"""Added to the pause, for reading what was just said, and for a person whom it named to answer."""
_MOST_STEPS_FOLLOWED = 20
"""Bots that join a longer game start from the views that the room keeps."""

_chance = secrets.SystemRandom()


class _Turn(NamedTuple):
    """A bot's pending turn. If any field changes, the bot starts its pause again."""

    seat: str
    prompt: int
    current_answer: Answer | None
    facts_heard: int
    pause: float


class BotSeats:
    def __init__(self, services: Services, room: str, change: Change) -> None:
        self._services, self._room = services, room
        self._change = change
        self._record: RoomRecord | None = None
        self._game: LoggedGame | None = None
        self._seats: list[str] = []
        self._strength: Strength = "fair"
        self._scheduler = Scheduler((), _chance)
        self._steps_seen = 0
        self._failed: dict[str, int] = {}
        """For each bot whose policy raised an error, the id of the prompt that it answers at random."""
        self._turns: dict[_Turn, asyncio.Task[None]] = {}
        self._next_visit: asyncio.Task[None] | None = None

    @property
    def has_plans(self) -> bool:
        """Whether a bot means to look in later, for which the room must stay in memory."""
        return self._next_visit is not None

    def review(self, record: RoomRecord, game: LoggedGame | None) -> None:
        """Start the turns that are now due, and drop those that no longer are."""
        if record is self._record and not self._seats and game is self._game:
            return
        self._record, seats = record, record.bot_seats if game and not game.state.ending else []
        if game is not self._game or seats != self._seats or record.bot_strength != self._strength:
            self.stop()
            self._game, self._seats, self._steps_seen, self._failed = game, seats, 0, {}
            people = tuple(it for it in game.state.seats if it not in seats) if game else ()
            self._strength = record.bot_strength
            self._scheduler = Scheduler(seats, _chance, self._strength, people)
        if game and seats and self._steps_seen < len(game.steps):
            if not self._steps_seen and len(game.steps) > _MOST_STEPS_FOLLOWED:
                self._scheduler.catch_up(game.view)
            else:
                self._scheduler.follow(list(events_in(game.steps[self._steps_seen :])))
            self._steps_seen = len(game.steps)
            self._schedule(game.state)

    def stop(self) -> None:
        self._plan_visit(None)
        while self._turns:
            self._turns.popitem()[1].cancel()

    def _schedule(self, state: State) -> None:
        absent = self._absent()

        def priority(view: View) -> TurnPriority:
            wanted = self._priority(view)
            return TurnPriority.NONE if view.seat in absent and wanted < TurnPriority.REPLY else wanted

        due = {self._turn(state, *turn) for turn in self._scheduler.due(priority).items()}
        for turn in self._turns.keys() - due:
            self._turns.pop(turn).cancel()
        for turn in due - self._turns.keys():
            self._turns[turn] = asyncio.create_task(self._take_turn(turn))

    def _absent(self) -> set[str]:
        """The bots that are between two visits to a game by post. They still reply."""
        now, absent, later = self._services.now(), set[str](), list[int]()
        for seat, view in self._scheduler.views.items():
            is_paced = self._game and view.people and seat in view.prompts and any(self._services.bot_delay)
            times = visits(self._game.id, view.phase, view.clock, seat) if self._game and is_paced else []
            view.visited = max((time for time in times if time <= now), default=0)
            later += (time for time in times if time > now)
            if not is_present(view, times, now):
                absent.add(seat)
        self._plan_visit(min(later, default=None))
        return absent

    def _plan_visit(self, time: int | None) -> None:
        if self._next_visit:
            self._next_visit.cancel()
        self._next_visit = None if time is None else asyncio.create_task(self._wake_at(time))

    async def _wake_at(self, time: int) -> None:
        await self._services.sleep_until(time)
        if self._game:
            self._schedule(self._game.state)

    def _turn(self, state: State, seat: str, priority: TurnPriority) -> _Turn:
        prompt, answer = state.prompts[seat].id, state.answers.get(seat)
        if priority == TurnPriority.MOVE:
            return _Turn(seat, prompt, answer, facts_heard=0, pause=1)
        pause = _PAUSES.get(priority, 1) * min(1, _FULL_TABLE / len(self._seats))
        people = state.prompts.keys() - self._seats
        if priority == TurnPriority.FINISH and len(state.prompts) == 1:
            pause = _AFTER_SPEAKING_ALONE
        elif people <= state.answers.keys():
            pause *= _WHILE_PEOPLE_WAIT if people else _WHILE_PEOPLE_READ
        elif priority != TurnPriority.CONTINUE:
            pause += _extra_pause(self._scheduler.views[seat], people - state.answers.keys())
        return _Turn(seat, prompt, answer, len(self._scheduler.views[seat].journal), pause)

    def _has_failed(self, view: View) -> bool:
        return any(self._failed.get(seat) == prompt.id for seat, prompt in view.prompts.items())

    def _priority(self, view: View) -> TurnPriority:
        try:
            return (RANDOM if self._has_failed(view) else policy_for(view.rules)).priority(view)
        except Exception as error:
            self._fall_back(view, error)
            return RANDOM.priority(view)

    def _fall_back(self, view: View, error: Exception) -> None:
        report_fault("A bot could not reason, and answers at random", error)
        self._failed.update({seat: prompt.id for seat, prompt in view.prompts.items()})

    async def _take_turn(self, turn: _Turn) -> None:
        """Keeps trying until it is cancelled. A successful move cancels it, through `review`."""
        view = self._scheduler.views[turn.seat]
        while True:
            try:
                play = partial(_play, turn, await self._think(view, turn.pause))
                await self._services.share_of(self._room).run(self._change(play))
            except Exception as error:
                temporary = isinstance(error, Refusal) and error.reason == ("not-saved",)
                if self._game and not temporary and not self._has_failed(view):
                    self._fall_back(view, error)
                    self._turns.pop(turn)
                    self._schedule(self._game.state)
                    return
            await self._services.sleep(RETRY_SECONDS)

    async def _think(self, view: View, pause: float) -> Thought:
        """Thinks in another process during the pause, so that the time taken reveals nothing."""
        half = pause * _chance.uniform(*self._services.bot_delay) / 2
        await self._services.sleep(half)
        if self._has_failed(view):
            await self._services.sleep(half)
            return Thought(RANDOM.answer(view, _chance), None)
        snapshot = replace(view, journal=list(view.journal))
        seed = _chance.getrandbits(128)
        thought = asyncio.create_task(self._services.thinkers.run(self._room, think, snapshot, seed))
        try:
            await self._services.sleep(half)
            return await thought
        finally:
            thought.cancel()


def _extra_pause(view: View, people: Set[str]) -> float:
    """A further pause after a bot has spoken, which is longer if it named one of these people."""
    last = [told for told in view.journal[-4:] if told.at == view.journal[-1].at and is_claim(told.fact[0])]
    if not last or last[0].fact[1] in people:
        return 0
    is_named = any(not people.isdisjoint(told.fact[2:3]) for told in last)
    return _FOR_EACH_LINE * (len(last) - 1) + _FOR_A_PERSONS_REPLY * is_named


def _whisper(transaction: RoomTransaction, seat: str, speech: Speech) -> None:
    state = transaction.game
    for line in speech.whispers if speech.channel in state.get(SPEAKS, seat) else ():
        post = Post(0, transaction.now, None, names_by_seat(state)[seat], "", line, speech.channel, seat)
        for reader in hearers_of(state, seat, speech.channel):
            transaction.add_post(reader, post)


def _play(turn: _Turn, thought: Thought, transaction: RoomTransaction) -> None:
    if thought.belief:
        transaction.events.append(as_event(thought.belief, transaction.game.phase, transaction.now))
    if isinstance(thought.answer, Speech):
        _whisper(transaction, turn.seat, thought.answer)
    transaction.play(Move(turn.seat, turn.prompt, thought.answer))
