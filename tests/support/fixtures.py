"""Fixtures for tests that talk to a server."""

from random import Random

import pytest

from tests.support.server import Clock, serving


@pytest.fixture
async def server(tmp_path):
    """With a clock that stands still, and seeded deals."""
    async with serving(tmp_path, clock=Clock(), chance=Random(1)) as server:
        yield server


@pytest.fixture
async def lobby(server):
    """Ann, who hosts, Bo and Cy."""
    return await server.party("Ann", "Bo", "Cy")


@pytest.fixture
async def night(lobby):
    """The same three, as the night of a Quick Night begins."""
    await lobby[0].do("start", after=0)
    await lobby[0].skip_to("night")
    return [await guest.sync() for guest in lobby]
