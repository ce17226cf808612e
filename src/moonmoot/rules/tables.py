"""What every game checks about a table."""

from moonmoot.engine.facts import Fact
from moonmoot.engine.guide import Guide


def size_problems(guide: Guide, players: int) -> tuple[Fact, ...]:
    if players < guide.fewest:
        return (("too-few-players", str(guide.fewest)),)
    if players > guide.most:
        return (("too-many-players", str(guide.most)),)
    return ()
