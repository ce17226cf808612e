"""The tables, for both databases. PostgreSQL reads BLOB as BYTEA."""

from moonmoot.store.interface import StoreError

FORMAT = 1

SCHEMA = """
CREATE TABLE rooms (
    id TEXT PRIMARY KEY, code TEXT UNIQUE, created_at BIGINT NOT NULL, played BIGINT NOT NULL DEFAULT 0,
    host_seen BIGINT, wake_at BIGINT, record BLOB NOT NULL
);
CREATE INDEX rooms_by_wake ON rooms (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX rooms_by_age ON rooms (played, created_at);
CREATE TABLE log (
    room TEXT NOT NULL, number BIGINT NOT NULL, at BIGINT NOT NULL,
    command TEXT, game TEXT, given BLOB, events BLOB,
    UNIQUE (room, number), UNIQUE (room, command)
);
CREATE INDEX log_by_game ON log (game, number) WHERE game IS NOT NULL;
CREATE TABLE posts (
    scope TEXT NOT NULL, reader TEXT NOT NULL, channel TEXT NOT NULL, number BIGINT NOT NULL,
    at BIGINT NOT NULL, author TEXT, hidden BIGINT NOT NULL, words TEXT NOT NULL, post BLOB NOT NULL,
    UNIQUE (scope, reader, channel, number)
);
CREATE TABLE bookmarks (
    scope TEXT NOT NULL, member TEXT NOT NULL, channel TEXT NOT NULL, number BIGINT NOT NULL,
    PRIMARY KEY (scope, member, channel)
);
CREATE TABLE memos (room TEXT NOT NULL, name TEXT NOT NULL, value BLOB NOT NULL, PRIMARY KEY (name, room));
CREATE INDEX memos_by_room ON memos (room);
"""


def check_format(found: int) -> None:
    if found > FORMAT:
        raise StoreError(
            "it was written by a newer version of Moonmoot, so it needs that version or a later one"
        )
