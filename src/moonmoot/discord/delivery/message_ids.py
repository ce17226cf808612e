"""Stores which Discord id belongs to each message that the bot has named."""

from moonmoot.store.store import Store


class MessageIds:
    def __init__(self, store: Store, room: str, prefix: str) -> None:
        self._store, self._room, self._prefix = store, room, prefix

    async def set(self, name: str, message: int) -> None:
        by_name, by_id = f"{self._prefix}/name/{name}", f"{self._prefix}/message/{message}"
        await self._store.set_room_values(self._room, {by_name: b"%d" % message, by_id: name.encode()})

    async def id_of(self, name: str) -> int:
        """Return 0 if no message has this name."""
        return int(await self._store.room_value(self._room, f"{self._prefix}/name/{name}") or 0)

    async def name_of(self, message: int) -> str:
        return (await self._store.room_value(self._room, f"{self._prefix}/message/{message}") or b"").decode()
