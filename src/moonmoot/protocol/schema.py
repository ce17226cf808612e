"""The protocol's JSON Schema. `python -m moonmoot.protocol.schema` prints it."""

from typing import Any

import msgspec

from moonmoot.bots.policy import Belief
from moonmoot.protocol import commands, messages
from moonmoot.simulation.meter import BalanceEstimate

_RECEIVED = (commands.CreateRoom, commands.JoinRoom, commands.ClaimSeat, commands.CheckToken)
_SENT = (
    messages.Ticket,
    messages.PendingTicket,
    messages.RoomSummary,
    messages.Rulebook,
    messages.Problem,
    messages.Archive,
    messages.CheckedSetUp,
    Belief,
    BalanceEstimate,
)
_SPARSE = ("Update", "Done")


def protocol_schema() -> dict[str, Any]:
    (client, *_), received = msgspec.json.schema_components((commands.ClientMessage, *_RECEIVED))
    (server, *_), sent = msgspec.json.schema_components((messages.ServerMessage, *_SENT))
    for name, struct in sent.items():
        if name not in _SPARSE:  # the server spells out every field, defaults too
            struct["required"] = list(struct["properties"])
    schema = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"Moonmoot protocol {commands.PROTOCOL}",
        "anyOf": [{"$ref": "#/$defs/ClientMessage"}, {"$ref": "#/$defs/ServerMessage"}],
        "$defs": {
            "ClientMessage": {"anyOf": client["anyOf"]},
            "ServerMessage": {"anyOf": server["anyOf"]},
            **received,
            **sent,
        },
    }
    published: dict[str, Any] = msgspec.json.decode(
        msgspec.json.encode(schema)  # with the names that these structs have in protocol 1
        .replace(b'RoomSummary"', b'Doorplate"')
        .replace(b'BalanceEstimate"', b'Reading"')
    )
    return published


if __name__ == "__main__":
    print(msgspec.json.format(msgspec.json.encode(protocol_schema()), indent=1).decode())
