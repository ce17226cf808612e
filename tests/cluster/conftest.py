import asyncio

import pytest

from tests.support.nodes import Nodes


@pytest.fixture
async def nodes(tmp_path, database):
    async with Nodes(tmp_path, database) as nodes:
        yield nodes


@pytest.fixture
async def pair(nodes):
    """Started together, so that they also race to make the tables."""
    return await asyncio.gather(nodes.start("a"), nodes.start("b"))
