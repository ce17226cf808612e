"""A database's URL, as each hosting service gives it out. These are only read: nothing connects."""

import ssl
from urllib.parse import parse_qsl, unquote, urlsplit

import pytest

from moonmoot.store.interface import StoreError
from moonmoot.store.postgres_url import read_url

PLAIN = "postgresql://ann:hunter2@db.test:5432/games"


@pytest.fixture(autouse=True)
def no_certificates_of_ones_own(monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("PGSSLROOTCERT", raising=False)
    read_url.cache_clear()


def settings(pasted):
    return dict(parse_qsl(urlsplit(read_url(pasted).dsn).query))


@pytest.mark.parametrize(
    "pasted",
    [
        PLAIN,
        f"  {PLAIN}\r\n",
        f'"{PLAIN}"',
        f"' {PLAIN} '",
        f"psql '{PLAIN}'",
        f'DATABASE_URL="{PLAIN}"',
        f"export DATABASE_URL={PLAIN}",
        f"jdbc:{PLAIN}",
        f"{PLAIN}?",
        f"{PLAIN}?schema=public&",
        f"{PLAIN}?channel_binding=prefer&gssencmode=disable&sslmode=",
        PLAIN.replace("postgresql", "postgres"),
        PLAIN.replace("postgresql", "postgresql+asyncpg"),
    ],
)
def test_what_is_pasted_around_it_makes_no_difference(pasted):
    assert read_url(pasted) == (PLAIN, 10, None, False, [])


@pytest.mark.parametrize(
    ("query", "kept"),
    [
        ("sslmode=require&options=endpoint%3Dep-1", {"sslmode": "require", "options": "endpoint=ep-1"}),
        ("options=-c%20search_path%3Dwolf", {"options": "-c search_path=wolf"}),
        ("application_name=a@b/c&connect_timeout=15", {"application_name": "a@b/c"}),
        ("sslmode=require&supa=base-pooler.x&pgbouncer=true", {"sslmode": "require"}),
        ("sslmode=verify-full&sslrootcert=rds.pem", {"sslmode": "verify-full", "sslrootcert": "rds.pem"}),
        ("sslmode=no-verify", {"sslmode": "require"}),
        ("ssl=true", {"sslmode": "require"}),
        ("ssl=require", {"sslmode": "require"}),
        ("ssl=false&sslmode=verify-ca", {"sslmode": "verify-ca"}),
        ("user=ann&password=p%26ss", {"user": "ann", "password": "p&ss"}),
        ("schema=wolf", {"search_path": "wolf"}),
        ("require_auth=scram-sha-256", {"require_auth": "scram-sha-256"}),
    ],
)
def test_each_setting_is_kept_or_translated(query, kept):
    assert settings(f"{PLAIN}?{query}") == kept
    assert read_url(f"{PLAIN}?{query}").dsn.startswith(f"{PLAIN}?")


def test_the_time_out_and_the_pooler_are_noted():
    url = read_url(f"{PLAIN}?connect_timeout=30&pgbouncer=true")
    assert (url.dsn, url.timeout, url.pooled) == (PLAIN, 30, True)


def test_keywords_do_as_well_as_a_url():
    pasted = "host=db.test port=5432 dbname=games user=ann password='a b=c' sslmode=require"
    assert settings(pasted) == {
        "host": "db.test",
        "port": "5432",
        "dbname": "games",
        "user": "ann",
        "password": "a b=c",
        "sslmode": "require",
    }


@pytest.mark.parametrize("password", ["p@ss", "a/b", "a#b", "a?b", "[a]", "a:b@c/d", "100%", "a b", "Łukasz"])
@pytest.mark.parametrize("user", ["ann", "ann@server", "postgres.abcdef"])
def test_a_password_need_not_be_escaped(user, password):
    url = urlsplit(read_url(f"postgres://{user}:{password}@db.test:6543/games?sslmode=require").dsn)
    assert (unquote(url.username), unquote(url.password)) == (user, password)
    assert (url.netloc.partition("@")[2], url.path, url.query) == (
        "db.test:6543",
        "/games",
        "sslmode=require",
    )


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://",
        "postgresql:///games?host=%2Frun%2Fpostgresql",
        "postgresql://ann:p%40ss@[::1]:5432,other:5433/my@games",
    ],
)
def test_the_rarer_forms_that_always_worked_are_unchanged(url):
    assert read_url(url).dsn == url


@pytest.mark.parametrize(
    "query", ["sslmode=require&channel_binding=require", "sslmode=verify-full", "sslrootcert=system"]
)
def test_the_systems_authorities_vouch_for_the_database(query):
    tls = read_url(f"{PLAIN}?{query}").tls
    assert (tls.verify_mode, tls.check_hostname) == (ssl.CERT_REQUIRED, True)


def test_whatever_is_not_done_as_asked_is_said():
    first, second = read_url(f"{PLAIN}?channel_binding=require&keepalives=1&connection_limit=1").notices
    assert "keepalives, connection_limit" in first
    assert "channel_binding" in second


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [
        ("mysql://ann:hunter2@db.test/games", "begins with postgresql://"),
        ("hunter2", "begins with postgresql://"),
        ("host=db.test password='hunter2", "malformed"),
        (f"{PLAIN}?sslmode=require&hunter2", "malformed"),
        (f"{PLAIN}?sslmode=hunter2", "sslmode must be"),
        (f"{PLAIN}?channel_binding=hunter2", "channel_binding must be"),
        (f"{PLAIN}?connect_timeout=hunter2", "connect_timeout must be"),
        (f"{PLAIN}?gssencmode=require", "GSSAPI"),
        (f"{PLAIN}?sslmode=verify-full&sslcrl=revoked.pem", "sslrootcert must name a file"),
    ],
)
def test_what_cannot_be_done_is_refused_without_the_password(pasted, cause):
    with pytest.raises(StoreError, match=cause) as refusal:
        read_url(pasted)
    assert "hunter2" not in str(refusal.value)
