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


async def test_a_late_post_and_a_message_for_the_den_are_refused_in_the_same_words(village, manor):
    hears = (await village.state()).marks["hears"]
    wolf = next(it for number, it in enumerate(manor, 1) if "den" in hears.get(f"s{number}", ()))
    (room,) = village.server.hub.loaded
    await village.server.store.charge(room.id, Charge("", Caps().room))
    await village.stop_bot()
    await wolf.type(village.thread, "While the bot is away")
    await village.start_bot()
    await village.settle()
    assert "This room has used all of its storage" in wolf.dm.texts[-1]
    await village.deadline()
    await wolf.type(wolf.dm, "Who tonight?")
    assert "This room has used all of its storage" in wolf.dm.texts[-1]
