"""Reads a TOML or JSON file into a struct. Anything wrong with the file raises a `Refusal`."""

import io
import json
import re
import tomllib
from pathlib import Path, PurePath
from typing import TypeVar

from moonmoot.engine.facts import Refusal
from moonmoot.scripts.convert import read_data, unique_keys
from moonmoot.scripts.spellings import excerpt

T = TypeVar("T")

MOST_BYTES = 256 * 1024
DEEPEST = 32

# A dotted key nests too, and the time that `tomllib` spends on one grows with the square of its length.
_DEEP_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"(?:\\.|[^"\\\n])*+"|'[^'\n]*+')[ \t]*+){%d}""" % DEEPEST)  # noqa: UP031
_SURROGATE = re.compile(r"[\ud800-\udfff]")
_SPOT = re.compile(r"line (\d+),? column (\d+)(?: \(char \d+)?\)$")
_QUOTED_AROUND = 24


def read_file(path: Path, shape: type[T], most_bytes: int = MOST_BYTES) -> T:
    try:
        with path.open("rb") as file:
            content = file.read(most_bytes + 1)
    except OSError as error:
        raise Refusal("file-unreadable", error.strerror or str(error)) from None
    return read_content(content, path.name, shape, most_bytes)


def read_content(content: bytes, file_name: str, shape: type[T], most_bytes: int = MOST_BYTES) -> T:
    suffix = PurePath(file_name).suffix.lower()
    if suffix not in (".toml", ".json"):
        raise Refusal("file-extension")
    if len(content) > most_bytes:
        raise too_large(most_bytes)
    try:
        text = io.TextIOWrapper(io.BytesIO(content), "utf-8-sig").read()
    except UnicodeDecodeError:
        raise Refusal("file-encoding") from None
    if not text.strip():
        raise Refusal("file-empty")
    if suffix == ".toml" and _DEEP_KEY.search(text):
        raise Refusal("file-too-deep", str(DEEPEST))
    try:
        data = tomllib.loads(text) if suffix == ".toml" else json.loads(text, object_pairs_hook=unique_keys)
    except RecursionError:
        raise Refusal("file-too-deep", str(DEEPEST)) from None
    except ValueError as error:
        raise _malformed(text, str(error)) from None
    _check_values(data, DEEPEST)
    return read_data(data, shape)


def _malformed(text: str, complaint: str) -> Refusal:
    """Quote the text near the fault, since the cause is often a character that an editor doesn't show."""
    spot = _SPOT.search(complaint)
    if spot is None:
        return Refusal("file-syntax", complaint)
    line, column = text.split("\n")[int(spot[1]) - 1], int(spot[2])
    around = line[max(0, column - _QUOTED_AROUND) : column + _QUOTED_AROUND].strip(" ")
    shown = "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in around)
    return Refusal("file-syntax-near", complaint, shown)


def too_large(most_bytes: int) -> Refusal:
    return Refusal("file-too-large", str(most_bytes // 1024))


def _check_values(data: object, levels_left: int) -> None:
    # JSON's escapes can spell half of an emoji, which nothing could store or print.
    if isinstance(data, str) and _SURROGATE.search(data):
        raise Refusal("file-half-character", excerpt(ascii(data)[1:-1]))
    if isinstance(data, dict | list):
        if not levels_left:
            raise Refusal("file-too-deep", str(DEEPEST))
        for item in (*data, *data.values()) if isinstance(data, dict) else data:
            _check_values(item, levels_left - 1)
