"""What the bot keeps in the store for one lane: how far it has got, and the ids of its messages."""

from moonmoot.store.store import Store


class Memos:
    def __init__(self, store: Store, room: str, lane: str) -> None:
        self._store, self._room, self._prefix = store, room, f"discord/{lane}/"
        self.name = f"{room}/{lane}"

    async def read(self, key: str) -> bytes | None:
        return await self._store.room_value(self._room, self._prefix + key)

    async def write(self, entries: dict[str, bytes]) -> None:
        await self._store.set_room_values(self._room, {self._prefix + key: it for key, it in entries.items()})

    async def name_message(self, name: str, message: int) -> None:
        await self.write({f"name/{name}": b"%d" % message, f"message/{message}": name.encode()})

    async def message_named(self, name: str) -> int | None:
        return int(found) if (found := await self.read(f"name/{name}")) else None

    async def name_of(self, message: int) -> str:
        return (await self.read(f"message/{message}") or b"").decode()
