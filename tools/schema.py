"""The protocol's JSON Schema, in two parts: what is public, and what only the browser client may rely on."""

from typing import Any, get_args

import msgspec

from moonmoot.bots.hindsight import Hindsight
from moonmoot.bots.policy import Belief
from moonmoot.protocol import catch_up, commands, notifications, personal, queries, records, routes
from moonmoot.protocol.messages import PROTOCOL, ClientMessage, ServerMessage
from moonmoot.simulation.meter import BalanceEstimate

_RECEIVED = (
    routes.CreateRoom,
    routes.JoinRoom,
    routes.RequestSeat,
    routes.ClaimSeat,
    routes.CheckToken,
    notifications.SetNotifications,
)
_SENT = (
    routes.Ticket,
    routes.PendingTicket,
    routes.RoomSummary,
    routes.AboutServer,
    routes.Glance,
    routes.Rulebook,
    routes.Problem,
    routes.Archive,
    routes.CheckedSetUp,
    notifications.NotificationSettings,
    Belief,
    Hindsight,
    BalanceEstimate,
)
INTERNAL = (
    *(commands.SetFace, commands.SetReading, commands.SetApart, commands.PinCall),
    *(commands.SaveSetUp, commands.LoadSetUp, commands.ForgetSetUp),
    *(queries.PreviewPost, queries.Preview, queries.ReadNotebook, queries.Notebook),
    *(records.ReadRecords, records.Records, records.ReadPastGames, records.PastGames),
    *(catch_up.ReadCatchUp, catch_up.CatchUp),
    *(personal.ReadPersonal, personal.ReadBookmarks, *get_args(personal.PersonalChange), personal.Personal),
    *(notifications.SetNotifications, notifications.NotificationSettings),
    *(routes.AboutServer, routes.Glance, Hindsight),
)
"""These serve the browser's own screens, and may change in any release. Nothing released may be added."""
INTERNAL_FIELDS = {
    "RoomView": ("faces", "apart", "call"),
    "MemberView": ("face", "reading"),
    "KeptGroup": ("set_ups",),
    "SetUp": ("form",),
    "Guide": ("evenings",),
}
"""The same holds for these fields of public structs."""
_ONLY_IN_INTERNAL_FIELDS = ("Face", "SavedSetUp", "RoleForm", "Evening")
_SPARSE = ("Update", "Done", "Welcome")
_PUBLISHED_NAMES = {"RoomSummary": "Doorplate", "BalanceEstimate": "Reading"}
"""The structs whose names in protocol 1 differ from their class names."""


def protocol_schema() -> dict[str, Any]:
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"Moonmoot protocol {PROTOCOL}",
        "anyOf": [{"$ref": "#/$defs/ClientMessage"}, {"$ref": "#/$defs/ServerMessage"}],
        "$defs": _public_definitions(),
    }


def internal_schema() -> dict[str, Any]:
    """The definitions to add to the public ones, or to put in their place, to describe every message."""
    public = _public_definitions()
    return {"$defs": {name: it for name, it in _definitions(without=()).items() if it != public.get(name)}}


def _public_definitions() -> dict[str, Any]:
    definitions = _definitions(without=INTERNAL)
    for name, fields in INTERNAL_FIELDS.items():
        for field in fields:
            del definitions[name]["properties"][field]
            definitions[name]["required"].remove(field)
    return {name: it for name, it in definitions.items() if name not in _ONLY_IN_INTERNAL_FIELDS}


def _definitions(without: tuple[type, ...]) -> dict[str, Any]:
    def described(union: Any, bodies: tuple[type, ...]) -> tuple[dict[str, Any], dict[str, Any]]:
        messages = [it for it in get_args(union) if it not in without]
        kinds = [*messages, *(it for it in bodies if it not in without)]
        references, structs = msgspec.json.schema_components(kinds)
        return {"anyOf": references[: len(messages)]}, structs

    (client, received), (server, sent) = described(ClientMessage, _RECEIVED), described(ServerMessage, _SENT)
    for name, struct in sent.items():
        if name not in _SPARSE:  # the server spells out every field, defaults too
            struct["required"] = list(struct["properties"])
    encoded = msgspec.json.encode({"ClientMessage": client, "ServerMessage": server, **received, **sent})
    for name, published in _PUBLISHED_NAMES.items():
        encoded = encoded.replace(f'{name}"'.encode(), f'{published}"'.encode())
    return msgspec.json.decode(encoded, type=dict[str, Any])
