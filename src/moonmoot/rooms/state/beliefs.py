"""What bots believed as they voted. It is stored in the game's log, and shown once the game is over.

It is not worked out afterwards, because a later version's bots might reason differently.
"""

import msgspec

from moonmoot.bots.policy import Belief
from moonmoot.engine.events import NOBODY, Addressed, Phase, Told
from moonmoot.rooms.state.game_log import events_in, load_finished
from moonmoot.store.store import Store

_KIND = "believed"


def as_event(belief: Belief, phase: Phase, now: int) -> Addressed:
    fact = (_KIND, msgspec.json.encode(belief).decode())
    return Addressed(NOBODY, Told(belief.seat, fact, phase.name, phase.day, now))


async def beliefs_in(store: Store, game: str) -> list[Belief]:
    """Each bot's last belief of each day, by day and then by seat."""
    feed = await load_finished(store, game)
    seats = feed.view(None).seats
    told = (entry.event for entry in events_in(feed.steps) if isinstance(entry.event, Told))
    beliefs = (msgspec.json.decode(it.fact[1], type=Belief) for it in told if it.fact[0] == _KIND)
    last = {(belief.day, seats.index(belief.seat)): belief for belief in beliefs}
    return [last[key] for key in sorted(last)]
