"""Every one-night role, and the order in which they wake."""

from moonmoot.rules.one_night.roles import copiers, movers, neighbours, seers, sleepers, wolves

WAKE_ORDER = (
    copiers.COPYCAT,
    copiers.DOPPELGANGER,
    wolves.WEREWOLF,
    wolves.DIRE_WOLF,
    wolves.ALPHA_WOLF,
    wolves.MYSTIC_WOLF,
    wolves.MINION,
    seers.APPRENTICE_TANNER,
    seers.MASON,
    neighbours.THING,
    seers.SEER,
    seers.APPRENTICE_SEER,
    seers.INVESTIGATOR,
    movers.ROBBER,
    movers.WITCH,
    movers.TROUBLEMAKER,
    neighbours.VILLAGE_IDIOT,
    movers.GREMLIN,
    seers.AURA_SEER,
    movers.DRUNK,
    seers.INSOMNIAC,
    wolves.SQUIRE,
    seers.BEHOLDER,
    seers.REVEALER,
)
NEVER_WAKE = (
    wolves.DREAM_WOLF,
    sleepers.TANNER,
    sleepers.HUNTER,
    sleepers.BODYGUARD,
    sleepers.PRINCE,
    sleepers.CURSED,
    sleepers.VILLAGER,
)
ROLES = {role.id: role for role in WAKE_ORDER + NEVER_WAKE}
ACTS = tuple(dict.fromkeys(act for role in WAKE_ORDER for act in role.acts))
