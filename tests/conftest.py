from tests.support.postgres import database, postgres_cluster  # noqa: F401
