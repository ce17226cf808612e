import pytest

from tests.support.server import Clock, serving


@pytest.fixture
async def server(tmp_path):
    async with serving(tmp_path, clock=Clock()) as server:
        yield server
