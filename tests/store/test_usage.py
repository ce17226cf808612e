"""The count of stored bytes, in both databases."""

from moonmoot.store.interface import Charge, LogEntry
from moonmoot.store.usage import ROW
from tests.support.postgres import NodeStore


async def totals(store):
    keys = ("room", "a"), ("room", "b"), ("payer", "ann")
    return [await store.usage.total(*key) for key in keys]


async def test_another_node_finds_the_same_totals_until_a_room_is_deleted(store, open_store):
    a, b, _ = await totals(store)
    await store.charge("a", Charge("ann", 3_000_000_000))
    await store.charge("b", Charge("ann", 20))
    await store.charge("b", Charge("bo", 100))
    assert await totals(store) == [a + 3_000_000_000, b + 120, 3_000_000_020]
    for value in (b"long" * 100, b"short"):
        await store.set_room_values("b", {"draft": value}, "ann")
    await store.set_room_values("b", {"queue": b"gone"})
    await store.delete_room_value("b", "queue")
    await store.append(LogEntry("a", 1, 5, None, None, charge=Charge("bo", 7)))
    await store.close()

    other = await open_store()
    assert await totals(other) == [a + 3_000_000_007, b + 125 + ROW, 3_000_000_025 + ROW]
    if isinstance(other, NodeStore):
        await other.node.claim("a")
    await other.erase("a")
    await other.close()
    other = await open_store()
    assert await totals(other) == [0, b + 125 + ROW, 25 + ROW]
    await other.close()
