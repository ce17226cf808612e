import pytest

from moonmoot.store.sqlite import SqliteStore
from tests.support.postgres import NodeStore


@pytest.fixture
def sqlite(tmp_path):
    async def open_store():
        return SqliteStore(tmp_path)

    return open_store


@pytest.fixture
def postgres(database):
    return lambda: NodeStore.open(database)


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.full)])
def open_store(request):
    """Opens one database, which starts empty, again and again. A store joins with a fixture like `sqlite`."""
    return request.getfixturevalue(request.param)


@pytest.fixture
async def store(open_store):
    """With two rooms, `a` and `b`, made at time 5."""
    store = await open_store()
    for room in "ab":
        await store.add_room(room, b"new", 5)
    yield store
    await store.close()
