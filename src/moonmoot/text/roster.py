"""Matches typed words against players' names, as people shorten them. Votes and mentions both use it."""

from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

import regex
from rapidfuzz import fuzz
from rapidfuzz.distance import OSA

from moonmoot.engine.facts import Refusal
from moonmoot.engine.marks import NO_ONE
from moonmoot.text.names import admit_name, fold
from moonmoot.text.structure import in_lines, spans_of
from moonmoot.text.vote_words import EVERYDAY_WORDS, NO_ONE_WORDS

MOST_MENTIONS = 40
"""Only so many `@` signs in a post are tried."""
_LONGEST_TYPED = 130
_MOST_WORDS = 12
_MOST_SUGGESTED = 4

_PART = regex.compile(r"\p{Lu}+(?!\p{Ll})\p{M}*|\p{L}[\p{Ll}\p{Lo}\p{Lm}\p{M}]*|\p{N}+")
_WORD = regex.compile(r"[\p{L}\p{M}\p{N}]+|[^\s\p{L}\p{M}\p{N}]")
_NOT_A_LETTER = regex.compile(r"[^\p{L}\p{M}\p{N}]")
_PAUSE = regex.compile(r"[,;:!?(]")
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


class _Spellings(NamedTuple):
    parts: frozenset[str]
    """Each word or camel-case part, and each run of them."""
    initials: frozenset[str]
    whole: frozenset[str]


def _letters(text: str) -> str:
    return _NOT_A_LETTER.sub("", fold(text))


@lru_cache(maxsize=4096)
def _spellings(name: str) -> _Spellings:
    forms, runs, initials = {name, name.translate(_UMLAUTS)}, set(), set()
    for form in forms:
        parts = [part for part in map(_letters, _PART.findall(form)) if part]
        runs |= {"".join(parts[start:end]) for end in range(len(parts) + 1) for start in range(end)}
        words = [part for part in parts if not part.isdigit()]
        for chosen in (words, [word for word in words if word not in EVERYDAY_WORDS], form.split()):
            initials.add("".join(_letters(word)[:1] for word in chosen))
    whole = {*map(_letters, forms), fold(name)} - {""}
    return _Spellings(frozenset(runs), frozenset(it for it in initials if len(it) > 1), frozenset(whole))


