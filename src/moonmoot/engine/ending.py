"""How a game ended, and the story of how it came to that."""

from typing import NamedTuple

from msgspec import Struct

from moonmoot.engine.facts import Fact


class Scene(Struct, frozen=True):
    """One step of the replay: a sentence, and what to show on the table while it is read."""

    chapter: Fact
    fact: Fact
    actor: str | None = None
    role: str | None = None
    """The role whose icon heads the step."""
    targets: tuple[str, ...] = ()
    moves: tuple[tuple[str, str], ...] = ()
    """Cards that move, all at once, each from one place to another."""
    names: dict[str, str] = {}
    """The name, at that moment, of each seat that a substitute took later."""


class Result(NamedTuple):
    won: bool
    reason: Fact


class Verdict(Struct, frozen=True):
    won: bool
    reason: Fact
    role: str
    team: str
    dead: bool


class Ending(Struct, frozen=True):
    headline: Fact
    reasons: tuple[Fact, ...]
    """Why each team won or lost."""
    verdicts: dict[str, Verdict]
    opening: dict[str, str]
    """The role card that was dealt to each place."""
    closing: dict[str, str]
    """The role card that lay at each place in the end."""
    story: tuple[Scene, ...]

    @property
    def winners(self) -> list[str]:
        return [seat for seat, verdict in self.verdicts.items() if verdict.won]
