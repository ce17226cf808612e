"""Facts are what the product says, before the catalogue turns them into sentences."""

from typing import TypeAlias

Fact: TypeAlias = tuple[str, ...]
"""A kind, then its values: `("card", "s2", "seer")`."""


class Refusal(Exception):
    """An input that is not allowed. It changes nothing, and its sender is told the reason."""

    def __init__(self, kind: str, *values: str) -> None:
        super().__init__(kind, *values)
        self.reason: Fact = (kind, *values)
