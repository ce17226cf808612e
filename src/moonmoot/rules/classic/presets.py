"""Classic's ready-made role lists. `docs/bots.md` has the balance of every size."""

from typing import NamedTuple

from moonmoot.engine.guide import PresetTerms


class Preset(NamedTuple):
    terms: PresetTerms
    lists: tuple[str, ...]
    """Of several, one is drawn in secret. `expand` in `role_list.py` explains the notation."""


_FIRST_GAME = """
    werewolf seer villager villager villager doctor villager werewolf villager villager
    villager werewolf villager villager villager werewolf villager villager villager werewolf
    villager villager villager villager werewolf villager villager villager villager werewolf
"""
_VILLAGE = """
    werewolf seer witch villager villager villager hunter werewolf cupid villager
    villager werewolf villager elder villager werewolf defender villager fool werewolf
    villager villager villager villager werewolf villager villager villager villager werewolf
"""
_FORUM: dict[str, str | int | bool] = {"opens": "day", "vote": "majority", "majority_ends_day": True}

PRESETS = {
    "first-game": Preset(PresetTerms(4, 30), (_FIRST_GAME,)),
    "village": Preset(PresetTerms(8, 30, {"mayor": True, "tie": "runoff"}), (_VILLAGE,)),
    "cop-and-doctor": Preset(
        PresetTerms(7, 7, _FORUM),
        tuple(
            f"werewolf werewolf {first} {second} villager villager villager"
            for first in ("seer", "villager")
            for second in ("doctor", "villager")
        ),
    ),
}
