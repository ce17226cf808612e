"""Compares a catalogue's templates with the declarations of facts, cues and tasks."""

import re
from collections import defaultdict

from babel import Locale

from moonmoot.rules.claims import WORDINGS
from moonmoot.text.catalogue import PLACEHOLDER

TABLES = ("facts", "cues", "tasks")
PLURAL_FORMS = ("zero", "one", "two", "few", "many", "other")


def keys_of(kind):
    """The keys of the templates that a declared kind needs."""
    if kind.use == "claim":
        return [f"facts.{kind.name}.{wording}" for wording in range(1, WORDINGS + 1)]
    table = {"cue": "cues", "task": "tasks"}.get(kind.use, "facts")
    return [f"{table}.{kind.name}"]


def templates_in(entries):
    """For each key under `TABLES`, its templates by plural form. A plain template has the form ''."""
    found = defaultdict(dict)
    for key, template in entries.items():
        stem, _, form = key.rpartition(".")
        if key.partition(".")[0] in TABLES:
            is_plural = form in PLURAL_FORMS and stem not in TABLES
            found[stem if is_plural else key][form if is_plural else ""] = template
    return dict(found)


def faults_in(entries, kinds, language):
    """What is wrong with the templates. Of two kinds with the same key, the later one counts."""
    declared = {key: kind for kind in kinds for key in keys_of(kind)}
    tables = {"who", *(key.partition(".")[0] for key in entries if key.endswith(".name"))}
    for key, forms in templates_in(entries).items():
        if key not in declared:
            yield f"{key} has no declaration"
            continue
        fields = declared[key].fields
        faults = [fault for it in forms.values() for fault in _placeholder_faults(it, fields, tables)]
        yield from (f"{key}: {fault}" for fault in (*faults, *_plural_faults(forms, fields, language)))


def _placeholder_faults(template, fields, tables):
    if re.search(r"[{}]", PLACEHOLDER.sub("", template)):
        yield "a placeholder is malformed"
    for placeholder in PLACEHOLDER.finditer(template):
        whole, index, table, star = placeholder[0], int(placeholder[1]), placeholder[2], placeholder[3]
        if index >= len(fields):
            yield f"{whole} has no field"
        elif table != fields[index].table:
            yield f"{whole} should use the table {fields[index].table}"
        elif table and table not in tables:
            yield f"{whole} uses a table that has no names"
        elif bool(star) != (fields[index].type in ("list", "optional")):
            yield f"{whole} must have a star if and only if its field is a list or optional"


def _plural_faults(forms, fields, language):
    if set(forms) == {""}:
        return
    if "" in forms:
        yield "the plain template hides the plural forms"
    for form in forms.keys() - Locale.parse(language, sep="-").plural_form.tags - {"", "zero", "other"}:
        yield f"the language has no plural form {form}"
    if "other" not in forms:
        yield "the form other is missing"
    elif "*}" not in forms["other"] and not (fields and fields[0].type == "number"):
        yield "there is neither a list nor a number to count"
