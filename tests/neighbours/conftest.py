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
    async with serving(tmp_path, clock=Clock(), **settings) as server:
        yield server


@pytest.fixture
async def manor(server):
    """A moderated game, on its first day."""
    manor = await deal_manor(server, moderated=True, shortest_day=0, resolve="auto", stalemate=1)
    await manor.host.skip_to("day")
    await manor.sync()
    return manor


@pytest.fixture
def calls(monkeypatch):
    """`calls(owner, name)` gives a list, which gains the arguments of each later call of that function."""

    def watch(owner, name):
        seen, real = [], getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *given, **named: seen.append(given) or real(*given, **named))
        return seen

    return watch
