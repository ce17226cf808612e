"""A host's set-up file: a game's options and theme, with every problem named by its place."""

import datetime
from typing import Any, NamedTuple

import msgspec

from moonmoot.engine.events import Options
from moonmoot.engine.facts import Refusal
from moonmoot.engine.guide import Fault
from moonmoot.engine.ruleset import AnyRules
from moonmoot.scripts.files import read_data
from moonmoot.scripts.words import Words, named_words, quoted
from moonmoot.text.catalogue import Catalogue


class SetUpFile(NamedTuple):
    options: Options
    """As much as could be read."""
    faults: list[Fault]


def read_set_up(rules: AnyRules, typed: dict[str, Any], players: int | None = None) -> SetUpFile:
    """Each key is read apart from the others, so that one slip doesn't hide the next."""
    keys = Words("key", rules.options_type.__struct_fields__)
    options: Options = {}
    faults = []
    for typed_key, value in typed.items():
        try:
            key = keys.read(typed_key)
            if key in options:
                raise Refusal("key-twice", key)
            spelt = value.strftime("%H:%M") if isinstance(value, datetime.time) else value
            options[key] = msgspec.to_builtins(getattr(read_data({key: spelt}, rules.options_type), key))
        except Refusal as refusal:
            faults.append(Fault((quoted(typed_key),), refusal.reason))
    faults += _Speller(rules, options).respell()
    return SetUpFile(options, [*faults, *rules.faults(rules.read_options(options), players)])


def describe(fault: Fault, rules: AnyRules) -> str:
    reason = Catalogue(rules.texts).say(fault.reason, "refusals")
    return f"{'.'.join(fault.place)}: {reason}" if fault.place else reason


class _Speller:
    """Turns names into ids: cards and roles may be written as they are shown, in the host's own theme too."""

    def __init__(self, rules: AnyRules, options: Options) -> None:
        self._options = options
        self._faults: list[Fault] = []
        guide, catalogue = rules.guide, Catalogue(rules.texts)
        ids = {
            "cards": [card.id for card in guide.cards],
            "categories": [card.category for card in guide.cards],
            "roles": [role.id for role in guide.roles],
        }
        self._words = {table: named_words(catalogue, table, table, known) for table, known in ids.items()}

    def respell(self) -> list[Fault]:
        options, theme = self._options, self._options.get("theme", {})
        for table in self._words.keys() & theme.keys():
            theme[table] = self._by_id(("theme", table), table, theme[table])
            renamed = {name: meant for meant, name in theme[table].items()}
            self._words[table] = Words(table, {**renamed, **self._words[table].spellings})
        if "ties" in options:
            ties = self._by_id(("ties",), "cards", options["ties"])
            options["ties"] = {card: self._id("roles", role) for card, role in ties.items()}
        if "in_play" in options:
            options["in_play"] = [self._id("cards", card) for card in options["in_play"]]
        return sorted(self._faults, key=lambda fault: fault.place)

    def _id(self, table: str, typed: str) -> str:
        return self._words[table].find(typed) or typed

    def _by_id(self, place: tuple[str, ...], table: str, entries: dict[str, str]) -> dict[str, str]:
        by_id: dict[str, str] = {}
        for typed, value in entries.items():
            if (meant := self._id(table, typed)) in by_id:
                self._faults.append(Fault((*place, typed), ("key-twice", meant)))
            by_id.setdefault(meant, value)
        return by_id
