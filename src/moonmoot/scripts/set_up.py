"""A host's set-up file: a game's options and theme, with every problem named by its place."""

from collections.abc import Mapping
from typing import Any

from moonmoot.engine.events import Options
from moonmoot.engine.guide import Fault
from moonmoot.engine.ruleset import AnyRules
from moonmoot.rules import RULE_SETS
from moonmoot.rules.tables import size_problems
from moonmoot.scripts.options import ReadOptions, read_options
from moonmoot.scripts.words import Words
from moonmoot.text.catalogue import Catalogue

LARGEST_SET_UP = 32 * 1024
"""In bytes. It is less than for a script, since a server reads these for anybody."""


def read_set_up(rules: AnyRules, typed: Mapping[str, Any], players: int | None = None) -> ReadOptions:
    options, faults = read_options(rules, typed)
    return ReadOptions(options, [*faults, *rules.faults(rules.read_options(options), players)])


def table_faults(rules: AnyRules, options: Options, players: int | None, known: list[Fault]) -> list[Fault]:
    """What else would stop a deal: at this size of table, or if none is given, at the one that suits best."""
    guide, settings = rules.guide, rules.read_options(options)
    sizes = [players] if players else range(guide.fewest, guide.most + 1) if "deck" in options else []
    problems = min((rules.plan(settings, size).problems for size in sizes), key=len, default=())
    named, of_size = {fault.reason for fault in known}, size_problems(guide, players or guide.fewest)
    return [
        Fault(("deck",) if "deck" in options and problem not in of_size else ("--players",), problem)
        for problem in problems
        if problem not in named
    ]


def is_for_another_game(fault: Fault) -> bool:
    keys = Words("key", [key for rules in RULE_SETS.values() for key in rules.options_type.__struct_fields__])
    return fault.reason[:2] == ("unknown-word", "key") and keys.find(fault.reason[2]) is not None


def describe(fault: Fault, rules: AnyRules) -> str:
    reason = Catalogue(rules.texts).say(fault.reason, "refusals")
    return f"{'.'.join(fault.place)}: {reason}" if fault.place else reason
