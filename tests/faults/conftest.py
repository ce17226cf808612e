from tests.support.fixtures import lobby, night, server  # noqa: F401
