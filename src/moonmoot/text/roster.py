"""Matches typed words against players' names, as people shorten them. Votes and mentions both use it."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from functools import cached_property, lru_cache
from itertools import islice
from typing import NamedTuple

import regex
from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from moonmoot.engine.marks import NO_ONE
from moonmoot.text.names import LONGEST_NAME, fold
from moonmoot.text.structure import text_outside
from moonmoot.text.vote_words import EVERYDAY_WORDS, NO_ONE_WORDS

MOST_MENTIONS = 40
"""Only so many `@` signs in a post are tried."""
_LONGEST_TYPED = 130
_MOST_WORDS = 16
_MOST_SUGGESTED = 4

_PART = regex.compile(r"\p{Lu}+(?!\p{Ll})\p{M}*|\p{L}[\p{Ll}\p{Lo}\p{Lm}\p{M}]*|\p{N}+")
_WORD = regex.compile(r"(?P<letters>[\p{L}\p{N}][\p{L}\p{M}\p{N}]*)|[^\s\p{L}\p{M}\p{N}]")
_NOT_A_LETTER = regex.compile(r"[^\p{L}\p{M}\p{N}]")
_PAUSES = frozenset(",;:!?(")
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "Ä": "Ae", "Ö": "Oe", "Ü": "Ue"})
_AT = regex.compile(r"(?<![\w/])@(?=\S)")


class NameMatch(NamedTuple):
    places: tuple[str, ...] = ()
    """Whoever may be meant: seats, or the option for no one."""
    sure: bool = False
    whole: bool = False
    """A whole name or nickname was typed."""
    end: int = 0
    """Where the name ends in the text."""


def letters_of(text: str) -> str:
    return _NOT_A_LETTER.sub("", fold(text))


class _Spellings:
    """Every way of writing the names of one table, each with the seats that it fits."""

    def __init__(self, names: tuple[tuple[str, str], ...]) -> None:
        self.whole: defaultdict[str, set[str]] = defaultdict(set)
        self.parts: defaultdict[str, set[str]] = defaultdict(set)
        """Each word or camel-case part of a name, and each run of them that begins or ends it."""
        self.initials: defaultdict[str, set[str]] = defaultdict(set)
        for seat, name in names:
            for form in {name, name.translate(_UMLAUTS)}:
                self._add(seat, form)
        self.in_order = sorted(self.parts)

    def _add(self, seat: str, name: str) -> None:
        self.whole[letters_of(name) or fold(name)].add(seat)
        parts = [part[:_LONGEST_TYPED] for part in map(letters_of, _PART.findall(name)) if part]
        for index, part in enumerate(parts[:_MOST_WORDS]):
            for run in (part, "".join(parts[: index + 1]), "".join(parts[index:])):
                self.parts[run].add(seat)
        words = [part for part in parts if not part.isdigit()]
        telling = [it for it in words if it not in EVERYDAY_WORDS]
        for chosen in (words, telling, map(letters_of, name.split())):
            if len(initials := "".join(word[:1] for word in chosen)) > 1:
                self.initials[initials].add(seat)

    def begun_by(self, typed: str) -> set[str]:
        start, end = (bisect_left(self.in_order, it) for it in (typed, typed + "\U0010ffff"))
        return {seat for part in self.in_order[start:end] for seat in self.parts[part]}


_spellings_of = lru_cache(maxsize=256)(_Spellings)


def parts_of(name: str) -> list[str]:
    """The shorter forms by which a name is matched."""
    return _Spellings((("", name),)).in_order


class _Prefix(NamedTuple):
    """The first few words of a text."""

    folded: str
    letters: str
    end: int
    may_be_short: bool
    """It ends in a letter, and runs past no comma or the like."""


def _prefixes(text: str) -> list[_Prefix]:
    """The text's first word, its first two words, and so on."""
    prefixes, folded, letters, paused = [], "", "", False
    for word in islice(_WORD.finditer(text[:_LONGEST_TYPED].partition("\n")[0]), _MOST_WORDS):
        # Some letters fold to whole phrases, so each word is cut short.
        piece = fold(word[0][: LONGEST_NAME * 2])
        folded, letters = folded + piece, letters + (piece if word.lastgroup else "")
        paused |= word[0] in _PAUSES
        prefixes.append(_Prefix(folded, letters, word.end(), bool(word.lastgroup and piece) and not paused))
        if len(folded) > _LONGEST_TYPED:
            break
    return prefixes


