pytest_plugins = ["tests.support.tiers", "tests.support.postgres", "tests.support.mixed"]
