"""Roles that never wake. Their traits do their work in the vote."""

from moonmoot.rules.one_night.role import TANNERS, VILLAGE, Role, Trait

TANNER = Role("tanner", TANNERS, icon="animal-hide", traits=Trait.TANNER)
HUNTER = Role("hunter", VILLAGE, icon="crossbow", traits=Trait.SHOOTS)
BODYGUARD = Role("bodyguard", VILLAGE, icon="checked-shield", traits=Trait.PROTECTS)
PRINCE = Role("prince", VILLAGE, icon="crown", traits=Trait.IMMUNE)
CURSED = Role("cursed", VILLAGE, icon="cursed-star", traits=Trait.CURSED)
VILLAGER = Role("villager", VILLAGE, icon="farmer", most=None)
