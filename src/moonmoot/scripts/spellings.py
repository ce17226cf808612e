"""Matches words, as people type them, to the ids that they mean."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache

from rapidfuzz import fuzz, process

from moonmoot.engine.facts import Refusal
from moonmoot.engine.guide import Guide, Wildcard
from moonmoot.engine.ruleset import AnyRules
from moonmoot.rules import RULE_SETS
from moonmoot.rules.near_words import likely_meant
from moonmoot.text.catalogue import Catalogue
from moonmoot.text.names import fold

_LONGEST_EXCERPT = 60
_MOST_LISTED = 12


@lru_cache(maxsize=1024)
def loose(word: str) -> str:
    return fold(word).replace("_", "").replace("center", "centre")


def excerpt(word: str) -> str:
    """Shorten a typed word that an error message will repeat."""
    return word if len(word) <= _LONGEST_EXCERPT else word[:_LONGEST_EXCERPT] + "…"


class Spellings:
    """The accepted spellings for one kind of word, each with the id that it means."""

    def __init__(self, kind: str, spellings: Mapping[str, str] | Iterable[str]) -> None:
        self.kind = kind
        self.spellings = spellings if isinstance(spellings, Mapping) else {word: word for word in spellings}
        # If two spellings match each other, the first one wins.
        self._exact = {fold(word): meant for word, meant in reversed(list(self.spellings.items()))}
        self._loose = {loose(word): meant for word, meant in reversed(list(self.spellings.items()))}

    def exactly(self, typed: str) -> str | None:
        """Match as strictly as names are matched, so that `Center` and `Centre` can both be players."""
        return typed if self.spellings.get(typed) == typed else self._exact.get(fold(typed))

    def find(self, typed: str) -> str | None:
        return self.exactly(typed) or self._loose.get(loose(typed))

    def read(self, typed: str) -> str:
        """Return the id that a word means, or raise a refusal that suggests a word, if one is near."""
        if meant := self.find(typed):
            return meant
        if not self.spellings:
            raise Refusal("no-such-words", self.kind, excerpt(typed))
        if hint := likely_meant(self.kind, excerpt(typed), self.spellings, loose):
            raise Refusal("unknown-word", self.kind, excerpt(typed), hint)
        ids = dict.fromkeys(self.spellings.values())
        if self.kind == "value" and len(ids) <= _MOST_LISTED:
            raise Refusal("not-one-of", excerpt(typed), ", ".join(ids))
        raise Refusal("no-such-word", self.kind, excerpt(typed))

    def nearest(self, typed: str) -> str:
        best = process.extractOne(excerpt(typed), list(self.spellings), scorer=fuzz.ratio, processor=loose)
        return best[0] if best else ""


def named_spellings(
    catalogue: Catalogue, kind: str, table: str, ids: Sequence[str], own: Sequence[str] = ()
) -> Spellings:
    """Each id may be typed as itself, as the catalogue names it, or as the host has renamed it.

    The ids in `own` are those that the host has coined. Their names beat everything but another id as it is.
    """
    spellings = {meant: meant for meant in own}
    for meant in own:
        spellings.setdefault(catalogue.wording.get(f"{table}.{meant}.name", meant), meant)
    spellings |= {meant: meant for meant in ids}
    usual = catalogue.entries
    for source, entry in ((usual, "name"), (catalogue.wording, "name"), (usual, "also")):
        for meant in ids:
            written = source.get(f"{table}.{meant}.{entry}", "")
            for spelling in filter(None, written.split(", ") if entry == "also" else [written]):
                spellings.setdefault(spelling, meant)
    return Spellings(kind, spellings)


@cache
def value_spellings(values: tuple[str, ...]) -> Spellings:
    """An option's fixed values, each of which may also be typed as the catalogue's `values` has it."""
    return named_spellings(Catalogue(), "value", "values", values)


def guide_spellings(guide: Guide, words: Catalogue, wildcards: Sequence[Wildcard]) -> dict[str, Spellings]:
    """The spellings of what a guide lists, by the catalogue's table. The wildcards count as roles."""
    listed = {
        ("role", "roles"): [role.id for role in guide.roles] + [wildcard.id for wildcard in wildcards],
        ("team", "teams"): [role.team for role in guide.roles],
        ("card", "cards"): [card.id for card in guide.cards],
        ("value", "categories"): [card.category for card in guide.cards],
    }
    own = {"roles": [role.id for role in guide.roles if role.flavour is not None]}
    return {
        table: named_spellings(words, kind, table, ids, own.get(table, ()))
        for (kind, table), ids in listed.items()
    }


def game_called(typed: str) -> AnyRules:
    return RULE_SETS[Spellings("game", list(RULE_SETS)).read(typed)]
