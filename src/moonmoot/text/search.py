"""Splits text into the words that a search compares, whatever their case and accents."""

import regex

from moonmoot.text.names import fold

LONGEST_WORD = 40

_GAPS = regex.compile(r"[\s\p{Dash}]+")
# These scripts put no spaces between words, so each of their characters counts as one, as an emoji does.
_ALONE = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Extended_Pictographic}"
_WORD = regex.compile(rf"[{_ALONE}]|[[\p{{L}}\p{{N}}\p{{M}}]--[{_ALONE}]]+", regex.V1)


def words_in(text: str) -> list[str]:
    """Each word once. Punctuation only divides words, so none can reach a database's query syntax."""
    pieces = (it.lower() if it.isascii() else fold(it) for it in dict.fromkeys(_GAPS.split(text)))
    return list(dict.fromkeys(word[:LONGEST_WORD] for word in _WORD.findall(" ".join(pieces))))
