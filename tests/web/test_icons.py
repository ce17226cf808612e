"""The client's build finds the rules' icons by reading their source, and must miss none."""

import re
from importlib.resources import files

import pytest

from moonmoot.rules import RULE_SETS


@pytest.mark.parametrize("game", RULE_SETS)
def test_the_bundle_has_the_icon_of_every_role_and_card(game):
    assets = files("moonmoot.web").joinpath("static", "assets").iterdir()
    bundle = "".join(asset.read_text("utf-8") for asset in assets if asset.name.endswith(".js"))
    bundled = set(re.findall(r'([\w-]+)"?:\{body:', bundle))
    guide = RULE_SETS[game].guide
    assert {entry.icon for entry in (*guide.roles, *guide.wildcards, *guide.cards)} - bundled == set()
