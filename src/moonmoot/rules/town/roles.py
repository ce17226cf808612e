"""Town's roles, in the order of its cheat sheet."""

from dataclasses import replace

from moonmoot.rules.many_nights import facts
from moonmoot.rules.many_nights.players import EVIL, LESSER_EVIL, NEUTRAL, TOWN, WOLVES
from moonmoot.rules.many_nights.role import Ability, Group, Passive, Role
from moonmoot.rules.many_nights.role import AbilityKind as Does
from moonmoot.rules.many_nights.roles import shared

_ALL = (
    Role("villager", TOWN, "farmer"),
    Role("seer", TOWN, "crystal-ball", (Ability(Does.INSPECT),)),
    shared.DOCTOR,
    shared.BODYGUARD,
    Role("lookout", TOWN, "spyglass", (Ability(Does.WATCH),)),
    replace(shared.TRACKER, in_wildcards=False),
    shared.JAILER,
    Role("mason", TOWN, "freemasonry", meets=Group("lodge", facts.MASONS)),
    shared.MEDIUM,
    Role("firefighter", TOWN, "full-wood-bucket", (Ability(Does.QUENCH),), needs=(Does.IGNITE,)),
    Role("coroner", TOWN, "scalpel", (Ability(Does.EXAMINE),), needs=(Does.RAVAGE, Does.IGNITE)),
    Role("archer", TOWN, "bow-arrow", (Ability(Does.SHOOT, uses=1),)),
    Role("judge", TOWN, "gavel", (Ability(Does.PARDON, uses=1),), unique=True),
    Role("werewolf", WOLVES, "werewolf"),
    Role("ravager", WOLVES, "bestial-fangs", (Ability(Does.RAVAGE, uses=2, nights="later"),), unique=True),
    Role("mauler", WOLVES, "claw-slashes", (Ability(Does.MAUL, uses=2, nights="later"),)),
    Role("howler", WOLVES, "wolf-howl", (Ability(Does.HOWL, uses=1),), unique=True),
    replace(shared.SERIAL_KILLER, passives=(Passive.SURVIVES_THE_PACK,)),
    Role("arsonist", EVIL, "match-head", (Ability(Does.DOUSE), Ability(Does.IGNITE)), unique=True),
    Role("witch", LESSER_EVIL, "witch-face", (Ability(Does.REDIRECT),), unique=True),
    Role("framer", LESSER_EVIL, "wood-frame", (Ability(Does.FRAME),), needs=(Does.INSPECT,)),
    Role("slanderer", LESSER_EVIL, "snake-tongue", (Ability(Does.SLANDER, uses=1),)),
    Role("jester", NEUTRAL, "jester-hat", passives=(Passive.WINS_IF_EXECUTED,)),
    Role("executioner", NEUTRAL, "executioner-hood", passives=(Passive.WINS_IF_TARGET_EXECUTED,)),
    Role("survivor", NEUTRAL, "wooden-door", (Ability(Does.BAR, uses=2),)),
)
ROLES = {role.id: role for role in _ALL}
