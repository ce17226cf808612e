"""The named fields of the facts in `facts.py`."""

from typing import NamedTuple

from moonmoot.engine.facts import RoleId, Who, Whom

NamedRole = NamedTuple("NamedRole", [("role", RoleId)])
MissingRole = NamedTuple("MissingRole", [("role", RoleId), ("missing", RoleId)])
OnePlace = NamedTuple("OnePlace", [("place", Who)])
TwoPlaces = NamedTuple("TwoPlaces", [("first", Who), ("second", Who)])
PlaceCard = NamedTuple("PlaceCard", [("place", Who), ("card", RoleId)])
PlayerTarget = NamedTuple("PlayerTarget", [("player", Who), ("target", Who)])
PlayerOthers = NamedTuple("PlayerOthers", [("player", Who), ("others", Whom)])
PlayerTwoPlaces = NamedTuple("PlayerTwoPlaces", [("player", Who), ("first", Who), ("second", Who)])

RoleTarget = NamedTuple("RoleTarget", [("player", Who), ("role", RoleId), ("target", Who)])
RoleOthers = NamedTuple("RoleOthers", [("player", Who), ("role", RoleId), ("others", Whom)])
RoleOtherRole = NamedTuple("RoleOtherRole", [("player", Who), ("role", RoleId), ("other_role", RoleId)])
RoleTargetCard = NamedTuple(
    "RoleTargetCard", [("player", Who), ("role", RoleId), ("target", Who), ("card", RoleId)]
)
CardsShifted = NamedTuple(
    "CardsShifted", [("player", Who), ("role", RoleId), ("neighbour", Who), ("receiver", Who)]
)

VotesPlayer = NamedTuple("VotesPlayer", [("votes", int), ("player", Who)])
VotesPlayers = NamedTuple("VotesPlayers", [("votes", int), ("players", Whom)])
RoleChance = NamedTuple("RoleChance", [("player", Who), ("role", RoleId), ("percent", int)])
SuspectChance = NamedTuple("SuspectChance", [("player", Who), ("suspect", Who), ("percent", int)])


class CardsSwapped(NamedTuple):
    player: Who
    role: RoleId
    first: Who
    second: Who
    first_card: RoleId
    second_card: RoleId
