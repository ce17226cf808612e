"""Splits text into the words that a search compares, whatever their case and accents."""

import unicodedata
from bisect import bisect
from itertools import accumulate

import regex

from moonmoot.text.names import fold

LONGEST_WORD = 40
MOST_FOLDED = 24_000
"""The longest post in Korean folds into this many letters."""

_GAPS = regex.compile(r"[\s\p{Dash}]+")
# These scripts put no spaces between words, so each of their characters counts as one, as an emoji does.
_ALONE = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Extended_Pictographic}"
_WORD = regex.compile(rf"[{_ALONE}]|[[\p{{L}}\p{{N}}\p{{M}}]--[{_ALONE}]]+", regex.V1)


def searched_part(text: str) -> str:
    """All of a text, unless it is full of signs that each fold into a phrase, as U+FDFA does."""
    if text.isascii():
        return text
    return text[
        : bisect(list(accumulate(len(unicodedata.normalize("NFKD", it)) for it in text)), MOST_FOLDED)
    ]


def words_in(text: str) -> list[str]:
    """Each word once. Punctuation only divides words, so none can reach a database's query syntax."""
    pieces = (
        it.lower() if it.isascii() else fold(it) for it in dict.fromkeys(_GAPS.split(searched_part(text)))
    )
    return list(dict.fromkeys(word[:LONGEST_WORD] for word in _WORD.findall(" ".join(pieces))))
