"""Manor's night, stage by stage."""

from moonmoot.engine.game import Game
from moonmoot.engine.marks import AWAY, DEAD, TABLE
from moonmoot.rules.manor import roles
from moonmoot.rules.manor.changes import bury, inherit, recruit
from moonmoot.rules.manor.gather import GATHER
from moonmoot.rules.many_nights.marks import MESSAGE
from moonmoot.rules.many_nights.night import Night, Timetable
from moonmoot.rules.many_nights.resolver import take_the_slain
from moonmoot.rules.many_nights.table import living, note
from moonmoot.rules.many_nights.verbs import GUARD, HEAL, JAIL, PACK_ATTACK, fall, guarded, healed


def graveyard(game: Game) -> tuple[str, ...]:
    return tuple(seat for seat in game.state.seats if game.get(DEAD, seat) and not game.get(AWAY, seat))


def _the_hit_fall(night: Night) -> None:
    victims = dict.fromkeys(hit.at for hit in night.hits)
    returners = [seat for seat in victims if roles.returns(night.game, seat)]
    for hit in night.hits:
        if hit.at not in returners:
            fall(night, hit)


def _hiders_follow_their_cover(night: Night) -> None:
    for seat in living(night.game):
        cover = night.who(roles.HIDING, seat)
        struck = any(hit.at == cover and roles.HIDING not in hit.turned_by for hit in night.hits)
        if struck and cover in night.deaths:
            night.doom(seat, ("died-with-cover", seat, cover))


def _the_dead_are_found(night: Night) -> None:
    bury(night.game, night.deaths)


def _recruits_join(night: Night) -> None:
    for seat in night.game.state.seats:
        recruiter = night.who(roles.RECRUITED, seat)
        if recruiter and night.lives(seat):
            recruit(night.game, seat, recruiter)
        elif recruiter:
            note(night.game, ("recruit-died", recruiter, seat), recruiter, seat)


def _the_backup_inherits(night: Night) -> None:
    inherit(night.game, night.deaths)


def _the_medium_listens(night: Night) -> None:
    game = night.game
    if not (message := game.get(MESSAGE)):
        return
    note(game, ("graveyard-wrote", message))
    game.mark(MESSAGE, TABLE, None)
    for seat in living(game):
        if roles.MEDIUM.is_held_by(game, seat):
            night.tell(seat, ("from-graveyard", message))


TIMETABLE = Timetable(
    meddlers=(roles.BLOCK, JAIL, roles.SHOCK),
    stages=(
        HEAL,
        GUARD,
        roles.HIDE,
        roles.RECRUIT,
        PACK_ATTACK,
        roles.MURDER,
        roles.SHOOT,
        _the_hit_fall,
        _hiders_follow_their_cover,
        take_the_slain,
        _the_dead_are_found,
        _recruits_join,
        _the_backup_inherits,
        roles.CHECK_ALIGNMENT,
        roles.TRACK,
        roles.DETECT_MOTION,
        roles.CHECK_CARD,
        roles.SEND_FRUIT,
        GATHER,
        _the_medium_listens,
    ),
    defences=(healed, roles.armed, roles.hiding, guarded),
)
