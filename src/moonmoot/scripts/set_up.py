"""Reads a game's options as people type them, in a set-up file, a script or a Discord command."""

import datetime
from collections.abc import Mapping
from typing import Any

import msgspec

from moonmoot.engine.events import Options, Wording
from moonmoot.engine.facts import Refusal
from moonmoot.engine.guide import Fault, Plan
from moonmoot.engine.ruleset import AnyRules
from moonmoot.rules import RULE_SETS
from moonmoot.rules.setup import size_problems
from moonmoot.scripts.convert import MOST_FAULTS, Place, ShapeReader, type_info
from moonmoot.scripts.spellings import Spellings, game_called, guide_spellings, loose, named_spellings
from moonmoot.text.catalogue import DEFAULT_LANGUAGE, Catalogue

LARGEST_SET_UP = 32 * 1024
"""In bytes. This is less than a script's limit, since a server reads set-up files for anybody."""
PRESET, DECK = "preset", "deck"
"""The two options that every game takes if its guide lists presets."""
VARIANTS = "variants"
GAME = "rules"
"""The key by which a file may say which game it is for. It is not an option."""


def read_options(rules: AnyRules, typed: Mapping[str, Any]) -> tuple[Options, list[Fault]]:
    """The options that could be read, and a fault for each mistake in the others."""
    options, faults = _read_keys(rules, typed, {})
    resolved = rules.for_options(options)
    wording = resolved.wording(resolved.read_options(options))
    # Some options rename things or choose the game's parts. The others may rely on that, so read again.
    return _read_keys(resolved, typed, wording) if wording or resolved is not rules else (options, faults)


def _read_keys(rules: AnyRules, typed: Mapping[str, Any], wording: Wording) -> tuple[Options, list[Fault]]:
    guide, catalogue = rules.guide, Catalogue(rules.texts, wording=wording)
    reader = ShapeReader(guide_spellings(guide, catalogue, guide.wildcards))
    plain = {key: it.strftime("%H:%M") if isinstance(it, datetime.time) else it for key, it in typed.items()}
    read = reader.read(plain, type_info(rules.options_type))
    options: Options = {} if read is msgspec.NODEFAULT else read
    if guide.presets:
        roles = reader.names["roles"]
        listed = {PRESET: named_spellings(catalogue, "value", "presets", guide.presets), DECK: roles}
        for key, known in (listed | {VARIANTS: roles}).items():
            if options.get(key) is not None:
                found = len(reader.faults)
                options[key] = _as_ids(options[key], known, (key,), reader.faults)
                if len(reader.faults) > found:
                    del options[key]
    return options, reader.faults


def _as_ids(names: str | list[Any], known: Spellings, place: Place, faults: list[Fault]) -> Any:
    if isinstance(names, list):
        return [_as_ids(it, known, (*place, str(at)), faults) for at, it in enumerate(names, 1)]
    try:
        return known.read(names) if len(faults) <= MOST_FAULTS else names
    except Refusal as refusal:
        faults.append(Fault(place, refusal.reason))
        return names


def game_named_in(typed: Mapping[str, Any]) -> AnyRules | None:
    """The game that a file says it is for, if it names one that there is."""
    named = (
        Spellings("game", list(RULE_SETS)).find(str(it)) for key, it in typed.items() if loose(key) == GAME
    )
    return RULE_SETS.get(next(named, None) or "")


def read_set_up(
    rules: AnyRules, typed: Mapping[str, Any], players: int | None = None
) -> tuple[Options, list[Fault]]:
    """Like `read_options`, and also list what the rules find wrong with the options."""
    for key in filter(lambda key: loose(key) == GAME, typed):
        try:
            if (named := game_called(str(typed[key])).guide.id) != rules.guide.id:
                raise Refusal("for-another-game", named)
        except Refusal as refusal:
            return {}, [Fault((GAME,), refusal.reason)]
    options, faults = read_options(rules, {key: it for key, it in typed.items() if loose(key) != GAME})
    rules = rules.for_options(options)
    return options, [*faults, *rules.faults(rules.read_options(options), players)][:MOST_FAULTS]


def table_plan(rules: AnyRules, options: Options, players: int | None) -> Plan:
    """The plan for this many players. With no number, it is for the size that suits the options best."""
    rules = rules.for_options(options)
    guide, settings = rules.guide, rules.read_options(options)
    sizes = [players] if players else range(guide.fewest, guide.most + 1)
    return min((rules.plan(settings, size) for size in sizes), key=lambda plan: len(plan.problems))


def table_faults(rules: AnyRules, options: Options, players: int | None, known: list[Fault]) -> list[Fault]:
    """What else would stop a deal. A list that couldn't be read has had its faults named already."""
    own = next((key for key in (DECK, VARIANTS) if key in options), None)
    unread = not own and any(fault.place[:1] in ((), (GAME,), (DECK,), (VARIANTS,)) for fault in known)
    if unread or not (own or players):
        return []
    reported, of_size = (
        {fault.reason for fault in known},
        size_problems(rules.guide, players or rules.guide.fewest),
    )
    return [
        Fault((own,) if own and problem not in of_size else ("--players",), problem)
        for problem in table_plan(rules, options, players).problems
        if problem not in reported
    ]


def is_for_another_game(fault: Fault) -> bool:
    """True if the fault is an unknown key that some other game has."""
    keys = Spellings("key", [key for it in RULE_SETS.values() for key in it.options_type.__struct_fields__])
    unknown = fault.reason[:2] in (("unknown-word", "key"), ("no-such-word", "key"))
    return unknown and len(fault.place) == 1 and keys.find(fault.reason[2]) is not None


def catalogue_for(rules: AnyRules, options: Options, language: str = DEFAULT_LANGUAGE) -> Catalogue:
    """The words of a game with these options, which may name roles of their own."""
    rules = rules.for_options(options)
    return Catalogue(rules.texts, language=language, wording=rules.wording(rules.read_options(options)))


def describe(fault: Fault, words: Catalogue) -> str:
    reason = words.say(fault.reason, "refusals")
    return f"{'.'.join(fault.place)}: {reason}" if fault.place else reason
