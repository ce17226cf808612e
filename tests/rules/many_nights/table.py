"""Short scripts and live tables for the games of many nights. Players sit in the order of NAMES.

Roles are words between spaces: `doctor`, with a team `doctor:wolves`, or with a mark `executioner>Cy`.
A turn is `"night: Ann kill Bo, Cy gather"`.
"""

import re
from random import Random
from typing import NamedTuple

import pytest

from moonmoot.engine.events import MODERATOR
from moonmoot.engine.facts import Refusal
from moonmoot.engine.match import Match
from moonmoot.engine.prompts import Answer
from moonmoot.rules import RULE_SETS
from moonmoot.rules.manor.cards import CARDS
from moonmoot.scripts.report import report
from moonmoot.scripts.runner import play
from moonmoot.scripts.script import Script, ScriptPlayer, Turn
from tests.support.games import NAMES, sentences

SEATS = {name: f"s{number}" for number, name in enumerate(NAMES, 1)} | {"Mod": MODERATOR}
RESULTS = {
    *("alignment", "visited", "motion", "card", "fruit", "team", "from-graveyard", "from-moderator"),
    *("wolf", "visitors", "body", "no-result"),
    *("victim", "role-of", "greeted", "lovers"),
}
NEWS = {"died", "survived", "bleeding", "ignited", "accused", "play"}
NEWS |= {"died-as", "silenced", "spared", "mayor", "shot"}


class Outcome(NamedTuple):
    dead: str
    learned: dict[str, list[str]]
    """The night's results, of those who had any."""
    announced: list[str]
    winners: str | None
    """None while the game goes on."""
    players: dict[str, dict]

    def told(self, name, *kinds):
        return [" ".join(fact) for fact in self.players[name]["learned"] if fact[0] in kinds]

    def now(self, name):
        return self.players[name]["role"], self.players[name]["team"]


def outcome(match):
    def listed(facts, kinds):
        return [" ".join(fact) for fact in facts if fact[0] in kinds]

    assert all(sentences(match))
    result = report(match)
    learned = {name: listed(player["learned"], RESULTS) for name, player in result["players"].items()}
    return Outcome(
        " ".join(result["dead"]),
        {name: facts for name, facts in learned.items() if facts},
        listed(result["announced"], NEWS),
        " ".join(result["winners"]) if result["over"] else None,
        result["players"],
    )


def _seats(rules, roles):
    cards = list(CARDS) if rules == "manor" else [None] * len(NAMES)
    for name, card, word in zip(NAMES, cards, roles.split(), strict=False):
        role, team, mark = re.fullmatch(r"([a-z-]+)(?::(\w+))?(?:>(\w+))?", word).groups()
        yield ScriptPlayer(name, role, card=card, team=team, mark=mark)


def _moves(text):
    return [move.split() for move in text.split(",") if move.strip()]


def scripted(rules, roles, turns, options, seed):
    turns = [Turn(phase, _moves(moves)) for phase, _, moves in (turn.partition(":") for turn in turns)]
    return outcome(play(Script(rules, list(_seats(rules, roles)), turns=turns, options=options, seed=seed)))


def manor(roles, *turns, seed=0, **options):
    """Ann is a wolf with no power, and Vanillas fill the table up to nine."""
    roles = ["vanilla:wolves", *roles.split()]
    roles += ["vanilla"] * (9 - len(roles))
    return scripted("manor", " ".join(roles), turns, {"missed_kill": "none"} | options, seed)


def town(roles, *turns, seats=8, **options):
    """Villagers fill the table."""
    roles = roles.split() + ["villager"] * (seats - len(roles.split()))
    return scripted("town", " ".join(roles), turns, options, 0)


class Table(Match):
    """A game played by name, for what a script can't do: time, a moderator, removals and refusals."""

    def __init__(self, rules, roles, /, *, moderated=False, seed=0, **options):
        seats = list(_seats(rules, roles))
        hands = (
            {"role": it.role, "card": it.card, "team": it.team, "mark": SEATS.get(it.mark)} for it in seats
        )
        deal = {
            SEATS[it.name]: {k: v for k, v in hand.items() if v}
            for it, hand in zip(seats, hands, strict=True)
        }
        super().__init__(
            RULE_SETS[rules], NAMES[: len(seats)], options, Random(seed), deal, moderated=moderated
        )

    @property
    def phase(self):
        return self.state.phase.name

    def do(self, moves, text=""):
        for name, action, *targets in _moves(moves):
            self.answer(SEATS[name], Answer(action, tuple(SEATS.get(it, it) for it in targets), text))
        return self

    def refusal(self, move, text=""):
        before = len(self.log)
        with pytest.raises(Refusal) as refused:
            self.do(move, text)
        assert len(self.log) == before
        return refused.value.reason[0]

    def next(self, phase):
        self.end_phase()
        while self.phase != phase:
            self.end_phase()
        return self

    def sees(self, name, mark, place="table"):
        """A mark as a player sees it, or with no name, a spectator."""
        return self.view(SEATS.get(name)).marks.get(mark, {}).get(SEATS.get(place, place))

    def own(self, name, mark):
        return self.sees(name, mark, name)

    def sent(self, name):
        return [entry.event for entry in self.log if entry.reaches(SEATS.get(name))]

    def scenes(self):
        return [scene.fact[0] for scene in self.state.story]
