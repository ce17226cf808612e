"""A host's set-up file: a game's options and theme, with every problem named by its place."""

from collections.abc import Mapping
from typing import Any

from moonmoot.engine.guide import Fault
from moonmoot.engine.ruleset import AnyRules
from moonmoot.scripts.options import ReadOptions, read_options
from moonmoot.text.catalogue import Catalogue

LARGEST_SET_UP = 32 * 1024
"""In bytes. It is less than for a script, since a server reads these for anybody."""


def read_set_up(rules: AnyRules, typed: Mapping[str, Any], players: int | None = None) -> ReadOptions:
    options, faults = read_options(rules, typed)
    return ReadOptions(options, [*faults, *rules.faults(rules.read_options(options), players)])


def describe(fault: Fault, rules: AnyRules) -> str:
    reason = Catalogue(rules.texts).say(fault.reason, "refusals")
    return f"{'.'.join(fault.place)}: {reason}" if fault.place else reason
