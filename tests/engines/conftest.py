import pytest

from tests.engines.tour import ENGINES, is_installed, open_site


@pytest.fixture(scope="module", params=ENGINES)
def site(request):
    """Playwright runs an event loop, which must be gone before any asyncio test begins."""
    if not is_installed(request.param):
        pytest.skip(f"{request.param} is not installed")
    with open_site(request.param) as site:
        yield site
