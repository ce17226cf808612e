"""The protocol is what its schema says, and every refusal has words."""

import ast
import json
import re
from pathlib import Path

import jsonschema
import pytest

import moonmoot
from moonmoot.rules import RULE_SETS
from moonmoot.text.catalogue import COMMON, ON_DEMAND, messages
from tests.support.games import NAMES
from tools.schema import INTERNAL, internal_schema

SOURCE = Path(moonmoot.__file__).parent
SCHEMA = json.loads((Path(__file__).parents[2] / "docs/protocol.schema.json").read_text("utf-8"))


def validator(name, *, internal=False):
    definitions = SCHEMA["$defs"] | (internal_schema()["$defs"] if internal else {})
    return jsonschema.Draft202012Validator({"$ref": f"#/$defs/{name}", "$defs": definitions})


def test_an_internal_message_is_in_the_browsers_schema_alone():
    message = {"type": "set-reading", "id": "a", "reading": True}
    assert validator("ClientMessage", internal=True).is_valid(message)
    assert not validator("ClientMessage").is_valid(message)
    assert not {it.__name__ for it in INTERNAL} & SCHEMA["$defs"].keys()


def test_the_public_schema_defines_just_what_it_refers_to():
    referred_to = set(re.findall(r"#/\$defs/(\w+)", json.dumps(SCHEMA)))
    manual = (Path(__file__).parents[2] / "docs/protocol.md").read_text("utf-8")
    assert referred_to <= SCHEMA["$defs"].keys() <= referred_to | set(re.findall(r"`(\w+)`", manual))


def test_the_schema_can_say_no():
    assert not validator("ServerMessage").is_valid({"type": "refused", "id": "a"})
    assert not validator("ClientMessage").is_valid({"type": "leave", "id": "a", "member": "m2"})


@pytest.mark.parametrize("game", RULE_SETS)
async def test_recorded_traffic_fits_the_schema(server, game):
    host, guest, *_ = await server.party(*NAMES[: RULE_SETS[game].guide.fewest], rules=game)
    await host.do("start", after=0)
    await host.act()
    for query in ("read-posts", "read-activity", "read-set-up", "read-bet", "claim-host"):
        await host.ask(query)
    await host.do("move-seat", member=host.id)
    await host.connect(timeline=True)
    for query in ("read-timeline", "read-tally"):
        await host.ask(query)
    await host.skip_to(None)
    await host.do("say", text="Good game")
    await guest.do("leave")
    await guest.until_closed()

    sent = [*host.messages, guest.messages[-1]]
    kinds = {"welcome", "update", "presence", "done", "refused", "page", "activity", "set-up", "goodbye"}
    assert {message["type"] for message in sent} >= kinds | {"own-bet"}
    replies = {
        "Doorplate": f"/api/rooms/{host.room['id']}",
        "Rulebook": f"/api/rules/{game}",
        "View": f"/api/replays/{host.room['replay']}",
        "Problem": "/api/nothing",
    }
    traffic = {"ServerMessage": sent, "ClientMessage": host.sent, "Ticket": [host.ticket]}
    traffic |= {name: [(await server.get(path))[1]] for name, path in replies.items()}
    for name, samples in traffic.items():
        for sample in samples:
            validator(name).validate(sample)
    validator("ServerMessage", internal=True).validate(await host.ask("read-notebook"))


def refusals_in(file):
    """Each kind that is spelt out where a `Refusal` is made, and how many values come with it."""
    for node in ast.walk(ast.parse(file.read_text("utf-8"))):
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Refusal" and node.args:
            first, *values = node.args
            for kind in (first.body, first.orelse) if isinstance(first, ast.IfExp) else (first,):
                if isinstance(kind, ast.Constant):
                    yield (
                        kind.value,
                        None if any(isinstance(it, ast.Starred) for it in values) else len(values),
                    )


def test_every_refusal_has_words_and_the_values_that_they_need():
    """One that is raised outside the rules can meet any game, and so its words must be common."""
    folders = tuple(folder.name for folder in (SOURCE / "text/en").iterdir())
    raised = [(file, *refusal) for file in SOURCE.rglob("*.py") for refusal in refusals_in(file)]
    assert len(raised) > 80
    lacking = []
    for file, kind, values in raised:
        shared = file.relative_to(SOURCE).parts[0] in ("engine", "rooms", "web")
        everywhere = (COMMON, "phones") if file.stem == "phones" else (COMMON,)  # every game has that folder
        entries = messages(everywhere + ON_DEMAND if shared else folders)
        words = entries.get(f"refusals.{kind}") or entries.get(f"refusals.{kind}.other")
        if "discord" in file.relative_to(SOURCE).parts:
            words = entries.get(f"discord.refusals.{kind}", words)
        if not words or (values is not None and re.search(rf"\{{{values}(:[a-z-]+)?\}}", words)):
            lacking.append(f"{kind} in {file.relative_to(SOURCE)}")
    assert lacking == []
