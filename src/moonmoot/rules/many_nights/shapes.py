"""The named fields of the facts in `facts.py`. One line to a shape keeps the list readable as a table."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple, TypeAlias

from moonmoot.engine.facts import RoleId, TeamId, Who, Whom

ActionId: TypeAlias = Annotated[str, "actions"]

OneRole = NamedTuple("OneRole", [("role", RoleId)])
OneTeam = NamedTuple("OneTeam", [("team", TeamId)])
Text = NamedTuple("Text", [("text", str)])
Duration = NamedTuple("Duration", [("hours", int), ("minutes", int)])
PlayerTeam = NamedTuple("PlayerTeam", [("player", Who), ("team", TeamId)])
PlayerAndText = NamedTuple("PlayerAndText", [("player", Who), ("text", str)])
PlayerAndCause = NamedTuple("PlayerAndCause", [("player", Who), ("by", Who)])
PlayerAndOthers = NamedTuple("PlayerAndOthers", [("player", Who), ("others", Whom)])
Hand = NamedTuple("Hand", [("player", Who), ("role", RoleId), ("team", TeamId)])
RoleNeeds = NamedTuple("RoleNeeds", [("role", RoleId), ("needs", Annotated[Sequence[str], "roles"])])
TeamSurvivors = NamedTuple("TeamSurvivors", [("team", TeamId), ("survivors", Whom)])

Order = NamedTuple("Order", [("action", ActionId), ("targets", Whom)])
PlayersAction = NamedTuple("PlayersAction", [("player", Who), ("action", ActionId)])
PlayersOrder = NamedTuple("PlayersOrder", [("player", Who), ("action", ActionId), ("targets", Whom)])
IdleOrder = NamedTuple("IdleOrder", [("actor", Who), ("role", RoleId), ("target", Who)])
Action = NamedTuple("Action", [("actor", Who), ("target", Who)])
ActionAndCause = NamedTuple("ActionAndCause", [("actor", Who), ("target", Who), ("by", Who)])
Stopped = NamedTuple("Stopped", [("actor", Who), ("role", RoleId), ("by", Who)])
Redirection = NamedTuple("Redirection", [("actor", Who), ("target", Who), ("away", Who), ("to", Who)])
Diversion = NamedTuple("Diversion", [("player", Who), ("by", Who), ("to", Who)])
Recruitment = NamedTuple("Recruitment", [("actor", Who), ("target", Who), ("team", TeamId)])
Inheritance = NamedTuple("Inheritance", [("heir", Who), ("dead", Who), ("role", RoleId)])
DeathNotice = NamedTuple("DeathNotice", [("player", Who), ("role", RoleId | None)])
PlayNotice = NamedTuple("PlayNotice", [("play", Annotated[str, "plays"]), ("targets", Whom)])

Pair = NamedTuple("Pair", [("first", Who), ("second", Who)])
Link = NamedTuple("Link", [("actor", Who), ("first", Who), ("second", Who)])

Inspection = NamedTuple("Inspection", [("player", Who), ("wolf", Annotated[str, "seemings"])])
TeamCheck = NamedTuple("TeamCheck", [("player", Who), ("side", Annotated[str, "alignments"])])
Motion = NamedTuple("Motion", [("player", Who), ("moved", Annotated[str, "motions"])])
Visit = NamedTuple("Visit", [("player", Who), ("host", Who | None)])

SaidOfVisit = NamedTuple("SaidOfVisit", [("speaker", Who), ("player", Who), ("host", Who)])
SaidOfBody = NamedTuple("SaidOfBody", [("speaker", Who), ("role", RoleId), ("player", Who)])
SaidOfOrder = NamedTuple("SaidOfOrder", [("speaker", Who), ("action", ActionId), ("player", Who)])
SaidOfTeam = NamedTuple("SaidOfTeam", [("speaker", Who), ("team", TeamId), ("player", Who)])
SaidOfPair = NamedTuple("SaidOfPair", [("speaker", Who), ("first", Who), ("second", Who)])

Votes = NamedTuple("Votes", [("option", Who), ("voters", Whom)])
VotesEach = NamedTuple("VotesEach", [("votes", int), ("players", Whom)])
VotesAgainst = NamedTuple("VotesAgainst", [("player", Who), ("votes", int)])
VotesOutOf = NamedTuple("VotesOutOf", [("player", Who), ("votes", int), ("out_of", int)])
CarriedVote = NamedTuple("CarriedVote", [("player", Who), ("votes", int), ("cast", int), ("needed", int)])
FailedVote = NamedTuple("FailedVote", [("votes", int), ("cast", int), ("needed", int)])

WolfGuess = NamedTuple("WolfGuess", [("player", Who), ("suspect", Who), ("percent", int)])
RoleGuess = NamedTuple("RoleGuess", [("player", Who), ("role", RoleId), ("percent", int)])
FalseClaim = NamedTuple("FalseClaim", [("player", Who), ("claimed", RoleId), ("role", RoleId)])
