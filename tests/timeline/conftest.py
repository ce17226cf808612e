from random import Random

import pytest

from tests.support.manor import deal_manor
from tests.support.postgres import NodeStore
from tests.support.server import Clock, serving


@pytest.fixture
async def server(request, tmp_path):
    """On SQLite, unless the test is marked `on_both_databases`."""
    settings = {}
    if getattr(request, "param", None) == "postgres":
        store = await NodeStore.open(request.getfixturevalue("database"))
        settings = {"store": lambda _: store, "cluster": store.node}
    async with serving(tmp_path, clock=Clock(), chance=Random(1), **settings) as server:
        yield server


@pytest.fixture
async def manor(server):
    return await deal_manor(server, moderated=True, shortest_day=0, resolve="auto")
