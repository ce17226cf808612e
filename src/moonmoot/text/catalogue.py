"""The message catalogue, and how its templates become sentences.

`docs/protocol.md` explains the templates. The browser reads the same ones in `client/src/text/`.
"""

import re
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any, TypeAlias

from moonmoot.engine.facts import Fact
from moonmoot.engine.view import Knowledge
from moonmoot.rules import rules_named
from moonmoot.text.names import names_by_seat

Messages: TypeAlias = dict[str, str]

COMMON = "common"
DEFAULT_LANGUAGE = "en"
LANGUAGES = tuple(
    sorted(folder.name for folder in files("moonmoot.text").iterdir() if folder.joinpath(COMMON).is_dir())
)
"""Each is a folder, named by its language tag."""

_FIELD = re.compile(r"\{(\d+)(?::([a-z-]+)(\*)?)?\}")


@cache
def messages(folders: tuple[str, ...], language: str = DEFAULT_LANGUAGE) -> Messages:
    """Every entry of these folders, by its dotted key."""
    merged: Messages = {}
    for folder in folders:
        for file in sorted(files("moonmoot.text").joinpath(language, folder).iterdir(), key=str):
            merged.update(entries_in(file))
    return merged


def entries_in(file: Traversable) -> Messages:
    return dict(_flatten(tomllib.loads(file.read_text("utf-8"))))


def _flatten(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, entry in table.items():
        if isinstance(entry, dict):
            yield from _flatten(entry, f"{prefix}{key}.")
        else:
            yield prefix + key, entry


class Catalogue:
    """Says facts in one language, for one game and its players. A missing entry is a `KeyError`."""

    def __init__(
        self,
        folders: tuple[str, ...] = (),
        names: Mapping[str, str] | None = None,
        language: str = DEFAULT_LANGUAGE,
        wording: Mapping[str, str] | None = None,
    ) -> None:
        self.entries = messages((COMMON, *folders), language)
        self.names = names or {}
        self.wording = wording or {}

    @classmethod
    def of(cls, game: Knowledge, language: str = DEFAULT_LANGUAGE) -> "Catalogue":
        return cls(rules_named(game.rules).texts, names_by_seat(game), language, game.wording)

    def say(self, fact: Fact, table: str = "facts") -> str:
        kind, *values = fact
        return _FIELD.sub(lambda field: self._fill(field, values), self._template(f"{table}.{kind}", values))

    def name(self, table: str, value: str) -> str:
        if table == "who":
            return self.names.get(value) or self.entries[f"places.{value}"]
        key = f"{table}.{value}.name"
        return self.wording.get(key) or self.entries[key]

    def channel(self, channel: str) -> str:
        kind, _, value = channel.partition("-")
        return self.say((f"{kind}.name", value), "channels")

    def join(self, words: Sequence[str]) -> str:
        if len(words) < 2:
            return "".join(words)
        return self.entries["list.comma"].join(words[:-1]) + self.entries["list.and"] + words[-1]

    def _template(self, key: str, values: list[str]) -> str:
        if key in self.entries:
            return self.entries[key]
        other = self.entries[f"{key}.other"]
        starts = [int(index) for index, _, star in _FIELD.findall(other) if star]
        count = len(values) - starts[0] if starts else int(values[0])
        return self.entries.get(f"{key}.{({0: 'zero', 1: 'one'}).get(count)}", other)

    def _fill(self, field: re.Match[str], values: list[str]) -> str:
        index, table, star = int(field[1]), field[2], field[3]
        if star:
            return self.join([self.name(table, value) for value in values[index:]])
        return self.name(table, values[index]) if table else values[index]
