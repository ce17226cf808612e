"""Every one-night role, in the order in which they wake. The modules of this package hold their turns."""

from collections.abc import Iterable

from moonmoot.engine.guide import RoleCard
from moonmoot.rules.one_night.night import OneNightRole
from moonmoot.rules.one_night.roles import copiers, movers, neighbours, seers, wolves
from moonmoot.rules.one_night.traits import TANNERS, VILLAGE, WOLVES, CardTrait

_WOLF, _SEER = CardTrait.WOLF, CardTrait.SEER
_ROLES = (
    OneNightRole("copycat", VILLAGE, [copiers.COPY_CENTRE], icon="cat"),
    OneNightRole(
        "doppelganger", VILLAGE, [copiers.COPY_PLAYER], [CardTrait.COPIES_AT_ONCE], icon="two-shadows"
    ),
    WEREWOLF := OneNightRole("werewolf", WOLVES, [wolves.PACK], [_WOLF], icon="wolf-head", most=None),
    OneNightRole("dire-wolf", WOLVES, [wolves.PACK], [_WOLF, CardTrait.VOTES_TWICE], icon="direwolf"),
    OneNightRole(
        "alpha-wolf", WOLVES, [wolves.PACK, wolves.CONVERT], [_WOLF, CardTrait.SPARE_WOLF], icon="werewolf"
    ),
    OneNightRole("mystic-wolf", WOLVES, [wolves.PACK, wolves.LOOK], [_WOLF], icon="wolf-howl"),
    OneNightRole("minion", WOLVES, [wolves.FIND_WOLVES], icon="cultist"),
    OneNightRole(
        "apprentice-tanner",
        TANNERS,
        [seers.FIND_TANNERS],
        [CardTrait.HEIR],
        icon="leather-boot",
        wants=CardTrait.TANNER,
    ),
    OneNightRole("mason", VILLAGE, [seers.FIND_MASONS], [CardTrait.MASON], icon="trowel", most=2, bundle=2),
    OneNightRole("thing", VILLAGE, [neighbours.TAP], icon="evil-hand"),
    OneNightRole("seer", VILLAGE, [seers.LOOK], [_SEER], icon="crystal-ball"),
    OneNightRole("apprentice-seer", VILLAGE, [seers.LOOK_AT_CENTRE], [_SEER], icon="third-eye"),
    OneNightRole("investigator", VILLAGE, [seers.FIRST_LOOK, seers.SECOND_LOOK], icon="magnifying-glass"),
    OneNightRole("robber", VILLAGE, [movers.ROB], icon="robber-mask"),
    OneNightRole("witch", VILLAGE, [movers.LOOK, movers.GIVE], icon="cauldron"),
    OneNightRole("troublemaker", VILLAGE, [movers.SWAP_OTHERS], icon="card-exchange"),
    OneNightRole("village-idiot", VILLAGE, [neighbours.SHIFT], icon="jester-hat"),
    OneNightRole("gremlin", VILLAGE, [movers.SWAP_ANY], icon="goblin-head"),
    OneNightRole("aura-seer", VILLAGE, [seers.FIND_STIRRED], icon="aura"),
    OneNightRole("drunk", VILLAGE, [movers.TAKE], icon="beer-stein"),
    OneNightRole("insomniac", VILLAGE, [seers.CHECK_OWN], icon="candle-holder"),
    OneNightRole("squire", WOLVES, [wolves.WATCH_WOLVES], icon="black-knight-helm"),
    OneNightRole("beholder", VILLAGE, [seers.WATCH_SEERS], icon="all-seeing-eye", wants=_SEER),
    OneNightRole("revealer", VILLAGE, [seers.REVEAL], icon="old-lantern"),
    # These roles never wake.
    OneNightRole("dream-wolf", WOLVES, [], [_WOLF, CardTrait.DREAMS], icon="night-sleep"),
    TANNER := OneNightRole("tanner", TANNERS, [], [CardTrait.TANNER], icon="animal-hide"),
    OneNightRole("hunter", VILLAGE, [], [CardTrait.SHOOTS], icon="crossbow"),
    OneNightRole("bodyguard", VILLAGE, [], [CardTrait.PROTECTS], icon="checked-shield"),
    OneNightRole("prince", VILLAGE, [], [CardTrait.IMMUNE], icon="crown"),
    OneNightRole("cursed", VILLAGE, [], [CardTrait.CURSED], icon="cursed-star"),
    OneNightRole("villager", VILLAGE, [], icon="farmer", most=None),
)
ROLES = {role.id: role for role in _ROLES}
TURNS = tuple(dict.fromkeys(turn for role in _ROLES for turn in role.turns))


def in_wake_order(deck: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(deck, key=list(ROLES).index))


def role_cards(role_ids: Iterable[str]) -> tuple[RoleCard, ...]:
    roles = (ROLES[role] for role in in_wake_order(role_ids))
    return tuple(RoleCard(it.id, it.team, it.icon, bool(it.turns), it.most, it.bundle) for it in roles)


def has_trait(deck: Iterable[str], trait: CardTrait) -> bool:
    return any(trait in ROLES[role].traits for role in deck)
