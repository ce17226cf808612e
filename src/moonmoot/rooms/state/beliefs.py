"""What bots believed as they voted. It is stored in the game's log, and shown once the game is over.

It is not worked out afterwards, because a later version's bots might reason differently.
"""

import msgspec

from moonmoot.bots.policy import Belief
from moonmoot.engine.events import NOBODY, Addressed, Began, Phase, Told
from moonmoot.rooms.state.game_log import check_finished, events_in, stored_steps
from moonmoot.store.store import Store

_KIND = "believed"


def as_event(belief: Belief, phase: Phase, now: int) -> Addressed:
    fact = (_KIND, msgspec.json.encode(belief).decode())
    return Addressed(NOBODY, Told(belief.seat, fact, phase.name, phase.day, now))


async def beliefs_in(store: Store, game: str) -> list[Belief]:
    """Each bot's last belief of each day, by day and then by seat."""
    await check_finished(store, game)
    seats, last = list[str](), dict[tuple[int, int], Belief]()
    async for rows in stored_steps(store, game):
        for entry in events_in(step for _, step in rows):
            if isinstance(entry.event, Began):
                seats = [player.seat for player in entry.event.players]
            elif isinstance(entry.event, Told) and entry.event.fact[0] == _KIND:
                belief = msgspec.json.decode(entry.event.fact[1], type=Belief)
                last[belief.day, seats.index(belief.seat)] = belief
    return [last[key] for key in sorted(last)]
