"""The manual's links lead somewhere, and it names all that is public."""

import re
from pathlib import Path
from typing import get_args

import pytest
import typer.main

from moonmoot.cli import app
from moonmoot.protocol.messages import ClientMessage, ServerMessage
from moonmoot.rooms.runtime.account_commands import ACCOUNT_COMMANDS_PATH
from moonmoot.rules.town.roles import ROLES
from moonmoot.web import api, notifications, replays, spare_tickets
from tools.schema import INTERNAL, INTERNAL_FIELDS

ROOT = Path(__file__).parents[2]
PAGES = {page: page.read_text("utf-8") for page in (ROOT / "README.md", *ROOT.glob("docs/**/*.md"))}


def anchors(text):
    return {re.sub(r"[^\w -]", "", it).lower().replace(" ", "-") for it in re.findall(r"(?m)^#+ (.*)", text)}


def missing(words, text):
    return [word for word in words if word not in text]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", PAGES[page]):
        target = (page.parent / path).resolve() if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(PAGES[target]), f"{path}#{anchor}"


def test_the_readme_lists_every_page():
    assert not missing(
        (page.relative_to(ROOT).as_posix() for page in [*PAGES][1:]), PAGES[ROOT / "README.md"]
    )


def test_every_flag_is_described():
    commands = typer.main.get_command(app).commands.values()
    flags = [flag for it in commands for param in it.params for flag in param.opts if flag.startswith("--")]
    assert "--port" in flags
    assert not missing(flags, "".join(PAGES.values()))


def test_every_route_and_message_is_described():
    text = PAGES[ROOT / "docs/protocol.md"]
    tags = [it.__struct_config__.tag for it in (*get_args(ClientMessage), *get_args(ServerMessage))]
    assert not missing((f"`{tag}`" for tag in tags if tag != "hello"), text)
    routes = (*api.routes, *replays.routes, *notifications.routes, *spare_tickets.routes)
    paths = (it.path for it in routes if it.path.startswith("/api/") and it.path != ACCOUNT_COMMANDS_PATH)
    assert not missing((re.sub(r"\{.*?\}", "", path) for path in paths), re.sub(r"\{.*?\}", "", text))


def test_the_manual_and_the_schema_agree_on_which_messages_are_internal():
    public, _, internal = PAGES[ROOT / "docs/protocol.md"].partition("## What is internal")
    tags = {it.__struct_config__.tag for it in INTERNAL} - {None}
    assert set(re.findall(r"`([a-z-]+)`", internal)) == tags
    assert not [tag for tag in tags if f"`{tag}`" in public]
    fields = {f"{name}.{field}" for name, its in INTERNAL_FIELDS.items() for field in its}
    assert set(re.findall(r"`(\w+\.\w+)`", internal)) == fields


def test_every_action_of_a_town_role_is_named():
    actions = ("attack", *(it.does.action for role in ROLES.values() for it in role.abilities))
    assert not missing((f"`{action}`" for action in actions), PAGES[ROOT / "docs/rules/town.md"])
