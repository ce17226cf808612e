"""The table of nodes. It has a connection to itself, so that no queue of moves can delay a heartbeat."""

from typing import Any

import asyncpg

from moonmoot.store.interface import StoreError
from moonmoot.store.postgres import connect, plain_errors

_FROM_NOW = "now() + make_interval(secs => $2)"


class Roster:
    def __init__(self, url: str, lease: float) -> None:
        self._url, self._lease = url, lease
        self._db: asyncpg.Connection[Any] | None = None

    async def own_address(self) -> str | None:
        """As the database sees it. There is none over a Unix socket."""
        [(address,)] = await self._run("SELECT host(inet_client_addr())")
        return str(address) if address else None

    async def enrol(self, node: str, address: str, secret: str) -> None:
        await self._run(
            f"INSERT INTO nodes VALUES ($1, $3, $4, {_FROM_NOW})", node, self._lease, address, secret
        )

    async def renew(self, node: str) -> bool:
        """A lease that has run out is never revived."""
        sql = f"UPDATE nodes SET expires = {_FROM_NOW} WHERE id = $1 AND expires > now() RETURNING id"
        return bool(await self._run(sql, node, self._lease))

    async def resign(self, node: str) -> None:
        await self._run("UPDATE nodes SET expires = '-infinity' WHERE id = $1", node)

    async def roll_call(self) -> set[str]:
        """The living. The rest are struck off, which frees their leases."""
        nodes = await self._run("SELECT id, expires <= now() FROM nodes")
        if dead := [node for node, expired in nodes if expired]:
            # A node that froze in mid-transaction still has its locks.
            await self._run(
                "SELECT pg_terminate_backend(pid) FROM pg_stat_activity"
                " WHERE application_name = ANY($1) AND usename = current_user",
                dead,
            )
            await self._run("DELETE FROM nodes WHERE id = ANY($1) AND expires <= now()", dead)
        return {node for node, expired in nodes if not expired}

    def close(self) -> None:
        if self._db:
            self._db.terminate()
            self._db = None

    async def _run(self, sql: str, *values: object) -> list[Any]:
        if self._db is None or self._db.is_closed():
            self._db = await connect(self._url, self._lease / 2)
        try:
            with plain_errors():
                return await self._db.fetch(sql, *values)
        except StoreError:
            self.close()
            raise
