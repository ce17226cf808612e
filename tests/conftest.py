import gc

import pytest

pytest_plugins = ["tests.support.tiers", "tests.support.postgres", "tests.support.mixed"]


@pytest.fixture
def no_collector():
    """Nothing is collected unless the test asks, and then nothing that earlier tests have left."""
    gc.freeze()
    gc.disable()
    yield
    gc.enable()
    gc.unfreeze()
