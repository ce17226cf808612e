"""Manor's roles. The order in which they act is in `timetable.py`."""

from dataclasses import dataclass

from moonmoot.engine.game import Game
from moonmoot.engine.marks import CARD, ROLE, TEAM
from moonmoot.rules.many_nights.marks import USES
from moonmoot.rules.many_nights.night import Attack, Deed, Night, Parry
from moonmoot.rules.many_nights.resolver import BLOCKED, redirect
from moonmoot.rules.many_nights.role import Power, Role, spend
from moonmoot.rules.many_nights.table import TOWN, WOLVES, note
from moonmoot.rules.many_nights.verbs import GUARD, HEAL, JAIL, attack, leaves

INDEPENDENT = "independent"
HIDING = "hiding"
RECRUITED = "recruited"


@dataclass(frozen=True, kw_only=True)
class ManorRole(Role):
    team: str = TOWN
    unique: bool = True
    power: Power | None = None
    """What `target` does."""

    def takes_a_use(self, game: Game, seat: str) -> bool:
        """Spend a use of this passive role, if the player has the role and the use."""
        ready = self.is_held_by(game, seat) and game.get(USES, seat) > 0
        if ready:
            spend(game, seat)
        return ready


def _shock(night: Night, deed: Deed) -> None:
    redirect(night, deed, to=deed.target)


def _hide(night: Night, deed: Deed) -> None:
    if deed.target == deed.actor:
        night.narrate("aimed-at-self", deed)
    else:
        night.put(HIDING, deed.actor, deed.target)
        night.narrate("hid", deed)


def _court(night: Night, deed: Deed) -> None:
    """Done before the deaths, while teams are as they were at dusk. The recruit joins after them."""
    game = night.game
    if game.get(TEAM, deed.target) == game.get(TEAM, deed.actor):
        night.narrate("already-on-team", deed)
    else:
        night.put(RECRUITED, deed.target, deed.actor)


def _check_alignment(night: Night, deed: Deed) -> None:
    is_town = night.game.get(TEAM, deed.target) == TOWN
    night.tell(deed.actor, ("alignment", deed.target, "town" if is_town else "not-town"))


def _track(night: Night, deed: Deed) -> None:
    visit = night.visit_of(deed.target)
    night.tell(deed.actor, ("visited", deed.target, *([visit] if visit else [])))


def _detect_motion(night: Night, deed: Deed) -> None:
    moved = night.visit_of(deed.target) or night.visitors(deed.target, but=deed.actor)
    night.tell(deed.actor, ("motion", deed.target, "yes" if moved else "no"))


def _send_fruit(night: Night, deed: Deed) -> None:
    night.narrate("sent-fruit", deed)
    night.tell(deed.target, ("fruit",))


def _check_card(night: Night, deed: Deed) -> None:
    night.tell(deed.actor, ("card", deed.target, night.game.get(CARD, deed.target)))


SHOOT = Power(attack, spends=True)
MURDER = Power(attack)
HIDE = Power(_hide)
BLOCK = leaves(BLOCKED)
SHOCK = Power(_shock, spends=True)
CHECK_ALIGNMENT = Power(_check_alignment)
TRACK = Power(_track)
DETECT_MOTION = Power(_detect_motion)
SEND_FRUIT = Power(_send_fruit)
CHECK_CARD = Power(_check_card)
RECRUIT = Power(_court, spends=True)

SERIAL_KILLER = ManorRole(id="serial-killer", icon="dripping-knife", team=INDEPENDENT, power=MURDER)
CARD_COP = ManorRole(id="card-cop", icon="magnifying-glass", team=WOLVES, power=CHECK_CARD)
RECRUITER = ManorRole(id="recruiter", icon="shaking-hands", team=WOLVES, power=RECRUIT, uses=1)
GUN_OWNER = ManorRole(id="gun-owner", icon="sawed-off-shotgun", uses=1)
RETURNER = ManorRole(id="returner", icon="raise-zombie", uses=1)
BOMB = ManorRole(id="bomb", icon="unlit-bomb")
BACKUP = ManorRole(id="backup", icon="two-shadows")
MEDIUM = ManorRole(id="medium", icon="ghost")
VANILLA = ManorRole(id="vanilla", icon="ice-cream-cone", unique=False)

ROLES = {
    role.id: role
    for role in (
        ManorRole(id="vigilante", icon="crosshair", power=SHOOT, uses=2),
        SERIAL_KILLER,
        ManorRole(id="doctor", icon="medical-pack", power=HEAL),
        ManorRole(id="bodyguard", icon="shield-bash", power=GUARD),
        ManorRole(id="hider", icon="hidden", power=HIDE),
        ManorRole(id="roleblocker", icon="halt", power=BLOCK),
        ManorRole(id="jailer", icon="imprisoned", power=JAIL),
        ManorRole(id="brainshocker", icon="brainstorm", power=SHOCK, uses=1),
        ManorRole(id="alignment-cop", icon="police-badge", power=CHECK_ALIGNMENT),
        ManorRole(id="tracker", icon="footsteps", power=TRACK),
        ManorRole(id="motion-detector", icon="radar-sweep", power=DETECT_MOTION),
        ManorRole(id="fruit-vendor", icon="fruit-bowl", power=SEND_FRUIT),
        CARD_COP,
        RECRUITER,
        GUN_OWNER,
        RETURNER,
        BOMB,
        BACKUP,
        MEDIUM,
        VANILLA,
    )
}


def role_of(game: Game, seat: str) -> ManorRole:
    return ROLES[game.get(ROLE, seat)]


def armed(night: Night, blow: Attack) -> Parry | None:
    return Parry("gun", blow.at, blow.deed.actor) if GUN_OWNER.takes_a_use(night.game, blow.at) else None


def hiding(night: Night, blow: Attack) -> Parry | None:
    cover = night.who(HIDING, blow.at)
    return Parry(HIDING, blow.at, cover) if cover and HIDING not in blow.turned_by else None


def returns(game: Game, seat: str) -> bool:
    """Whether somebody who would die now does not."""
    saved = RETURNER.takes_a_use(game, seat)
    if saved:
        note(game, ("returned", seat), seat)
    return saved
