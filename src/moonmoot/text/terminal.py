"""Makes text that other people wrote safe to print."""

import unicodedata


def printable(text: str) -> str:
    """Escapes the characters that a terminal could take for a command."""
    return "".join(ascii(letter)[1:-1] if _is_control(letter) else letter for letter in text)


def _is_control(letter: str) -> bool:
    sets_direction = unicodedata.bidirectional(letter) in ("LRE", "RLE", "LRO", "RLO", "LRI", "RLI", "FSI")
    return sets_direction or unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp")
