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
VARIANTS, ROLES = "variants", "roles"
"""The two that a game also takes if a host can write its roles."""
GAME = "rules"
"""The key by which a file may say which game it is for. It is not an option."""


def read_options(rules: AnyRules, typed: Mapping[str, Any]) -> tuple[Options, list[Fault]]:
    """The options that could be read, and a fault for each mistake in the others."""
    options, reader = _read(rules, typed)
    return options, reader.faults


def _read(rules: AnyRules, typed: Mapping[str, Any]) -> tuple[Options, ShapeReader]:
    """Some options choose the game's parts or name things. The others may rely on that, so read again."""
    options, reader = _read_keys(rules, typed, {})
    if (resolved := rules.for_options(options)) is not rules:
        options, reader = _read_keys(resolved, typed, {})
    if wording := resolved.wording(resolved.read_options(options)):
        options, reader = _read_keys(resolved, typed, wording)
    reader.faults = [_inapplicable(resolved, fault) or fault for fault in reader.faults]
    return options, reader


def _read_keys(rules: AnyRules, typed: Mapping[str, Any], wording: Wording) -> tuple[Options, ShapeReader]:
    guide, catalogue = rules.guide, Catalogue(rules.texts, wording=wording)
    reader = ShapeReader(guide_spellings(guide, catalogue, guide.wildcards))
    plain = {key: it.strftime("%H:%M") if isinstance(it, datetime.time) else it for key, it in typed.items()}
    read = reader.read(plain, type_info(rules.options_type))
    options: Options = {} if read is msgspec.NODEFAULT else read
    roles, presets = reader.names["roles"], named_spellings(catalogue, "value", "presets", guide.presets)
    for key, known in {PRESET: presets, DECK: roles, VARIANTS: roles}.items():
        if options.get(key) is not None:
            found = len(reader.faults)
            options[key] = _as_ids(options[key], known, (key,), reader.faults)
            # Each variant can be checked further by itself.
            if len(reader.faults) > found and key != VARIANTS:
                del options[key]
    return options, reader


def _inapplicable(rules: AnyRules, fault: Fault) -> Fault | None:
    """A clearer fault for a key that the game would take with another pace, say."""
    if not _is_unknown(fault, "key") or len(fault.place) > 1:
        return None
    for dial in (it for it in rules.guide.dials if it.option in rules.guide.chosen_by):
        for value in dial.values:
            keys = Spellings("key", rules.for_options({dial.option: value}).options_type.__struct_fields__)
            if key := keys.find(fault.place[0]):
                return Fault(fault.place, ("key-applies-with", key, dial.option, str(value)))
    return None


def _is_unknown(fault: Fault, kind: str) -> bool:
    return fault.reason[0] == f"unknown-{kind}s" or fault.reason[:2] in (
        ("unknown-word", kind),
        ("no-such-word", kind),
    )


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
            if (game := game_called(str(typed[key])).guide.id) != rules.guide.id:
                raise Refusal("for-another-game", game)
        except Refusal as refusal:
            return {}, [Fault((GAME,), refusal.reason)]
    options, reader = _read(rules, {key: it for key, it in typed.items() if loose(key) != GAME})
    rules, named = rules.for_options(options), {fault.place for fault in reader.faults}
    found = (
        Fault(reader.as_typed(it.place), it.reason)
        for it in rules.faults(rules.read_options(options), players)
    )
    faults = [*reader.faults, *(fault for fault in found if fault.place not in named)]
    return options, [fault for fault in faults if not _follows_from(named, fault)][:MOST_FAULTS]


def _follows_from(faulty: set[Place], fault: Fault) -> bool:
    """True if a role is unknown only because its own definition couldn't be read."""
    if not _is_unknown(fault, "role"):
        return False
    word = loose(fault.reason[1 if fault.reason[0] == "unknown-roles" else 2])
    return any(
        place[0] == ROLES and (len(place) == 1 or loose(place[1]) == word) for place in faulty if place
    )


def table_plan(rules: AnyRules, options: Options, players: int | None) -> Plan:
    """The plan for this many players. With no number, it is for the size that suits the options best."""
    rules = rules.for_options(options)
    guide, settings = rules.guide, rules.read_options(options)
    sizes = [players] if players else range(guide.fewest, guide.most + 1)
    return min((rules.plan(settings, size) for size in sizes), key=lambda plan: len(plan.problems))


def table_faults(rules: AnyRules, options: Options, players: int | None, known: list[Fault]) -> list[Fault]:
    """What else would stop a deal. A list that couldn't be read has had its faults named already."""
    own = next((key for key in (DECK, VARIANTS) if key in options), None)
    unread = not own and any(
        fault.place[:1] in ((), (GAME,), (PRESET,), (DECK,), (VARIANTS,), (ROLES,)) for fault in known
    )
    if unread or not (own or players):
        return []
    reported = {fault.reason for fault in known}
    of_size = size_problems(rules.guide, players or rules.guide.fewest)
    faults = (
        Fault((own,) if own and problem not in of_size else ("--players",), problem)
        for problem in table_plan(rules, options, players).problems
        if problem not in reported
    )
    # Lists of unequal lengths suit no table, which has been said.
    suits_none = not players and any(fault.place[:1] == (own,) for fault in known)
    return [fault for fault in faults if not (suits_none or _is_unknown(fault, "role"))]


def is_for_another_game(fault: Fault) -> bool:
    """True if the fault is an unknown key that some other game has."""
    keys = Spellings("key", [key for it in RULE_SETS.values() for key in it.options_type.__struct_fields__])
    return _is_unknown(fault, "key") and len(fault.place) == 1 and keys.find(fault.place[0]) is not None


def every_fault(rules: AnyRules, options: Mapping[str, Any]) -> list[str]:
    """For a program whose options were refused: all that a file with them would be told, in English."""
    read, faults = read_set_up(rules, options)
    words = catalogue_for(rules, read)
    return [describe(fault, words) for fault in faults]


def catalogue_for(rules: AnyRules, options: Options, language: str = DEFAULT_LANGUAGE) -> Catalogue:
    """The words of a game with these options, which may name roles of their own."""
    rules = rules.for_options(options)
    return Catalogue(rules.texts, language=language, wording=rules.wording(rules.read_options(options)))


def describe(fault: Fault, words: Catalogue) -> str:
    reason = words.say(fault.reason, "refusals")
    return f"{'.'.join(fault.place)}: {reason}" if fault.place else reason
