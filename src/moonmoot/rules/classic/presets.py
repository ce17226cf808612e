"""Classic's ready-made role lists. `benchmarks/presets.py` measures their balance."""

from typing import NamedTuple

from moonmoot.engine.guide import PresetTerms


class Preset(NamedTuple):
    terms: PresetTerms
    lists: tuple[str, ...]
    """Of several, one is drawn in secret. `expand` in `role_list.py` explains the notation."""


_FIRST_GAME = """
    werewolf seer villager villager villager werewolf,villager>doctor villager villager,doctor>villager
    villager villager villager werewolf villager villager villager villager
    werewolf villager villager werewolf,villager>hunter werewolf villager villager werewolf
    villager werewolf villager villager werewolf villager
"""
_VILLAGE = """
    alpha-wolf silencer seer witch hunter cupid jester villager cursed
    werewolf,silencer>werewolf,alpha-wolf>werewolf,cursed>villager villager,werewolf>alpha-wolf
    villager villager villager werewolf villager villager villager villager werewolf,villager>fool
    villager villager villager werewolf,villager>elder,villager>werewolf
"""
_PLAIN = "werewolf " + "villager " * 12 + "werewolf"
_COP_AND_DOCTOR = (
    "werewolf werewolf seer doctor villager villager villager",
    "werewolf werewolf seer mason mason villager villager",
    "werewolf werewolf doctor mason mason villager villager",
    "werewolf werewolf mason mason villager villager villager",
)
"""Without the Masons, the Town would lose two games in three."""
_MATRIX = (
    "werewolf wolf-blocker seer villager",
    "werewolf wolf-blocker seer doctor",
    "werewolf werewolf tracker doctor",
    "werewolf werewolf tracker neighbour",
    "werewolf wolf-blocker jailkeeper tracker",
    "werewolf werewolf jailkeeper villager",
    "werewolf werewolf mason mason",
)

_FORUM: dict[str, str | int | bool] = {"theme": "mafia", "vote": "majority", "majority_ends_day": True}
_DAY_START = _FORUM | {"opens": "day"}
_HEAD_START = _FORUM | {"first_kill": False}
"""The first night has no attack, so the first day has a result to talk about and nobody is out yet."""

PRESETS = {
    "first-game": Preset(PresetTerms(4, 30), (_FIRST_GAME,)),
    "village": Preset(PresetTerms(8, 24, {"mayor": True, "tie": "runoff"}), (_VILLAGE,)),
    "no-powers": Preset(PresetTerms(8, 14, {"tie": "random"}), (_PLAIN,)),
    "cop-and-doctor": Preset(PresetTerms(7, 7, _DAY_START), _COP_AND_DOCTOR),
    "matrix": Preset(PresetTerms(9, 9, _DAY_START), tuple(it + " villager" * 5 for it in _MATRIX)),
    "cop-13": Preset(PresetTerms(13, 13, _HEAD_START), ("werewolf " * 3 + "seer" + " villager" * 9,)),
}
