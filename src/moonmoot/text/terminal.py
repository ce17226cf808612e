"""Other people's words, made safe to print."""

import unicodedata


def printable(text: str) -> str:
    """Text that a terminal shows, and cannot take for a command."""
    return "".join(ascii(letter)[1:-1] if _is_control(letter) else letter for letter in text)


def _is_control(letter: str) -> bool:
    turns_text = unicodedata.bidirectional(letter) in ("LRE", "RLE", "LRO", "RLO", "LRI", "RLI", "FSI")
    return turns_text or unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp")