class Roster:
    """The names that a game's players go by. `aliases` has each seat's nicknames and former names."""

    def __init__(
        self,
        names: Mapping[str, str],
        dead: Collection[str] = (),
        aliases: Mapping[str, Iterable[str]] | None = None,
    ) -> None:
        self._dead, self._seats = dead, list(names)
        self._every_name = (
            *names.items(),
            *((seat, it) for seat in names for it in (aliases or {}).get(seat, ())),
        )

    @cached_property
    def _names(self) -> dict[str, str]:
        return {fold(name): seat for seat, name in self._every_name[: len(self._seats)]}

    @cached_property
    def _spellings(self) -> _Spellings:
        return _spellings_of(self._every_name)

    def match(self, text: str, *, or_no_one: bool = False) -> NameMatch:
        """Whom the start of the text names. The longest run of words wins, and then a name as it is spelt."""
        prefixes = _prefixes(text)
        first = next((it.letters for it in prefixes if it.letters), "")
        spelt = {it.letters: it for it in prefixes if it.folded in self._names}
        for prefix in reversed(prefixes):
            if (exact := spelt.get(prefix.letters)) is not None:
                seat = self._names[exact.folded]
                # "Bo is" spells the name "Bois", but may well mean Bo.
                aligned = seat in self._spellings.parts.get(first, ()) or exact.letters == first
                rival = None if aligned else self._names.get(first)
                return self._whole((rival, seat) if rival else (seat,), exact, or_no_one)
            if prefix.may_be_short and (found := self._shortened(prefix, first, or_no_one)):
                return found
        return self._nearest([it for it in prefixes if it.may_be_short][:3])

    def claimants(self, word: str) -> tuple[str, ...]:
        """Whoever the word could be taken for."""
        letters, found = letters_of(word), self.match(word)
        return found.places if found.sure or found.whole else self._fitting(letters, letters)

    def mentioned(self, post: str) -> tuple[str, ...]:
        """The seats named after an `@`, other than in code or a quotation."""
        if "@" not in post:
            return ()
        text = text_outside(post, "quote", "code", "listing")
        starts = [found.end() for found in _AT.finditer(text)][:MOST_MENTIONS]
        matches = (self.match(text[start : start + _LONGEST_TYPED]) for start in starts)
        return tuple(
            dict.fromkeys(it.places[0] for it in matches if it.sure or (it.whole and len(it.places) == 1))
        )

    def _whole(self, seats: tuple[str, ...], prefix: _Prefix, or_no_one: bool) -> NameMatch:
        typed, end = prefix.letters, prefix.end
        if or_no_one and typed and all(seat in self._dead for seat in seats):
            if living := tuple(seat for seat in self._fitting(typed, typed) if seat not in self._dead):
                return NameMatch(living, False, False, end)
            seats = () if typed in NO_ONE_WORDS else seats
        if or_no_one and typed in NO_ONE_WORDS:
            seats = (*seats, NO_ONE)
        return NameMatch(seats, len(seats) == 1, True, end)

    def _shortened(self, prefix: _Prefix, first: str, or_no_one: bool) -> NameMatch | None:
        typed, spellings = prefix.letters, self._spellings
        if seats := self._living_first(spellings.whole.get(typed, ())):
            # A nickname may be older than another player's name that begins the same way.
            rivals = [it for it in self._fitting(typed, first) if it not in seats and it not in self._dead]
            return self._whole((*seats, *rivals), prefix, or_no_one)
        seats = self._fitting(typed, first)
        if or_no_one and typed in NO_ONE_WORDS:
            living = [seat for seat in seats if seat not in self._dead]
            return NameMatch((*living, NO_ONE), not living, True, prefix.end)
        telling = len(typed) > 2 or (
            len(typed) == 2 and (typed in spellings.parts or typed in spellings.initials)
        )
        sure = len(seats) == 1 and telling and typed not in EVERYDAY_WORDS and not typed.isdigit()
        return NameMatch(seats, sure, False, prefix.end) if seats else None

    def _fitting(self, typed: str, first_word: str) -> tuple[str, ...]:
        """A word of a name beats the start of one. Initials beat neither."""
        spellings = self._spellings
        seats = set(spellings.parts.get(typed, ()))
        if all(seat in self._dead for seat in seats):
            begun = spellings.begun_by(typed)
            # Otherwise "Bo is" would be the start of "Boise".
            seats |= begun if typed == first_word else begun.intersection(spellings.parts.get(first_word, ()))
        return self._living_first(
            seats.union(spellings.initials.get(typed, ()) if typed == first_word else ())
        )

    def _nearest(self, prefixes: list[_Prefix]) -> NameMatch:
        """One slip in a long name is sure, if no other name is as near. Anything else is a suggestion."""
        near: list[tuple[float, str, int]] = []
        slips: dict[str, int] = {}
        for _, typed, end, _ in prefixes:
            if len(typed) < 3 or typed in EVERYDAY_WORDS:
                continue
            found = process.extract(
                typed, self._spellings.in_order, scorer=fuzz.ratio, score_cutoff=70, limit=12
            )
            for part, score, _ in found:
                seats = sorted(self._spellings.parts[part])
                near += [(score, seat, end) for seat in seats]
                if len(typed) > 5 and OSA.distance(typed, part) <= (1 if len(typed) < 12 else 2):
                    slips = dict.fromkeys(seats, end) | slips
        if len(slips) == 1:
            return NameMatch(tuple(slips), True, False, *slips.values())
        near.sort(key=lambda it: -it[0])
        living = [it for it in near if it[1] not in self._dead] or near
        suggested = tuple(dict.fromkeys(seat for _, seat, _ in living))[:_MOST_SUGGESTED]
        return NameMatch(suggested, end=living[0][2]) if living else NameMatch()

    def _living_first(self, seats: Collection[str]) -> tuple[str, ...]:
        found = tuple(seat for seat in self._seats if seat in seats) if seats else ()
        return tuple(seat for seat in found if seat not in self._dead) or found
