"""Marks are the named values that rules keep about a place: a seat, a centre card, or the whole table."""

from dataclasses import dataclass
from typing import Generic, TypeAlias, TypeVar

Value: TypeAlias = str | int | bool | tuple[str, ...]
V = TypeVar("V", bound=Value)

TABLE = "table"
"""The place for marks that belong to the whole game."""
NO_ONE = "no-one"
"""The option of a vote that names nobody."""


@dataclass(frozen=True)
class Mark(Generic[V]):
    name: str
    default: V


ROLE = Mark("role", "")
"""What the player counts as now."""
TEAM = Mark("team", "")
CARD = Mark("card", "")
"""The card that lies at a place now."""
DEAD = Mark("dead", False)
AWAY = Mark("away", False)
"""The player has been removed from the game, and no phase waits for them."""
VACANT = Mark("vacant", False)
"""The player has left, and no phase waits for them, but a substitute can take the seat on."""
REPLACED = Mark("replaced", "")
"""The name of the player from whom a substitute took the seat."""
HISTORY: Mark[tuple[str, ...]] = Mark("history", ())
"""Public entries, numbered from 0. Views keep them, and the state only counts them, so none slows a move."""
