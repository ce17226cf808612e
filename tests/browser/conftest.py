import pytest

from tests.browser.extras import extras_at
from tests.browser.town import Townsfolk
from tests.browser.venue import open_venue


@pytest.fixture(scope="module")
def _shared_venue():
    """Playwright runs an event loop, which must be gone before any asyncio test begins."""
    with open_venue() as venue:
        yield venue


@pytest.fixture
def venue(_shared_venue):
    yield _shared_venue
    assert _shared_venue.clear() == []


@pytest.fixture
def extras(venue):
    with extras_at(venue) as extras:
        yield extras


@pytest.fixture
def folk(extras):
    return Townsfolk(extras)
