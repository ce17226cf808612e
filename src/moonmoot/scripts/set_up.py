"""Reads a game's options as people type them, in a set-up file, a script or a Discord command."""

import datetime
from collections.abc import Mapping
from typing import Any

import msgspec

from moonmoot.engine.events import Options, Wording
from moonmoot.engine.facts import Refusal
from moonmoot.engine.guide import Fault
from moonmoot.engine.ruleset import AnyRules
from moonmoot.rules import RULE_SETS
from moonmoot.rules.setup import size_problems
from moonmoot.scripts.convert import read_data
from moonmoot.scripts.spellings import Spellings, excerpt, guide_spellings, named_spellings
from moonmoot.text.catalogue import DEFAULT_LANGUAGE, Catalogue

LARGEST_SET_UP = 32 * 1024
"""In bytes. This is less than a script's limit, since a server reads set-up files for anybody."""
PRESET, DECK = "preset", "deck"
"""The two options that every game takes if its guide lists presets."""


def read_options(rules: AnyRules, typed: Mapping[str, Any]) -> tuple[Options, list[Fault]]:
    """The options that could be read, and a fault for each of the others."""
    options, faults = _read_keys(rules, typed, {})
    resolved = rules.for_options(options)
    wording = resolved.wording(resolved.read_options(options))
    # Some options rename things or choose the game's parts. The others may rely on that, so read again.
    return _read_keys(resolved, typed, wording) if wording or resolved is not rules else (options, faults)


def _read_keys(rules: AnyRules, typed: Mapping[str, Any], wording: Wording) -> tuple[Options, list[Fault]]:
    """Read each key by itself, so that one mistake doesn't hide the next."""
    guide, catalogue = rules.guide, Catalogue(rules.texts, wording=wording)
    names = guide_spellings(guide, catalogue, guide.wildcards)
    presets = named_spellings(catalogue, "value", "presets", guide.presets)
    listed = {PRESET: presets, DECK: names["roles"]} if guide.presets else {}
    keys, faults = Spellings("key", rules.options_type.__struct_fields__), []
    options: Options = {}
    for typed_key, value in typed.items():
        try:
            key = keys.read(typed_key)
            if key in options:
                raise Refusal("key-twice", key)
            alone = read_data({key: _normalise(value, listed.get(key))}, rules.options_type, names)
            options[key] = msgspec.to_builtins(getattr(alone, key))
        except Refusal as refusal:
            faults.append(Fault((excerpt(typed_key),), refusal.reason))
    return options, faults


def _normalise(value: object, listed: Spellings | None) -> object:
    """Turn a TOML time into text. If the guide lists the option's values, turn their names into ids."""
    match value:
        case datetime.time():
            return value.strftime("%H:%M")
        case str() if listed:
            return listed.read(value)
        case list() if listed:
            return [_normalise(item, listed) for item in value]
    return value


def read_set_up(
    rules: AnyRules, typed: Mapping[str, Any], players: int | None = None
) -> tuple[Options, list[Fault]]:
    """Like `read_options`, and also list what the rules find wrong with the options."""
    options, faults = read_options(rules, typed)
    rules = rules.for_options(options)
    return options, [*faults, *rules.faults(rules.read_options(options), players)]


def table_faults(rules: AnyRules, options: Options, players: int | None, known: list[Fault]) -> list[Fault]:
    """What else would stop a deal for this many players. With no number, a deck is tried at its best size."""
    rules = rules.for_options(options)
    guide, settings, has_deck = rules.guide, rules.read_options(options), DECK in options
    sizes = [players] if players else range(guide.fewest, guide.most + 1) if has_deck else []
    problems = min((rules.plan(settings, size).problems for size in sizes), key=len, default=())
    reported, of_size = {fault.reason for fault in known}, size_problems(guide, players or guide.fewest)
    return [
        Fault((DECK,) if has_deck and problem not in of_size else ("--players",), problem)
        for problem in problems
        if problem not in reported
    ]


def is_for_another_game(fault: Fault) -> bool:
    """True if the fault is an unknown key that some other game has."""
    keys = Spellings("key", [key for it in RULE_SETS.values() for key in it.options_type.__struct_fields__])
    return fault.reason[:2] == ("unknown-word", "key") and keys.find(fault.reason[2]) is not None


def describe(fault: Fault, rules: AnyRules, language: str = DEFAULT_LANGUAGE) -> str:
    reason = Catalogue(rules.texts, language=language).say(fault.reason, "refusals")
    return f"{'.'.join(fault.place)}: {reason}" if fault.place else reason
