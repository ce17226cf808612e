"""Each database's full-text index of the timeline, and how it is asked.

Words are split and folded before they come here, so neither database applies a tokenizer of its own, and both
find the same rows. In the index, every word starts with a hash of its game and reader. A search therefore
reads nothing of another room, or of another reader, and takes no longer for what they have written.
"""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias
from zlib import crc32


class Term(NamedTuple):
    word: str
    """It has no white space, and nothing from ASCII but small letters and digits."""
    prefix: bool = False


Terms: TypeAlias = Sequence[Sequence[Term]]
"""A row matches if it has a term from each of these groups."""


class TextIndex(NamedTuple):
    schema: str
    source: str
    """What follows FROM. It calls the timeline `t`."""
    order: str
    """The column that holds a row's id."""
    condition: str
    term: str
    prefix: str
    any_of: str
    all_of: str

    def query(self, owner: str, terms: Terms) -> str:
        """The value for the condition's placeholder. `owner` comes from `word_prefix`."""

        def written(term: Term) -> str:
            return (self.prefix if term.prefix else self.term).format(owner + term.word)

        return self.all_of.join(f"({self.any_of.join(map(written, group))})" for group in terms)


def word_prefix(game: str, reader: str) -> str:
    """It is stored in the column `shelf`. Two may be alike, so a query still names its game and reader."""
    return f"{crc32(f'{game}/{reader}'.encode()):08x}"


def _prefixed(row: str = "") -> str:
    return f"{row}shelf || replace({row}words, ' ', ' ' || {row}shelf)"


FTS5 = TextIndex(
    schema=f"""
CREATE VIRTUAL TABLE timeline_words USING fts5 (
    words, content = '', tokenize = 'ascii', detail = none, columnsize = 0
);
CREATE TRIGGER timeline_added AFTER INSERT ON timeline BEGIN
    INSERT INTO timeline_words (rowid, words) VALUES (new.id, {_prefixed("new.")});
END;
CREATE TRIGGER timeline_deleted AFTER DELETE ON timeline BEGIN
    INSERT INTO timeline_words (timeline_words, rowid, words) VALUES ('delete', old.id, {_prefixed("old.")});
END;
""",
    source="timeline_words CROSS JOIN timeline t ON t.id = timeline_words.rowid",
    order="timeline_words.rowid",
    condition="timeline_words MATCH ?",
    term='"{}"',
    prefix='"{}" *',
    any_of=" OR ",
    all_of=" AND ",
)

TSVECTOR = TextIndex(
    schema=f"""
ALTER TABLE timeline ADD terms TSVECTOR
    GENERATED ALWAYS AS (array_to_tsvector(string_to_array({_prefixed()}, ' '))) STORED;
CREATE INDEX timeline_words ON timeline USING gin (terms) WITH (gin_pending_list_limit = 256);
""",
    source="timeline t",
    order="t.id",
    condition="t.terms @@ CAST(CAST(? AS TEXT) AS TSQUERY)",
    term="'{}'",
    prefix="'{}':*",
    any_of=" | ",
    all_of=" & ",
)
