"""A game's options as people type them, in a script, a set-up file or a Discord command."""

import datetime
from collections.abc import Mapping
from typing import Any, NamedTuple

import msgspec

from moonmoot.engine.events import Options, Wording
from moonmoot.engine.facts import Refusal
from moonmoot.engine.guide import Fault
from moonmoot.engine.ruleset import AnyRules
from moonmoot.scripts.shapes import read_data
from moonmoot.scripts.words import Words, named_words, quoted
from moonmoot.text.catalogue import Catalogue


class ReadOptions(NamedTuple):
    options: Options
    """As much as could be read."""
    faults: list[Fault]


def read_options(rules: AnyRules, typed: Mapping[str, Any]) -> ReadOptions:
    """Twice over if the options give things new names, since the other options may use those."""
    first = _read(rules, typed, {})
    wording = rules.wording(rules.read_options(first.options))
    return _read(rules, typed, wording) if wording else first


def _read(rules: AnyRules, typed: Mapping[str, Any], wording: Wording) -> ReadOptions:
    """Each key is read apart from the others, so that one slip doesn't hide the next."""
    guide, catalogue = rules.guide, Catalogue(rules.texts, wording=wording)
    roles = [role.id for role in guide.roles] + [wildcard.id for wildcard in guide.wildcards]
    names = {
        "roles": named_words(catalogue, "role", "roles", roles),
        "cards": named_words(catalogue, "card", "cards", [card.id for card in guide.cards]),
        "categories": named_words(catalogue, "value", "categories", [card.category for card in guide.cards]),
    }
    listed = {"preset": named_words(catalogue, "value", "presets", [*guide.presets]), "deck": names["roles"]}
    keys = Words("key", rules.options_type.__struct_fields__)
    read = ReadOptions({}, [])
    for typed_key, value in typed.items():
        try:
            key = keys.read(typed_key)
            if key in read.options:
                raise Refusal("key-twice", key)
            alone = read_data({key: _plain(value, listed.get(key))}, rules.options_type, names)
            read.options[key] = msgspec.to_builtins(getattr(alone, key))
        except Refusal as refusal:
            read.faults.append(Fault((quoted(typed_key),), refusal.reason))
    return read


def _plain(value: object, listed: Words | None) -> object:
    """`listed` is for an option whose values are given by the game's guide, and not by its type."""
    match value:
        case datetime.time():
            return value.strftime("%H:%M")
        case str() if listed:
            return listed.read(value)
        case list() if listed:
            return [_plain(item, listed) for item in value]
    return value
