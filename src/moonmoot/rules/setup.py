"""Checks of a table's size and of a host's options, which several games share."""

from collections.abc import Callable, Collection, Iterable, Iterator
from typing import Annotated, TypeAlias

from msgspec import Meta
from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from moonmoot.engine.facts import Fact
from moonmoot.engine.guide import Fault, Guide

LONGEST_NAME = 48
Name: TypeAlias = Annotated[str, Meta(max_length=LONGEST_NAME)]
_KINDS = {"cards": "card", "categories": "category", "presets": "preset", "roles": "role", "zones": "zone"}


def size_problems(guide: Guide, players: int) -> tuple[Fact, ...]:
    if players < guide.fewest:
        return (("too-few-players", str(guide.fewest)),)
    if players > guide.most:
        return (("too-many-players", str(guide.most)),)
    return ()


def nearest_size(guide: Guide, players: int) -> int:
    """The allowed number of players that is nearest to this one."""
    return min(max(players, guide.fewest), guide.most)


def check_deck(preset: str, presets: Collection[str], deck: Collection[str], known: Collection[str]) -> None:
    """Raise a `ValueError`, which the reader of the options turns into a refusal."""
    if preset not in presets:
        raise ValueError(f"`preset` is one of {', '.join(presets)}")
    if not all(entry in known for entry in deck):
        raise ValueError("`deck` holds a role that this game doesn't have")


def likely_meant(typed: str, known: Iterable[str], plain: Callable[[str], str] = str.lower) -> str | None:
    """The known word of which this one looks like a slip. A hint that is far-fetched would only mislead."""
    word = plain(typed)
    for meant, _, _ in process.extract(
        typed, list(known), scorer=fuzz.ratio, processor=plain, score_cutoff=60
    ):
        if OSA.distance(word, plain(meant)) <= (1 if len(word) < 4 else 2) or word[:2] == plain(meant)[:2]:
            return meant
    return None


def unknown_word(place: tuple[str, ...], table: str, word: str, known: Collection[str]) -> Iterator[Fault]:
    """A fault, if this word isn't known. It suggests a known word if one is near."""
    if word not in known:
        hint = likely_meant(word, known)
        yield Fault(
            place, (f"unknown-{table}", word, hint) if hint else ("no-such-word", _KINDS[table], word)
        )
