"""What the store needs of SQLite or PostgreSQL."""

from collections.abc import Sequence
from typing import Any, Protocol, TypeAlias

from moonmoot.store.interface import StoreError

Statement: TypeAlias = tuple[str, Sequence[object]]
"""SQL that both databases understand, and a value for each `?` in it."""


class Conflict(StoreError):
    """A unique column already holds that value."""


class Database(Protocol):
    async def read(self, sql: str, *values: object) -> list[Any]: ...

    async def scan(self, sql: str, *values: object) -> list[Any]:
        """A read that may be slow. No write waits for it, nor any other kind of read."""

    async def write(self, *statements: Statement, owning: str | None = None) -> None:
        """All or nothing. Returns once it would survive a power cut.

        Raises `StaleWrite` unless this node still holds the lease that `owning` names.
        """

    async def close(self) -> None: ...
