"""Words as people type them, matched to the ids that they mean."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from rapidfuzz import fuzz, process

from moonmoot.engine.facts import Refusal
from moonmoot.engine.ruleset import AnyRules
from moonmoot.rules import RULE_SETS
from moonmoot.text.catalogue import Catalogue
from moonmoot.text.names import fold

_LONGEST_QUOTE = 60


@lru_cache(maxsize=1024)
def loose(word: str) -> str:
    return fold(word).replace("_", "").replace("center", "centre")


def quoted(word: str) -> str:
    """As much of a typed word as a message needs to repeat."""
    return word if len(word) <= _LONGEST_QUOTE else word[:_LONGEST_QUOTE] + "…"


class Words:
    """The words of one kind: each accepted spelling, with the id that it means."""

    def __init__(self, kind: str, spellings: Mapping[str, str] | Iterable[str]) -> None:
        self.kind = kind
        self.spellings = spellings if isinstance(spellings, Mapping) else {word: word for word in spellings}
        # Where two spellings match each other, the first has the say.
        self._exact = {fold(word): meant for word, meant in reversed(list(self.spellings.items()))}
        self._loose = {loose(word): meant for word, meant in reversed(list(self.spellings.items()))}

    def exactly(self, typed: str) -> str | None:
        """Matched as names are, so that `Center` and `Centre` can both be players."""
        return self._exact.get(fold(typed))

    def find(self, typed: str) -> str | None:
        return self.exactly(typed) or self._loose.get(loose(typed))

    def read(self, typed: str) -> str:
        """The id that a word means, or a refusal that suggests the nearest."""
        if meant := self.find(typed):
            return meant
        if not self.spellings:
            raise Refusal("no-such-words", self.kind, quoted(typed))
        raise Refusal("unknown-word", self.kind, quoted(typed), self.nearest(typed))

    def nearest(self, typed: str) -> str:
        best = process.extractOne(quoted(typed), list(self.spellings), scorer=fuzz.ratio, processor=loose)
        return best[0] if best else ""


def named_words(catalogue: Catalogue, kind: str, table: str, ids: list[str]) -> Words:
    """Ids, which may also be spelt as the catalogue names them, or last, as a host has renamed them."""
    spellings = {meant: meant for meant in ids}
    usual = catalogue.entries
    for source, entry in ((usual, "name"), (usual, "also"), (catalogue.wording, "name")):
        for meant in ids:
            if spelling := source.get(f"{table}.{meant}.{entry}"):
                spellings.setdefault(spelling, meant)
    return Words(kind, spellings)


def game_called(typed: str) -> AnyRules:
    return RULE_SETS[Words("game", list(RULE_SETS)).read(typed)]
