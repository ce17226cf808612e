"""Finds the word that a host probably meant, for the fault that names an unknown one."""

from collections.abc import Callable, Collection, Iterable, Iterator

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from moonmoot.engine.guide import Fault

_KINDS = {"cards": "card", "categories": "category", "presets": "preset", "roles": "role", "zones": "zone"}
_ALIKE_ROLES = 80
"""Out of 100. Medic and Medium come to 73."""


def likely_meant(
    kind: str, typed: str, known: Iterable[str], plain: Callable[[str], str] = str.lower
) -> str | None:
    """The known word of which this one looks like a slip. A hint that is far-fetched would only mislead."""
    word = plain(typed)
    for meant, likeness, _ in process.extract(
        typed, list(known), scorer=fuzz.ratio, processor=plain, score_cutoff=60
    ):
        slips = OSA.distance(word, plain(meant))
        if kind == "role":  # It is often another game's role: Medic is no slip for Medium.
            is_near = slips <= 1 or likeness >= _ALIKE_ROLES
        else:
            is_near = slips <= (1 if len(word) < 4 else 2) or word[:2] == plain(meant)[:2]
        if is_near:
            return meant
    return None


def unknown_word(place: tuple[str, ...], table: str, word: str, known: Collection[str]) -> Iterator[Fault]:
    """A fault, if this word isn't known. It suggests a known word if one is near."""
    if word not in known:
        hint = likely_meant(_KINDS[table], word, known)
        yield Fault(
            place, (f"unknown-{table}", word, hint) if hint else ("no-such-word", _KINDS[table], word)
        )
