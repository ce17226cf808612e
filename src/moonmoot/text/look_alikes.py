"""Whether two names could be taken for each other on a screen, by Unicode's data on confusable characters."""

from collections.abc import Iterable
from functools import cache, lru_cache
from importlib.resources import files

import msgspec

from moonmoot.engine.facts import Refusal
from moonmoot.text.names import bare, fold


class _Confusable(msgspec.Struct, gc=False):
    text: str = msgspec.field(name="c")


@cache
def _prototypes() -> dict[int, str]:
    """What each character is taken for. The library's own module would keep all of its data in memory."""
    data = files("confusable_homoglyphs").joinpath("confusables.json").read_bytes()
    pairs = msgspec.json.decode(data, type=dict[str, list[_Confusable]])
    prototypes = {}
    # Each pair is listed both ways round. Only a prototype is paired with several, or is several characters.
    for listed, (first, *more) in pairs.items():
        source, target = listed.strip("\u200e"), first.text.strip("\u200e")
        if (
            not more
            and len(source) == 1
            and (len(pairs[first.text]) > 1 or len(target) > 1 or target < source)
        ):
            prototypes[ord(source)] = target
    return prototypes


def _skeleton(word: str) -> str:
    return bare(bare(word).translate(_prototypes()))


@lru_cache(maxsize=4096)
def _shapes(name: str) -> tuple[str, str]:
    """Case never tells two names apart, but it decides what a letter looks like, so there are two shapes."""
    # Some symbols look like one letter and are normalised to another, so they are replaced first.
    seen = _skeleton(name.translate(_prototypes()))
    # A capital I is taken for a small l, and a capital L is not. Otherwise Ian would clash with Lan.
    return "L".join(_skeleton(fold(part)) for part in seen.split("L")), _skeleton(fold(name))


def look_alike(one: str, other: str) -> bool:
    return any(a == b for a, b in zip(_shapes(one), _shapes(other), strict=True))


def refuse_look_alikes(name: str, taken: Iterable[str]) -> None:
    for other in taken:
        if look_alike(name, other):
            raise Refusal("name-alike", other)
