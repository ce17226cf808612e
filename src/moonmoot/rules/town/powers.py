"""What Town's roles do, at night and in public. The night's order is in `timetable.py`."""

from moonmoot.engine.game import Game
from moonmoot.engine.marks import ROLE, TABLE
from moonmoot.rules.many_nights.ballots import clear_votes
from moonmoot.rules.many_nights.marks import BLEEDING, DOUSED, EXTRA_VOTES, HOWLED, PARDONED, SLANDERED
from moonmoot.rules.many_nights.night import Attack, Deed, Night, Parry
from moonmoot.rules.many_nights.resolver import redirect
from moonmoot.rules.many_nights.role import Power
from moonmoot.rules.many_nights.table import is_wolf, living, note
from moonmoot.rules.many_nights.verbs import HEALED, attack, leaves

BARRED = "barred"
FRAMED = "framed"
MAULED = "mauled"
LIT = "lit"
QUENCHED = "quenched"

LAST_CALL = 8
"""The seconds that are left to a vote once nothing more is awaited."""
_NO_RESULT = ("no-result",)


def _bewitch(night: Night, deed: Deed) -> None:
    redirect(night, deed, to=deed.targets[1])


def _bar(night: Night, deed: Deed) -> None:
    night.put(BARRED, deed.actor, deed.actor)
    night.narrate(BARRED, deed)


def barred(night: Night, blow: Attack) -> Parry | None:
    return Parry(BARRED, blow.at) if night.who(BARRED, blow.at) else None


def _maul(night: Night, deed: Deed) -> None:
    if doctor := night.who(HEALED, deed.target):
        note(night.game, ("mauling-failed", deed.actor, deed.target, doctor), deed.actor, deed.target)
    else:
        night.put(MAULED, deed.target, deed.actor)
        night.narrate(MAULED, deed)


def _douse(night: Night, deed: Deed) -> None:
    night.game.update(DOUSED, deed.target, True)
    night.narrate("doused", deed)


def _ignite(night: Night, deed: Deed) -> None:
    game = night.game
    doused = [seat for seat in living(game) if game.get(DOUSED, seat)]
    for seat in doused:
        night.put(LIT, seat, deed.actor)
    game.clear(DOUSED)
    note(game, (LIT, deed.actor, *doused), deed.actor, *doused)


def _quench(night: Night, deed: Deed) -> None:
    night.game.update(DOUSED, deed.target, False)
    night.put(QUENCHED, deed.target, deed.actor)
    night.narrate(QUENCHED, deed)


def _inspect(night: Night, deed: Deed) -> None:
    wolf, framer = is_wolf(night.game, deed.target), night.who(FRAMED, deed.target)
    if framer and not wolf:
        note(night.game, ("fooled", deed.actor, deed.target, framer), framer, deed.target)
    night.tell(deed.actor, ("wolf", deed.target, "yes" if wolf or framer else "no"))


def _watch(night: Night, deed: Deed) -> None:
    night.tell(deed.actor, ("visitors", deed.target, *night.visitors(deed.target, but=deed.actor)))


def _examine(night: Night, deed: Deed) -> None:
    night.tell(deed.actor, ("body", deed.target, night.game.get(ROLE, deed.target)))


BEWITCH = Power(_bewitch)
BAR = Power(_bar, spends=True)
FRAME = leaves(FRAMED)
RAVAGE = Power(attack, spends=True, for_pack=True)
KILL = Power(attack)
MAUL = Power(_maul, spends=True)
DOUSE = Power(_douse)
IGNITE = Power(_ignite)
QUENCH = Power(_quench)
INSPECT = Power(_inspect, thwarted=_NO_RESULT)
WATCH = Power(_watch, thwarted=_NO_RESULT)
EXAMINE = Power(_examine, thwarted=_NO_RESULT)


def shoot(game: Game, seat: str, targets: tuple[str, ...]) -> None:
    game.update(BLEEDING, targets[0], True)


def slander(game: Game, seat: str, targets: tuple[str, ...]) -> None:
    game.mark(SLANDERED, targets[0], game.get(SLANDERED, targets[0]) + 1)


def pardon(game: Game, seat: str, targets: tuple[str, ...]) -> None:
    game.mark(PARDONED, TABLE, True)
    game.hurry(LAST_CALL)


def howl(game: Game, seat: str, targets: tuple[str, ...]) -> None:
    game.mark(EXTRA_VOTES, seat, 1)
    game.mark(HOWLED, TABLE, True)
    clear_votes(game)
