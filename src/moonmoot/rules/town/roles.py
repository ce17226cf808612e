"""Town's roles."""

from moonmoot.engine.game import Game
from moonmoot.engine.marks import DEAD, ROLE
from moonmoot.rules.many_nights.marks import DESTROYED, EXECUTION_TARGET
from moonmoot.rules.many_nights.night import Attack, Night, Parry
from moonmoot.rules.many_nights.table import GRAVEYARD, TOWN, WOLVES, living, prey
from moonmoot.rules.many_nights.verbs import GUARD, HEAL, JAIL, PACK_ATTACK
from moonmoot.rules.town import powers
from moonmoot.rules.town.role import EVIL, LESSER_EVIL, NEUTRAL, Move, Play, TownRole


def _anybody(game: Game, seat: str) -> tuple[str, ...]:
    return living(game)


def _non_wolves(game: Game, seat: str) -> tuple[str, ...]:
    return prey(game)


def _destroyed_bodies(game: Game, seat: str) -> tuple[str, ...]:
    return tuple(body for body in game.state.seats if game.get(DESTROYED, body))


def _is_executed(game: Game, seat: str, executed: str) -> bool:
    return executed == seat


def _sees_quarry_executed(game: Game, seat: str, executed: str) -> bool:
    return executed == game.get(EXECUTION_TARGET, seat) and not game.get(DEAD, seat)


def _wolf(
    role: str, *moves: Move, icon: str, unique: bool = False, uses: int = 0, play: Play | None = None
) -> TownRole:
    attack = Move("attack", PACK_ATTACK, _non_wolves, first_night=False)
    return TownRole(
        id=role,
        team=WOLVES,
        icon=icon,
        moves=(attack, *moves),
        meets="cave",
        company="pack",
        unique=unique,
        uses=uses,
        play=play,
    )


SERIAL_KILLER = TownRole(
    id="serial-killer", team=EVIL, icon="dripping-knife", moves=(Move("kill", powers.KILL),)
)

_TOWN = (
    TownRole(id="villager", team=TOWN, icon="farmer"),
    TownRole(id="seer", team=TOWN, icon="crystal-ball", moves=(Move("inspect", powers.INSPECT),)),
    TownRole(id="doctor", team=TOWN, icon="plague-doctor-profile", moves=(Move("heal", HEAL),)),
    TownRole(id="bodyguard", team=TOWN, icon="shield-bash", unique=True, moves=(Move("guard", GUARD),)),
    TownRole(id="lookout", team=TOWN, icon="spyglass", moves=(Move("watch", powers.WATCH),)),
    TownRole(id="jailer", team=TOWN, icon="imprisoned", unique=True, moves=(Move("jail", JAIL),)),
    TownRole(id="mason", team=TOWN, icon="freemasonry", meets="lodge", company="masons", fewest=2),
    TownRole(id="medium", team=TOWN, icon="ghost", meets=GRAVEYARD, unnamed=True),
    TownRole(
        id="firefighter",
        team=TOWN,
        icon="full-wood-bucket",
        moves=(Move("quench", powers.QUENCH, _anybody),),
        needs=("arsonist",),
    ),
    TownRole(
        id="coroner",
        team=TOWN,
        icon="scalpel",
        moves=(Move("examine", powers.EXAMINE, _destroyed_bodies),),
        needs=("ravager", "arsonist"),
    ),
    TownRole(
        id="archer",
        team=TOWN,
        icon="bow-arrow",
        uses=1,
        play=Play("shoot", "discussion", powers.shoot, aimed=True),
    ),
    TownRole(
        id="judge",
        team=TOWN,
        icon="gavel",
        unique=True,
        uses=1,
        play=Play("pardon", "execution", powers.pardon),
    ),
)
_WOLVES = (
    _wolf("werewolf", icon="werewolf"),
    _wolf(
        "ravager",
        Move("ravage", powers.RAVAGE, _non_wolves, first_night=False),
        icon="bestial-fangs",
        unique=True,
        uses=2,
    ),
    _wolf("mauler", Move("maul", powers.MAUL, _non_wolves, first_night=False), icon="claw-slashes", uses=2),
    _wolf("howler", icon="wolf-howl", unique=True, uses=1, play=Play("howl", "execution", powers.howl)),
)
_OTHERS = (
    SERIAL_KILLER,
    TownRole(
        id="arsonist",
        team=EVIL,
        icon="match-head",
        unique=True,
        moves=(Move("douse", powers.DOUSE), Move("ignite", powers.IGNITE, None)),
    ),
    TownRole(
        id="witch",
        team=LESSER_EVIL,
        icon="witch-face",
        unique=True,
        moves=(Move("bewitch", powers.BEWITCH, then=_anybody),),
    ),
    TownRole(
        id="framer",
        team=LESSER_EVIL,
        icon="wood-frame",
        moves=(Move("frame", powers.FRAME),),
        needs=("seer",),
    ),
    TownRole(
        id="slanderer",
        team=LESSER_EVIL,
        icon="snake-tongue",
        uses=1,
        play=Play("slander", "discussion", powers.slander, aimed=True),
    ),
    TownRole(id="jester", team=NEUTRAL, icon="jester-hat", goal=_is_executed),
    TownRole(
        id="executioner", team=NEUTRAL, icon="executioner-hood", has_quarry=True, goal=_sees_quarry_executed
    ),
    TownRole(id="survivor", team=NEUTRAL, icon="wooden-door", uses=2, moves=(Move("bar", powers.BAR, None),)),
)

ROLES = {role.id: role for role in (*_TOWN, *_WOLVES, *_OTHERS)}


def role_of(game: Game, seat: str) -> TownRole:
    return ROLES[game.get(ROLE, seat)]


def shrugs_off_the_pack(night: Night, blow: Attack) -> Parry | None:
    shrugs = blow.deed.power.for_pack and SERIAL_KILLER.is_held_by(night.game, blow.at)
    return Parry("shrugged", blow.at) if shrugs else None