class Roster:
    """The names that a game's players go by. `aliases` has each seat's nicknames and former names."""

    def __init__(
        self,
        names: Mapping[str, str],
        dead: Collection[str] = (),
        aliases: Mapping[str, Iterable[str]] | None = None,
    ) -> None:
        self.dead = dead
        self._names = {fold(name): seat for seat, name in names.items()}
        self._spellings = [
            (seat, _spellings(name))
            for seat in names
            for name in (names[seat], *(aliases or {}).get(seat, ()))
        ]

    def match(self, text: str, *, or_no_one: bool = False) -> NameMatch:
        """Whom the start of the text names. The longest reading wins."""
        line = text[:_LONGEST_TYPED].partition("\n")[0]
        ends = [word.end() for word in _WORD.finditer(line)][:_MOST_WORDS]
        readings: list[tuple[str, int]] = []
        first = next(filter(None, (_letters(line[:end]) for end in ends)), "")
        for end in reversed(ends):
            folded = fold(line[:end])
            typed = _NOT_A_LETTER.sub("", folded)
            if seat := self._names.get(folded):
                if longer := self._longest([it for it in readings if it[0] != typed], first, or_no_one):
                    return longer
                # "Bo is" spells the name "Bois", but may well mean Bo.
                aligned = any(first in it.parts for owner, it in self._spellings if owner == seat)
                rival = None if aligned else self._names.get(first)
                return self._whole((rival, seat) if rival else (seat,), typed, end, or_no_one)
            if typed and not _NOT_A_LETTER.match(line[end - 1]) and not _PAUSE.search(line, 0, end):
                readings.append((typed, end))
        return self._longest(readings, first, or_no_one) or self._nearest(readings)

    def mentioned(self, post: str) -> tuple[str, ...]:
        """The seats named after an `@`, other than in code or a quotation."""
        if "@" not in post:
            return ()
        text = "".join(
            gap + ("\n" if span.inside("quote", "code", "listing") else span.text)
            for gap, span in in_lines(spans_of(post))
        )
        starts = [found.end() for found in _AT.finditer(text)][:MOST_MENTIONS]
        matches = (self.match(text[start : start + _LONGEST_TYPED]) for start in starts)
        return tuple(
            dict.fromkeys(it.places[0] for it in matches if it.sure or (it.whole and len(it.places) == 1))
        )

    def _longest(self, readings: list[tuple[str, int]], first: str, or_no_one: bool) -> NameMatch | None:
        for typed, end in readings:
            if seats := self._living_first(seat for seat, it in self._spellings if typed in it.whole):
                return self._whole(seats, typed, end, or_no_one)
            seats = self._shortened(typed, first)
            if or_no_one and typed in NO_ONE_WORDS:
                living = [seat for seat in seats if seat not in self.dead]
                return NameMatch((*living, NO_ONE), not living, True, end)
            if seats:
                telling = len(typed) > 2 or any(typed in it.parts | it.initials for _, it in self._spellings)
                sure = len(seats) == 1 and telling and len(typed) > 1 and typed not in EVERYDAY_WORDS
                return NameMatch(seats, sure and not typed.isdigit(), False, end)
        return None

    def _whole(self, seats: tuple[str, ...], typed: str, end: int, or_no_one: bool) -> NameMatch:
        if or_no_one and all(seat in self.dead for seat in seats):
            living = tuple(seat for seat in self._shortened(typed, typed) if seat not in self.dead)
            if typed in NO_ONE_WORDS and not living:
                return NameMatch((NO_ONE,), True, True, end)
            if living:
                return NameMatch(living, False, False, end)
        if or_no_one and typed in NO_ONE_WORDS:
            seats = (*seats, NO_ONE)
        return NameMatch(seats, len(seats) == 1, True, end)

    def _shortened(self, typed: str, first_word: str) -> tuple[str, ...]:
        """A word of a name beats the start of one. Initials beat neither."""
        words, starts, initials = [], [], []
        for seat, it in self._spellings:
            if typed in it.parts:
                words.append(seat)
            # Otherwise "Bo is" would be the start of "Boise".
            elif (typed == first_word or first_word in it.parts) and any(
                part.startswith(typed) for part in it.parts
            ):
                starts.append(seat)
            if typed == first_word and typed in it.initials:
                initials.append(seat)
        if any(seat not in self.dead for seat in words):
            starts = []
        return self._living_first([*words, *starts, *initials])

    def _nearest(self, readings: list[tuple[str, int]]) -> NameMatch:
        """One slip in a long name is sure, if no other name is as near. Anything else is a suggestion."""
        scores: dict[str, tuple[float, int, bool]] = {}
        for typed, end in readings[-3:]:
            if len(typed) < 3 or typed in EVERYDAY_WORDS:
                continue
            for seat, it in self._spellings:
                for spelling in (part for part in it.parts if len(part) > 1):
                    score = fuzz.ratio(typed, spelling)
                    if score >= 60:
                        slip = len(typed) > 5 and OSA.distance(typed, spelling) <= (
                            1 if len(typed) < 12 else 2
                        )
                        if slip or score >= 70:
                            scores[seat] = max(
                                scores.get(seat, (0, 0, False)), (score + 100 * slip, end, slip)
                            )
        seats = self._living_first(sorted(scores, key=lambda seat: -scores[seat][0]))
        slips = [seat for seat in scores if scores[seat][2]]
        if len(slips) == 1:
            return NameMatch((slips[0],), True, False, scores[slips[0]][1])
        return NameMatch(seats[:_MOST_SUGGESTED], end=scores[seats[0]][1]) if seats else NameMatch()

    def _living_first(self, seats: Iterable[str]) -> tuple[str, ...]:
        found = tuple(dict.fromkeys(seats))
        return tuple(seat for seat in found if seat not in self.dead) or found


def admit_new_name(typed: str, taken: Iterable[str]) -> str:
    """As `admit_name`, but a word for no one is refused too. Players who already have one keep it."""
    name = admit_name(typed, taken)
    if _letters(name) in NO_ONE_WORDS:
        raise Refusal("name-reserved", name)
    return name


def admit_nickname(typed: str, others: Mapping[str, Iterable[str]]) -> str:
    """Refuses one that could draw a vote away from another player. `others` has their nicknames, by name."""
    nickname = admit_new_name(typed, ())
    letters = _letters(nickname)
    if len(letters) < 2 or letters in EVERYDAY_WORDS:
        raise Refusal("nickname-too-plain", nickname)
    for name, nicknames in others.items():
        roster = Roster({name: name}, aliases={name: nicknames})
        found = roster.match(nickname)
        if found.sure or roster._shortened(letters, letters):
            raise Refusal("nickname-taken", nickname, name)
    return nickname
