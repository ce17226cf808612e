"""Town's night, stage by stage."""

from collections.abc import Mapping

from moonmoot.engine.game import Game
from moonmoot.rules.many_nights.deaths import Death, announce_deaths
from moonmoot.rules.many_nights.marks import BLEEDING, IGNITED, STANDS
from moonmoot.rules.many_nights.night import Night, Timetable
from moonmoot.rules.many_nights.resolver import take_the_slain
from moonmoot.rules.many_nights.table import living, note
from moonmoot.rules.many_nights.verbs import GUARD, HEAL, HEALED, JAIL, PACK_ATTACK, fall, guarded, healed
from moonmoot.rules.town import powers
from moonmoot.rules.town.roles import shrugs_off_the_pack


def bury(game: Game, deaths: Mapping[str, Death]) -> None:
    for seat in announce_deaths(game, deaths):
        game.update(BLEEDING, seat, False)
        game.update(IGNITED, seat, False)
        game.update(STANDS, seat, "")


def _the_hit_fall(night: Night) -> None:
    for hit in night.hits:
        fall(night, hit)


def _wounds_and_fire_come_due(night: Night) -> None:
    """The marks are still as they were at dusk, so whatever is marked is due."""
    for mark, cure, death in ((BLEEDING, HEALED, "bled-out"), (IGNITED, powers.QUENCHED, "burned")):
        for seat in living(night.game):
            if not night.game.get(mark, seat):
                continue
            if helper := night.who(cure, seat):
                note(night.game, (f"no-longer-{mark.name}", seat, helper), helper, seat)
            else:
                night.doom(seat, (death, seat))


def _the_dead_are_found(night: Night) -> None:
    game = night.game
    for seat, death in night.deaths.items():
        if any(hit.at == seat and hit.deed.power is powers.RAVAGE for hit in night.hits):
            night.deaths[seat] = Death(death.cause, ruin=("body-ravaged", seat))
        elif game.get(IGNITED, seat) and not night.who(powers.QUENCHED, seat):
            night.deaths[seat] = Death(death.cause, ruin=("body-burnt", seat))
    bury(game, night.deaths)


def _new_wounds_and_fire_start(night: Night) -> None:
    game = night.game
    for seat in living(game):
        bleeding = bool(night.who(powers.MAULED, seat))
        ignited = bool(night.who(powers.LIT, seat) and not night.who(powers.QUENCHED, seat))
        for mark, holds in ((BLEEDING, bleeding), (IGNITED, ignited)):
            game.update(mark, seat, holds)
            if holds:
                game.announce((mark.name, seat))


TIMETABLE = Timetable(
    meddlers=(JAIL, powers.BEWITCH),
    stages=(
        HEAL,
        GUARD,
        powers.BAR,
        powers.FRAME,
        PACK_ATTACK,
        powers.RAVAGE,
        powers.KILL,
        powers.MAUL,
        powers.DOUSE,
        powers.IGNITE,
        powers.QUENCH,
        _the_hit_fall,
        _wounds_and_fire_come_due,
        take_the_slain,
        _the_dead_are_found,
        _new_wounds_and_fire_start,
        powers.INSPECT,
        powers.WATCH,
        powers.EXAMINE,
    ),
    defences=(healed, powers.barred, shrugs_off_the_pack, guarded),
)
