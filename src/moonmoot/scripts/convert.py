"""Converts plain data to a struct, allowing loose spellings of its keys, fixed values and names."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from moonmoot.engine.facts import Refusal
from moonmoot.scripts.spellings import Spellings, excerpt

T = TypeVar("T")

_type_info: Callable[[Any], inspect.Type] = cache(inspect.type_info)


def read_data(data: object, shape: type[T], names: Mapping[str, Spellings] = {}) -> T:
    """In a field's `Meta.extra`, `id-of` picks a table of `names`, and `one-of` lists the valid strings."""
    try:
        return msgspec.convert(_respell(data, _type_info(shape), names), shape, strict=False)
    except msgspec.ValidationError as error:
        raise Refusal("file-shape", str(error).replace("$.", "")) from None


def unique_keys(pairs: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    table: dict[str, Any] = {}
    for key, value in pairs:
        if key in table:
            raise Refusal("key-twice", excerpt(key))
        table[key] = value
    return table


def _respell(data: Any, shape: inspect.Type, names: Mapping[str, Spellings]) -> Any:
    match shape, data:
        case inspect.StructType(fields=fields), dict():
            shapes = {field.encode_name: field.type for field in fields}
            keys = Spellings("key", list(shapes))
            table = unique_keys((keys.read(key), value) for key, value in data.items())
            return {key: _respell(value, shapes[key], names) for key, value in table.items()}
        case inspect.DictType(key_type=outer, value_type=inner), dict():
            return unique_keys((_respell(it, outer, names), _respell(data[it], inner, names)) for it in data)
        case inspect.CollectionType(item_type=inner), list():
            return [_respell(item, inner, names) for item in data]
        case inspect.LiteralType(values=values), str() | int():
            spelt = {str(value): value for value in values}
            meant = str(data) if isinstance(data, int) else Spellings("value", list(spelt)).find(data)
            if meant in spelt:
                return spelt[meant]
            raise Refusal("not-one-of", excerpt(str(data)), ", ".join(spelt))
        case inspect.Metadata(extra={"id-of": kind}), str():
            return names[kind].find(data) or data  # The rules report an unknown id.
        case inspect.Metadata(extra={"one-of": listed}), str() if data not in listed():
            return Spellings("value", sorted(listed())).find(data) or data
        case inspect.IntType() | inspect.BoolType(), str():
            return data.strip()
        case inspect.UnionType(types=types), _:
            for inner in types:
                data = _respell(data, inner, names)
    return data
