"""The roles that more than one game has. A game may give one its own icon, team or limits with `replace`."""

from moonmoot.rules.many_nights.players import EVIL, TOWN
from moonmoot.rules.many_nights.role import Ability, AbilityKind, Passive, Role

DOCTOR = Role("doctor", TOWN, "plague-doctor-profile", (Ability(AbilityKind.PROTECT),))
BODYGUARD = Role("bodyguard", TOWN, "shield-bash", (Ability(AbilityKind.GUARD),), unique=True)
JAILER = Role("jailer", TOWN, "imprisoned", (Ability(AbilityKind.JAIL),), unique=True)
TRACKER = Role("tracker", TOWN, "footsteps", (Ability(AbilityKind.TRACK),))
MEDIUM = Role("medium", TOWN, "ghost", passives=(Passive.HEARS_THE_DEAD,))
SERIAL_KILLER = Role("serial-killer", EVIL, "dripping-knife", (Ability(AbilityKind.KILL),))
