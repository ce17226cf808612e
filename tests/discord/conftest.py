import pytest

from tests.discord.community import community_in
from tests.support.games import NAMES


@pytest.fixture
async def village(tmp_path, caplog):
    async with community_in(tmp_path) as community:
        yield community
    assert [record for record in caplog.get_records("call") if "fault" in record.getMessage()] == []


@pytest.fixture
async def manor(village):
    """Nine players as Day 1 opens. Ann hosts, and plays."""
    return await village.begin("manor", NAMES[:9])


@pytest.fixture
async def moderated(village):
    """Mod, who moderates, and then nine players, as Day 1 opens."""
    return await village.begin("manor", ["Mod", *NAMES[:9]], moderate=True)
