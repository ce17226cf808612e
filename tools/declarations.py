"""Finds every mark and kind of fact that the engine and the rules declare."""

import ast
import inspect
import pkgutil
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any, NamedTuple

from moonmoot import engine, rules
from moonmoot.engine.facts import FactKind
from moonmoot.engine.marks import Mark

COMMON = "common"
_DECLARING_MODULES = ("marks", "channels", "facts", "claims")


class Family(NamedTuple):
    """What one package under `rules` declares. The family `common` holds what every game shares."""

    marks: list[Mark[Any]]
    facts: list[FactKind[..., Any]]


@cache
def families() -> dict[str, Family]:
    found = {COMMON: Family([], [])}
    for module in _declaring_modules():
        package = module.__name__.split(".")[2:-1]
        name = package[0].replace("_", "-") if package else COMMON
        for value in _defined_in(module):
            if isinstance(value, (Mark, FactKind)):
                family = found.setdefault(name, Family([], []))
                declared: list[Any] = family.marks if isinstance(value, Mark) else family.facts
                if value not in declared:
                    declared.append(value)
    return found


def _declaring_modules() -> Iterator[ModuleType]:
    for package in (engine, rules):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            if module.name.rpartition(".")[2] in _DECLARING_MODULES:
                yield import_module(module.name)


def _defined_in(module: ModuleType) -> Iterator[object]:
    """The module's own values, without those it imports. A dict, tuple or list stands for its items."""
    statements = ast.parse(inspect.getsource(module)).body
    imported = {
        it.asname or it.name for node in statements if isinstance(node, ast.ImportFrom) for it in node.names
    }
    for name, value in vars(module).items():
        if name in imported or name.startswith("__"):
            continue
        if isinstance(value, dict):
            yield from value.values()
        else:
            yield from value if isinstance(value, (tuple, list)) else [value]
