"""What a game works out for a player from their own view, so that a front end needs no rules to show it."""

from typing import NamedTuple

from moonmoot.engine.facts import Fact
from moonmoot.engine.view import View


class Checklist(NamedTuple):
    """What a player might be, and how much of it they have ruled out."""

    table: str
    """The catalogue's table that names the entries."""
    entries: list[str]
    crossed: dict[str, str]
    """The entries that are ruled out, each with the reason."""


class Aids:
    """A game that has any aids overrides these methods."""

    def checklists(self, view: View) -> list[Checklist]:
        return []

    def disclosures(self, view: View) -> list[Fact]:
        """The facts that a finished game shows beside its result."""
        return []

    def shared_draft(self, view: View) -> str:
        """The current text of a message that the seat is writing together with others."""
        return ""
