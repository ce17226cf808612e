"""What bots believed as they voted. It is kept in the game's log, for nobody, until the game is over.

Working it out afterwards would credit an old game's bots with the wits of today's.
"""

import msgspec

from moonmoot.bots.policy import Belief
from moonmoot.engine.events import NOBODY, Addressed, Phase, Told
from moonmoot.rooms.state.game_log import load_finished
from moonmoot.store.store import Store

_KIND = "believed"


def as_event(belief: Belief, phase: Phase, now: int) -> Addressed:
    fact = (_KIND, msgspec.json.encode(belief).decode())
    return Addressed(NOBODY, Told(belief.seat, fact, phase.name, phase.day, now))


async def beliefs_in(store: Store, game: str) -> list[Belief]:
    """Each bot's last belief of each day, by day and then by seat."""
    logged = await load_finished(store, game)
    told = (entry.event for entry in logged.log if isinstance(entry.event, Told))
    kept = (msgspec.json.decode(it.fact[1], type=Belief) for it in told if it.fact[0] == _KIND)
    last = {(belief.day, logged.state.seats.index(belief.seat)): belief for belief in kept}
    return [last[key] for key in sorted(last)]
