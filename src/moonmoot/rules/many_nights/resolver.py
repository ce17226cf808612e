"""Works a night out. Blocks and redirects are applied here, so that no role can forget them."""

from moonmoot.engine.marks import ROLE
from moonmoot.rules.many_nights.marks import FATE, RESULT
from moonmoot.rules.many_nights.night import Deed, Night
from moonmoot.rules.many_nights.table import living, note

BLOCKED = "blocked"
JAILED = "jailed"


def resolve(night: Night) -> None:
    _settle_meddlers(night)
    for deed in night.deeds.values():
        if not deed.settled:
            _settle(night, deed)
    for stage in night.timetable.stages:
        stage(night)
    _deliver(night)


def redirect(night: Night, meddler: Deed, to: str) -> None:
    """Aim the action of the meddler's target elsewhere, if it is still open and calls on somebody."""
    deed = night.deeds.get(meddler.target)
    values = (meddler.actor, meddler.target)
    if deed is None or not deed.calls:
        note(night.game, ("nothing-to-turn", *values), *values)
    elif deed.settled:
        note(night.game, ("too-late-to-turn", *values), *values)
    else:
        note(night.game, ("turned", *values, deed.target, to), *values, to)
        deed.targets = (to, *deed.targets[1:])


def take_the_slain(night: Night) -> None:
    """A stage: those whom the moderator has added to the dead."""
    for seat in living(night.game):
        if night.game.get(FATE, seat) == "slay":
            night.doom(seat, ("slain", seat))


def _settle_meddlers(night: Night) -> None:
    waiting = [d for power in night.timetable.meddlers for d in night.deeds.values() if d.power is power]
    while waiting:
        free = (deed for deed in waiting if not any(_bears_on(other, deed) for other in waiting))
        deed = next(free, waiting[0])
        waiting.remove(deed)
        _settle(night, deed)
        if deed.works:
            deed.power.act(night, deed)


def _bears_on(one: Deed, other: Deed) -> bool:
    return one is not other and (
        one.target == other.actor or (one.power.seals and one.target == other.target)
    )


def _settle(night: Night, deed: Deed) -> None:
    game, actor = night.game, deed.actor
    deed.settled = True
    holds = [(hold, by) for hold in (BLOCKED, JAILED) if (by := night.who(hold, actor))]
    if holds and not deed.power.unstoppable:
        hold, by = holds[0]
        deed.stopped = True
        note(game, (f"stopped-{hold}", actor, game.get(ROLE, actor), by), actor)
    elif deed.calls and (jailer := night.who(JAILED, deed.target)):
        note(game, ("failed-jailed", actor, deed.target, jailer), actor, deed.target)
    else:
        deed.works = True
    if not deed.works and deed.power.thwarted:
        night.tell(actor, deed.power.thwarted)


def _deliver(night: Night) -> None:
    game = night.game
    for seat in living(game):
        # Sorted, or their order would say where their senders sit.
        facts = sorted(night.results.get(seat, ()))
        if amendment := game.get(RESULT, seat):
            facts = [("from-moderator", words) for words in amendment[1:]]
        for kind, *values in facts:
            game.tell(seat, (kind, *values))
            note(game, (f"learned-{kind}", seat, *values), seat)
