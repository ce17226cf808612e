from typing import Any, Literal

import pytest
from msgspec import Struct

from moonmoot.engine.facts import Refusal
from moonmoot.scripts.files import DEEPEST, MOST_BYTES, read_content
from moonmoot.text.catalogue import Catalogue


class Pet(Struct):
    fur_colour: Literal["jet-black", "white"]


class Home(Struct):
    pets: dict[str, list[Pet]] = {}
    favourite: Pet | None = None
    notes: Any = None


def nested(levels):
    return b"[" * levels + b"]" * levels


def test_keys_and_fixed_values_are_loose_and_free_text_is_kept():
    text = (
        b'Notes = "Jet Black"\nFAVOURITE."fur colour" = "Jet Black"\npets.Attic = [{ fur-colour = "WHITE" }]'
    )
    assert read_content(text, "a.toml", Home) == Home(
        {"Attic": [Pet("white")]}, Pet("jet-black"), "Jet Black"
    )


def test_a_file_at_the_limits_is_read():
    assert read_content(b'notes = "a. b c. d"'.ljust(MOST_BYTES), "a.toml", Home).notes == "a. b c. d"
    assert read_content(b"notes = " + nested(DEEPEST - 1), "a.toml", Home).notes


REFUSED = {
    "another extension": ("a.txt", b"{}", "must end in .toml or .json"),
    "too large": ("a.json", b"{}".ljust(MOST_BYTES + 1), "larger than 256 KB"),
    "just too deep": ("a.toml", b"notes = " + nested(DEEPEST), "more than 32 levels"),
    "deep JSON": ("a.json", nested(100_000), "more than 32 levels"),
    "deep TOML": ("a.toml", b"notes = " + nested(100_000), "more than 32 levels"),
    "a long dotted key": ("a.toml", b"a." * 100_000 + b"a = 1", "more than 32 levels"),
    "a long quoted key": ("a.toml", b"[" + b'"\\"" . \'b\'.' * 20_000 + b"a]", "more than 32 levels"),
    "UTF-16": ("a.toml", "notes = 1".encode("utf-16"), "Save it again as UTF-8"),
    "Latin-1": ("a.toml", 'notes = "Zoë"'.encode("latin-1"), "Save it again as UTF-8"),
    "empty": ("a.json", b" \n", "is empty"),
    "broken TOML": ("a.toml", b"\nnotes = hello", "line 2"),
    "broken JSON": ("a.json", b'{\n"notes": 1,}', "line 2"),
    "a no-break space": ("a.toml", "\r\nnotes =\u00a01\r\n".encode(), "near “notes =\\xa01”"),
    "a fence": ("a.json", b"```json\n{}\n```", "near “```json”"),
    "half an emoji": ("a.json", b'{"notes": {"\\ud83d": 1}}', "“\\ud83d” holds only half of a character"),
    "an endless number": ("a.json", b"9" * 10_000, "isn't well formed"),
    "a key twice": ("a.json", b'{"notes": 1, "notes": 2}', "“notes” is given twice"),
    "the wrong shape": ("a.json", b"[]", "must be a table of keys and values"),
    "a long word": ("a.json", b'{"' + b"n" * 100_000 + b'": 1}', "n…”."),
}


@pytest.mark.parametrize(("name", "content", "message"), REFUSED.values(), ids=REFUSED)
def test_a_refusal_names_its_cause(name, content, message):
    with pytest.raises(Refusal) as caught:
        read_content(content, name, Home)
    assert message in Catalogue().say(caught.value.reason, "refusals")
