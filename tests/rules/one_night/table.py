"""Short scripts for the one-night games. Players sit in the order of NAMES."""

from typing import NamedTuple

from moonmoot.scripts.report import report
from moonmoot.scripts.runner import play
from moonmoot.scripts.script import Script, ScriptPlayer, Turn
from tests.support.games import NAMES, sentences

LISTED_KINDS = {"card", "wolves", "dreaming", "masons", "tanners", "seers", "stirred", "revealed", "tapped"}
CENTRE = "villager villager villager"


class Outcome(NamedTuple):
    """Each list is one string, in seat order, so that a test reads like the table."""

    cards: str
    centre: str
    roles: str
    teams: str
    learned: dict[str, set[str]]
    """Only of the players who learned something."""
    announced: list[str]
    dead: str
    winners: str


def script(roles, centre=CENTRE, night="", votes=None, rules="single-night", **options):
    """`night` is moves between commas; `votes` names each player's choice in turn, with `-` for none."""
    turns = [Turn("night", [move.split() for move in night.split(",") if move])]
    if votes is not None:
        ballots = [[name, "vote", vote] for name, vote in zip(NAMES, votes.split(), strict=False)]
        turns.append(Turn("vote", [ballot for ballot in ballots if ballot[2] != "-"]))
    seats = [ScriptPlayer(name, role) for name, role in zip(NAMES, roles.split(), strict=False)]
    return Script(rules, seats, centre.split(), turns, options)


def outcome(match):
    def listed(facts):
        return [" ".join(fact) for fact in facts if fact[0] in LISTED_KINDS]

    def each(key):
        return " ".join(player[key] for player in result["players"].values())

    assert all(sentences(match))
    result = report(match)
    learned = {name: set(listed(player["learned"])) for name, player in result["players"].items()}
    return Outcome(
        cards=each("card"),
        centre=" ".join(result["centre"]),
        roles=each("role"),
        teams=each("team"),
        learned={name: facts for name, facts in learned.items() if facts},
        announced=sorted(listed(result["announced"])),
        dead=" ".join(result["dead"]),
        winners=" ".join(result["winners"]),
    )


def single(roles, centre=CENTRE, night="", votes=None):
    """A game of Single Night, which must come out the same at either pace."""
    in_rounds, in_steps = (
        outcome(play(script(roles, centre, night, votes, pace=pace))) for pace in ("rounds", "steps")
    )
    assert in_rounds == in_steps
    return in_rounds


def quick(roles, centre=CENTRE, night="", votes=None):
    return outcome(play(script(roles, centre, night, votes, "quick-night")))
