"""How typed words and players' names are matched, in scripts and rooms alike."""

import unicodedata
from collections.abc import Iterable

import regex

from moonmoot.engine.facts import Refusal
from moonmoot.engine.view import Knowledge

LONGEST_NAME = 24
"""In characters as a reader counts them: an emoji is one."""
_MOST_CODE_POINTS = 120

# Accents are the marks on alphabets, and the optional points of Hebrew and Arabic. In other scripts a mark
# is a vowel or a voicing, and makes another name.
_ACCENT = regex.compile(r"(?<=[\p{Latin}\p{Greek}\p{Cyrillic}\p{Hebrew}\p{Arabic}])\p{Mn}+")
# No language piles up more than 30 marks, and normalising a pile takes the square of its height.
_PILE = regex.compile(r"(\p{Grapheme_Extend}{30})\p{Grapheme_Extend}+")
_UNSEEN = regex.compile(r"[\s\p{Dash}\p{Default_Ignorable_Code_Point}\u2800]")
_STROKED = str.maketrans("øłđħŧı’", "oldhti'")
_UNPRINTABLE = regex.compile(r"[\p{Cc}\p{Cs}\p{Bidi_Control}]")
_RESERVED = regex.compile(r"noone|nadie|niemand(en)?|(cent(re|er|ro)|mitte)\d+")


def fold(word: str) -> str:
    """The form in which two words are equal whatever their case, accents, spaces or hyphens."""
    letters = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", _PILE.sub(r"\1", word)).casefold())
    return _UNSEEN.sub("", _ACCENT.sub("", letters)).translate(_STROKED)


def names_by_seat(game: Knowledge) -> dict[str, str]:
    return {player.seat: player.name for player in game.players}


def admit_name(typed: str, taken: Iterable[str]) -> str:
    """The name as it will be shown, or a refusal."""
    tidy = _UNPRINTABLE.sub("", " ".join(typed.split())).strip()
    if len(tidy) > _MOST_CODE_POINTS or len(regex.findall(r"\X", tidy)) > LONGEST_NAME:
        raise Refusal("name-too-long", str(LONGEST_NAME))
    name = unicodedata.normalize("NFC", tidy)
    folded = fold(name)
    if not folded:
        raise Refusal("name-empty")
    if _RESERVED.fullmatch(folded):
        raise Refusal("name-reserved", name)
    for other in taken:
        if fold(other) == folded:
            raise Refusal("name-taken", other)
    return name
