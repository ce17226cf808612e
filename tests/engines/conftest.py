import pytest

from tests.engines.tour import ENGINES, is_installed, open_site
from tests.support.tiers import missing


@pytest.fixture(scope="module", params=ENGINES)
def site(request):
    """Playwright runs an event loop, which must be gone before any asyncio test begins."""
    if not is_installed(request.param):
        missing(request.param)
    with open_site(request.param) as site:
        yield site
