"""Roles that learn something and move nothing."""

from moonmoot.engine.prompts import Choice, one_of
from moonmoot.rules.one_night.night import Waker
from moonmoot.rules.one_night.role import TANNERS, VILLAGE, Act, Role, Round, Trait
from moonmoot.rules.one_night.roles.verbs import look_at


def _learn_who(me: Waker, kind: str, players: list[str]) -> None:
    me.learn(kind, *players)
    me.scene(f"found-{kind}", *players, at=players)


def _investigate(me: Waker, player: str) -> None:
    look_at(me, player)
    face = me.night.cards[player].face
    if face.team != VILLAGE:
        me.take_on(face)
        me.learn("you-turned", face.id)
        me.scene("turned", face.id)


def _second_suspect(me: Waker) -> list[Choice]:
    first = me.done[_FIRST_LOOK]
    if not first or me.dealt.counts_as.team != VILLAGE:
        return []
    return [one_of("look", tuple(seat for seat in me.others if seat not in first))]


def _sense_auras(me: Waker) -> None:
    _learn_who(me, "stirred", [other.seat for other in me.night.wakers if other.stirred and other is not me])


def _check_own_card(me: Waker) -> None:
    me.scene("checked-own", me.look(me.seat).id, at=[me.seat])


def _behold(me: Waker) -> None:
    seers = me.fellows(Trait.SEER)
    _learn_who(me, "seers", seers)
    look_at(me, *seers)


def _reveal(me: Waker, player: str) -> None:
    face = me.look(player)
    if face.team == VILLAGE:
        me.night.face_up[player] = face
    me.scene("left-face-up" if face.team == VILLAGE else "put-back", player, face.id, at=[player])


_FIRST_LOOK = Act(
    "investigator", offer=lambda me: [one_of("look", me.others)], play=_investigate, at_once=True
)
_SECOND_LOOK = Act(
    "investigator-again",
    offer=_second_suspect,
    play=_investigate,
    round=Round.SECOND_LOOK,
    follows=True,
    at_once=True,
)

APPRENTICE_TANNER = Role(
    "apprentice-tanner",
    TANNERS,
    icon="leather-boot",
    acts=(Act("apprentice-tanner", learn=lambda me: _learn_who(me, "tanners", me.fellows(Trait.TANNER))),),
    traits=Trait.HEIR,
    wants=Trait.TANNER,
)
MASON = Role(
    "mason",
    VILLAGE,
    icon="trowel",
    acts=(Act("mason", learn=lambda me: _learn_who(me, "masons", me.fellows(Trait.MASON))),),
    traits=Trait.MASON,
    most=2,
    bundle=2,
)
SEER = Role(
    "seer",
    VILLAGE,
    icon="crystal-ball",
    acts=(
        Act(
            "seer",
            offer=lambda me: [one_of("look", me.others), Choice("look", me.centre, 2, 2)],
            play=look_at,
            must=True,
            at_once=True,
        ),
    ),
    traits=Trait.SEER,
)
APPRENTICE_SEER = Role(
    "apprentice-seer",
    VILLAGE,
    icon="third-eye",
    acts=(Act("apprentice-seer", offer=lambda me: [one_of("look", me.centre)], play=look_at, at_once=True),),
    traits=Trait.SEER,
)
INVESTIGATOR = Role("investigator", VILLAGE, icon="magnifying-glass", acts=(_FIRST_LOOK, _SECOND_LOOK))
AURA_SEER = Role("aura-seer", VILLAGE, icon="aura", acts=(Act("aura-seer", learn=_sense_auras),))
INSOMNIAC = Role("insomniac", VILLAGE, icon="candle-holder", acts=(Act("insomniac", learn=_check_own_card),))
BEHOLDER = Role(
    "beholder", VILLAGE, icon="all-seeing-eye", acts=(Act("beholder", learn=_behold),), wants=Trait.SEER
)
REVEALER = Role(
    "revealer",
    VILLAGE,
    icon="old-lantern",
    acts=(Act("revealer", offer=lambda me: [one_of("reveal", me.others)], play=_reveal),),
)
