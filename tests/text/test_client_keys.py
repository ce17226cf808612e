"""The client and the catalogue name the same words."""

import re
from importlib.resources import files
from pathlib import Path

import pytest

from moonmoot.rules import RULE_SETS, rules_named
from moonmoot.text.catalogue import Catalogue, messages

CLIENT = Path(__file__).parents[2] / "client"


def keys_in_the_client():
    """A pattern for each `ui.` key in the source, where `${…}` stands for any one part."""
    source = "\n".join(file.read_text("utf-8") for file in (CLIENT / "src").rglob("*.ts*"))
    keys = set(re.findall(r'"(ui\.[^"]+)"', source) + re.findall(r"`(ui\.[^`]*\$\{[^`]+)`", source))
    parts = {key: map(re.escape, re.split(r"\$\{.*?\}", key)) for key in keys}
    return {key: re.compile(r"[^.]+".join(fixed) + r"(\.(zero|one|other))?") for key, fixed in parts.items()}


def keys_in_the_catalogue():
    folders = tuple(folder.name for folder in files("moonmoot.text").joinpath("en").iterdir())
    return [key for key in messages(folders) if key.startswith("ui.")]


def test_every_key_that_the_client_uses_exists():
    keys = keys_in_the_catalogue()
    assert [
        used for used, pattern in keys_in_the_client().items() if not any(map(pattern.fullmatch, keys))
    ] == []


def test_every_ui_key_is_used():
    patterns = keys_in_the_client().values()
    assert [key for key in keys_in_the_catalogue() if not any(used.fullmatch(key) for used in patterns)] == []


@pytest.mark.parametrize(
    ("game", "options"), [*((it, {}) for it in RULE_SETS), ("classic", {"pace": "post"})]
)
def test_each_game_has_the_words_that_shared_screens_name_after_its_parts(game, options):
    """It is not enough that some other game has them."""
    rules = rules_named(game, options)
    needed = {f"ui.call.{phase}" for phase in rules.phases}
    needed |= {"ui.roles.wild"} if rules.guide.wildcards else set()
    assert needed - Catalogue(rules.texts).entries.keys() == set()
