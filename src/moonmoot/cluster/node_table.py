"""The `nodes` table. It has its own connection, so that a queue of moves can't delay a heartbeat."""

from typing import Any

import asyncpg

from moonmoot.store.interface import StoreError
from moonmoot.store.postgres_connection import as_store_errors, connect
from moonmoot.store.schema import FORMAT

_FROM_NOW = "now() + make_interval(secs => $2)"


class NodeTable:
    def __init__(self, url: str, lease: float) -> None:
        self._url, self._lease = url, lease
        self._db: asyncpg.Connection[Any] | None = None

    async def own_address(self) -> str | None:
        """This node's address as the database sees it, or None over a Unix socket."""
        [(address,)] = await self._run("SELECT host(inet_client_addr())")
        return str(address) if address else None

    async def register(self, node: str, address: str, secret: str) -> None:
        """Fails if a newer version has upgraded the store since this node started."""
        sql = f"INSERT INTO nodes VALUES ($1, $3, $4, {_FROM_NOW}, {FORMAT})"
        await self._run(sql, node, self._lease, address, secret)

    async def renew(self, node: str) -> bool:
        """Returns False if the lease has already expired."""
        sql = f"UPDATE nodes SET expires = {_FROM_NOW} WHERE id = $1 AND expires > now() RETURNING id"
        return bool(await self._run(sql, node, self._lease))

    async def expire(self, node: str) -> None:
        await self._run("UPDATE nodes SET expires = '-infinity' WHERE id = $1", node)

    async def live_nodes(self) -> set[str]:
        """Returns the ids of the running nodes. It deletes the others, which frees their rooms."""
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
            with as_store_errors():
                return await self._db.fetch(sql, *values)
        except StoreError:
            self.close()
            raise
