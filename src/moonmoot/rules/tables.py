"""What every game checks about a table."""

from collections.abc import Collection

from moonmoot.engine.facts import Fact
from moonmoot.engine.guide import Guide


def size_problems(guide: Guide, players: int) -> tuple[Fact, ...]:
    if players < guide.fewest:
        return (("too-few-players", str(guide.fewest)),)
    if players > guide.most:
        return (("too-many-players", str(guide.most)),)
    return ()


def nearest_size(guide: Guide, players: int) -> int:
    """The size to plan for, while a table is too small or too large."""
    return min(max(players, guide.fewest), guide.most)


def check_deck(preset: str, presets: Collection[str], deck: Collection[str], known: Collection[str]) -> None:
    """For the options of a game with presets, whose reader makes a refusal of the error."""
    if preset not in presets:
        raise ValueError(f"`preset` is one of {', '.join(presets)}")
    if not all(entry in known for entry in deck):
        raise ValueError("`deck` holds a role that this game doesn't have")
