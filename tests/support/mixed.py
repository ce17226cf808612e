"""Games that have never been shipped, put together from the parts of those that have."""

import pytest

from moonmoot.engine.guide import Dial, Practice
from moonmoot.rules import RULE_SETS
from moonmoot.rules.manor import roles as manor
from moonmoot.rules.manor.dealing import CardDealing
from moonmoot.rules.manor.ruleset import ManorWinning
from moonmoot.rules.many_nights.day.open_vote import OpenVote
from moonmoot.rules.many_nights.day.trial import Trial
from moonmoot.rules.many_nights.night.hidden_roles import HiddenRoles
from moonmoot.rules.many_nights.night.known_roles import KnownRoles
from moonmoot.rules.many_nights.parts import Board
from moonmoot.rules.many_nights.role import Ability, AbilityKind
from moonmoot.rules.many_nights.role_list import RoleList
from moonmoot.rules.many_nights.ruleset import ManyNights
from moonmoot.rules.many_nights.timing import HOUR, ByPost, Live
from moonmoot.rules.town import roles as town
from moonmoot.rules.town.presets import PRESETS, WILDCARDS
from moonmoot.rules.town.winning import TownWinning
from moonmoot.text import catalogue

TOWN_BY_POST, MANOR_ON_TRIAL = "town-by-post", "manor-on-trial"


def town_by_post(**changes):
    """Town's roles at a forum's pace. Those with a play are left out, since a play needs a trial."""
    parts = {
        "players": range(5, 13),
        "roles": [role for role in town.ROLES.values() if not role.play],
        "dealing": RoleList({"classic": PRESETS["classic"]}, WILDCARDS),
        "night": KnownRoles(pack_attack=Ability(AbilityKind.ATTACK, nights="later")),
        "day": OpenVote(),
        "timing": ByPost(),
        "winning": TownWinning(),
        "board": Board("forum"),
        "opens": "night",
        "pack_channel": "cave",
        "texts": ("town", "forum"),
        "dials": (Dial("day_seconds", (900, 36 * HOUR)), Dial("tie", ("random", "none"))),
        "practice": Practice(9, {"day_seconds": 900, "night_seconds": 180}),
    }
    return ManyNights(TOWN_BY_POST, **parts | changes)


def manor_on_trial(**changes):
    """Manor's cards and hidden roles, played live with Town's trials."""
    parts = {
        "players": range(9, 14),
        "roles": manor.ROLES.values(),
        "dealing": CardDealing(),
        "night": HiddenRoles(),
        "day": Trial(),
        "timing": Live(),
        "winning": ManorWinning(),
        "board": Board("town", houses=24),
        "opens": "day",
        "pack_channel": "den",
        "texts": ("town", "manor"),
        "dials": (Dial("tell_killer", (False, True)), Dial("talk", ("aloud", "typed"))),
        "practice": Practice(9, {}),
    }
    return ManyNights(MANOR_ON_TRIAL, **parts | changes)


MIXED = {TOWN_BY_POST: town_by_post(), MANOR_ON_TRIAL: manor_on_trial()}
GAMES = [*RULE_SETS, *MIXED]


def register(game=TOWN_BY_POST, monkeypatch=None):
    """Let this process play a mixed game, until the `monkeypatch` is undone or else for good."""
    monkeypatch, entries_in = monkeypatch or pytest.MonkeyPatch(), catalogue.entries_in
    words = {f"games.{game}.{key}": game.replace("-", " ").title() for key in ("name", "pitch", "takes")}
    monkeypatch.setitem(RULE_SETS, game, MIXED[game])
    monkeypatch.setattr(catalogue, "entries_in", lambda file: entries_in(file) | words)
    catalogue.messages.cache_clear()


@pytest.fixture(autouse=True)
def _mixed_game(request):
    """A test whose parameter `game` is a mixed game can play it."""
    game = getattr(request.node, "callspec", None) and request.node.callspec.params.get("game")
    with pytest.MonkeyPatch.context() as monkeypatch:
        if mixed := isinstance(game, str) and game in MIXED:
            register(game, monkeypatch)
        yield
    if mixed:
        catalogue.messages.cache_clear()
