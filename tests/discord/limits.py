"""What Discord refuses, from its developer documentation, and what this bot must never send."""

import re

EPHEMERAL = 64
_MENTION = re.compile(r"@everyone|@here|(?<!\\)<@")


def message_faults(body):
    content, rows = body.get("content") or "", body.get("components") or []
    items = [item for row in rows for item in row["components"]]
    handles = [item["custom_id"] for item in items]
    rules = {
        "content of 1 to 2,000 characters": 0 < len(content.strip()) <= len(content) <= 2000,
        "no mention is allowed": body.get("allowed_mentions", {}).get("parse") == [],
        "no mention is written": not _MENTION.search(content),
        "a nonce of at most 25 characters": len(body.get("nonce", "")) <= 25,
        "at most 5 rows": len(rows) <= 5,
        "handles differ": len(set(handles)) == len(handles),
        "handles of at most 100 characters": all(len(handle) <= 100 for handle in handles),
    }
    for row in rows:
        kinds = [item["type"] for item in row["components"]]
        rules[f"a row is one menu or 1 to 5 buttons: {kinds}"] = kinds in (
            [3],
            *([2] * n for n in range(1, 6)),
        )
    for item in items:
        if item["type"] == 2:
            rules[f"a button's label: {item}"] = 0 < len(item["label"]) <= 80
            continue
        options = item["options"]
        rules[f"a menu: {item}"] = (
            1 <= item["min_values"] <= item["max_values"] <= len(options) <= 25
            and len(item["placeholder"]) <= 150
            and all(0 < len(option[part]) <= 100 for option in options for part in ("label", "value"))
            and len({option["value"] for option in options}) == len(options)
        )
    return [rule for rule, holds in rules.items() if not holds]


def response_faults(interaction, response):
    kind, data = response["type"], response.get("data") or {}
    if interaction["type"] == 4:
        choices = data["choices"]
        fits = len(choices) <= 25 and all(
            0 < len(it[part]) <= 100 for it in choices for part in ("name", "value")
        )
        return [] if kind == 8 and fits else ["at most 25 completions of 100 characters"]
    if kind == 9:
        (label,) = data["components"]
        fits = max(len(data["title"]), len(label["label"])) <= 45 and label["component"]["max_length"] <= 4000
        return (
            []
            if fits and interaction["type"] != 5 and len(data["custom_id"]) <= 100
            else ["a modal's limits"]
        )
    on_private_reply = interaction.get("message", {}).get("flags", 0) & EPHEMERAL
    private = data.get("flags") == EPHEMERAL if kind == 5 else kind == 6 and on_private_reply
    return [] if private else ["the first response is a private deferral"]


def command_faults(commands):
    def faults(command):
        options = command.get("options", [])
        needed = [option.get("required", False) for option in options]
        if not re.fullmatch(r"[-_a-z0-9]{1,32}", command["name"]):
            yield f"the name {command['name']}"
        if not all(0 < len(it) <= 100 and it != "…" for it in _wordings(command, "description")):
            yield f"the description of {command['name']}"
        if (
            len(options) > 25
            or len(command.get("choices", [])) > 25
            or needed != sorted(needed, reverse=True)
        ):
            yield f"the options of {command['name']}"
        for option in options:
            yield from faults(option)

    slash = [command for command in commands if command["type"] == 1]
    menu_names = [name for it in commands if it["type"] != 1 for name in _wordings(it, "name")]
    return [
        *(fault for command in slash for fault in faults(command)),
        *(f"over 8,000 characters in {it['name']}" for it in slash if _size(it) > 8000),
        *(f"the name {name}" for name in menu_names if len(name) > 32),
    ]


def _wordings(part, field):
    return [part.get(field, ""), *(part.get(f"{field}_localizations") or {}).values()]


def _size(part):
    """Only the longest translation of each field counts."""
    own = sum(
        max(len(str(it)) for it in _wordings(part, field)) for field in ("name", "description", "value")
    )
    return own + sum(map(_size, [*part.get("options", []), *part.get("choices", [])]))
