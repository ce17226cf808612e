"""Reads a TOML or JSON file, as somebody saved and typed it, into a struct. Every fault is a `Refusal`."""

import json
import re
import tomllib
from collections.abc import Callable
from functools import cache
from pathlib import Path, PurePath
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from moonmoot.engine.facts import Refusal
from moonmoot.scripts.words import Words, quoted

T = TypeVar("T")

MOST_BYTES = 256 * 1024
DEEPEST = 32

# A dotted key nests too, and the time that `tomllib` spends on one grows with the square of its length.
_DEEP_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"(?:\\.|[^"\\\n])*+"|'[^'\n]*+')[ \t]*+){%d}""" % DEEPEST)  # noqa: UP031
_SURROGATE = re.compile(r"[\ud800-\udfff]")
_SPOT = re.compile(r"line (\d+),? column (\d+)(?: \(char \d+)?\)$")
_QUOTED_AROUND = 24


def read_file(path: Path, shape: type[T]) -> T:
    try:
        with path.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise Refusal("file-unreadable", error.strerror or str(error)) from None
    return read_content(content, path.name, shape)


def read_content(content: bytes, file_name: str, shape: type[T]) -> T:
    """The same, for a file that was uploaded."""
    parse = _PARSERS.get(PurePath(file_name).suffix.lower())
    if parse is None:
        raise Refusal("file-extension")
    if len(content) > MOST_BYTES:
        raise Refusal("file-too-large", str(MOST_BYTES // 1024))
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise Refusal("file-encoding") from None
    if not text.strip():
        raise Refusal("file-empty")
    try:
        data = parse(text)
    except RecursionError:
        raise _too_deep() from None
    except ValueError as error:
        raise _malformed(text, str(error)) from None
    _check(data, DEEPEST)
    return read_data(data, shape)


def read_data(data: object, shape: type[T]) -> T:
    """Plain data as a struct, whose keys and fixed values may be spelt loosely."""
    try:
        return msgspec.convert(_respell(data, _type_info(shape)), shape, strict=False)
    except msgspec.ValidationError as error:
        raise Refusal("file-shape", str(error).replace("$.", "")) from None


def _parse_toml(text: str) -> object:
    if _DEEP_KEY.search(text):
        raise _too_deep()
    return tomllib.loads(text)


def _parse_json(text: str) -> object:
    return json.loads(text, object_pairs_hook=_table)


_PARSERS: dict[str, Callable[[str], object]] = {".toml": _parse_toml, ".json": _parse_json}
_type_info: Callable[[Any], inspect.Type] = cache(inspect.type_info)


def _table(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    table: dict[str, Any] = {}
    for key, value in pairs:
        if key in table:
            raise Refusal("key-twice", quoted(key))
        table[key] = value
    return table


def _malformed(text: str, complaint: str) -> Refusal:
    """Quotes the spot, since the cause is often a character that an editor doesn't show."""
    spot = _SPOT.search(complaint)
    if spot is None:
        return Refusal("file-syntax", complaint)
    line, column = text.split("\n")[int(spot[1]) - 1].removesuffix("\r"), int(spot[2])
    around = line[max(0, column - _QUOTED_AROUND) : column + _QUOTED_AROUND].strip(" ")
    shown = "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in around)
    return Refusal("file-syntax-near", complaint, shown)


def _too_deep() -> Refusal:
    return Refusal("file-too-deep", str(DEEPEST))


def _check(data: object, levels_left: int) -> None:
    # JSON's escapes can spell half of an emoji, which nothing could store or print.
    if isinstance(data, str) and _SURROGATE.search(data):
        raise Refusal("file-half-character", quoted(ascii(data)[1:-1]))
    if isinstance(data, dict | list):
        if not levels_left:
            raise _too_deep()
        for item in (*data, *data.values()) if isinstance(data, dict) else data:
            _check(item, levels_left - 1)


def _respell(data: Any, shape: inspect.Type) -> Any:
    match shape, data:
        case inspect.StructType(fields=fields), dict():
            shapes = {field.encode_name: field.type for field in fields}
            keys = Words("key", list(shapes))
            table = _table([(keys.read(key), value) for key, value in data.items()])
            return {key: _respell(value, shapes[key]) for key, value in table.items()}
        case inspect.DictType(value_type=inner), dict():
            return {key: _respell(value, inner) for key, value in data.items()}
        case inspect.CollectionType(item_type=inner), list():
            return [_respell(item, inner) for item in data]
        case inspect.LiteralType(values=values), str():
            spelt = {str(value): value for value in values}
            return spelt[Words("value", list(spelt)).read(data)]
        case inspect.UnionType(types=types), _:
            for inner in types:
                data = _respell(data, inner)
    return data
