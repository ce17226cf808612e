"""The bot stops serving a room that its host has deleted, and stores nothing more for it."""

from moonmoot.protocol.commands import DeleteRoom
from tests.support.groups import erase_deleted_rooms
from tests.support.tables import table_names


async def test_its_queues_stop_and_leave_no_row(village, manor):
    server, (room,) = village.server, village.server.hub.loaded
    (served,) = village.bot.directory.rooms.values()
    await room.submit(None, f"discord:{manor[0].id}", DeleteRoom("gone"))
    await erase_deleted_rooms(server)
    await village.settle()
    assert village.bot.directory.rooms == {}
    assert all(queue._stopped for queue in served.queues)
    for table in table_names():
        assert await server.store._db.read(f"SELECT * FROM {table}") == []
