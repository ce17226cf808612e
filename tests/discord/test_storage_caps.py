"""The caps on storage, as somebody on Discord meets them."""

from moonmoot.rooms.limits import MB, Caps
from moonmoot.store.interface import Charge


async def test_an_account_is_warned_and_refused_and_can_still_vote(village, manor):
    ann, bo, *_ = manor
    store, thread = village.server.store, village.thread
    (room,) = village.server.hub.loaded
    village.server.hub.services.caps = Caps(address=100 * MB)
    await store.charge(room.id, Charge(f"discord:{bo.id}", 90 * MB))
    await bo.type(thread, "Still fine")
    assert "has nearly used up the storage" in thread.text
    await store.charge(room.id, Charge(f"discord:{bo.id}", 10 * MB))
    await bo.type(thread, "Vote: Ann")
    assert "all of its storage on this server (100 MB)" in bo.dm.texts[-1]
    await bo.use("vote", player="Cy")
    await ann.type(thread, "Vote: Cy")
    assert (await village.state()).marks["vote"] == {"s1": "s3", "s2": "s3"}
