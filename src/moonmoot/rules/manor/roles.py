"""Manor's roles, in the order of its cheat sheet."""

from dataclasses import replace

from moonmoot.rules.many_nights.players import INDEPENDENT, TOWN, WOLVES
from moonmoot.rules.many_nights.role import Ability, Passive, Role, Stage
from moonmoot.rules.many_nights.role import AbilityKind as Does
from moonmoot.rules.many_nights.roles import shared

SERIAL_KILLER = replace(shared.SERIAL_KILLER, team=INDEPENDENT)
VANILLA = Role("vanilla", TOWN, "ice-cream-cone")

_ONE_OF_EACH = (
    Role("vigilante", TOWN, "crosshair", (Ability(Does.KILL, uses=2, at=Stage.LATE_ATTACK),)),
    SERIAL_KILLER,
    replace(shared.DOCTOR, icon="medical-pack"),
    shared.BODYGUARD,
    Role("hider", TOWN, "hidden", (Ability(Does.HIDE),)),
    Role("roleblocker", TOWN, "halt", (Ability(Does.BLOCK),)),
    shared.JAILER,
    Role("brainshocker", TOWN, "brainstorm", (Ability(Does.REFLECT, uses=1),)),
    Role("alignment-cop", TOWN, "police-badge", (Ability(Does.CHECK_TEAM),)),
    shared.TRACKER,
    Role("motion-detector", TOWN, "radar-sweep", (Ability(Does.DETECT_MOTION),)),
    Role("fruit-vendor", TOWN, "fruit-bowl", (Ability(Does.SEND_FRUIT),)),
    Role("card-cop", WOLVES, "magnifying-glass", (Ability(Does.CHECK_CARD),)),
    Role("recruiter", WOLVES, "shaking-hands", (Ability(Does.RECRUIT, uses=1),)),
    Role("gun-owner", TOWN, "sawed-off-shotgun", passives=(Passive.SHOOTS_BACK,)),
    Role("returner", TOWN, "raise-zombie", passives=(Passive.CHEATS_DEATH,)),
    Role("bomb", TOWN, "unlit-bomb", passives=(Passive.EXPLODES,)),
    Role("backup", TOWN, "two-shadows", passives=(Passive.INHERITS_FIRST_DEATH,)),
    shared.MEDIUM,
)
ROLES = {role.id: replace(role, unique=True) for role in _ONE_OF_EACH} | {VANILLA.id: VANILLA}
WOLF_ROLES = tuple(role.id for role in ROLES.values() if role.team == WOLVES)
