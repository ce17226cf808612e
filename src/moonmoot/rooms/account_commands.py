"""Acting in a room for somebody whom a front end knows by an account, such as `discord:1234`.

They need no token and no socket, so they never show as online: that would say when they act at night.
"""

from typing import TypeAlias

from msgspec import Struct

from moonmoot.engine.facts import Refusal
from moonmoot.protocol.commands import Command, HostCommand
from moonmoot.protocol.messages import Done
from moonmoot.rooms import keys
from moonmoot.rooms.handlers import membership
from moonmoot.rooms.handlers.dispatch import carry_out
from moonmoot.rooms.posts.threads import ANYBODY
from moonmoot.rooms.runtime.hub import Hub
from moonmoot.rooms.state.transaction import RoomTransaction


class Enter(Struct, frozen=True, tag=True):
    account: str
    name: str
    password: str
    playing: bool


class Submit(Struct, frozen=True, tag=True):
    account: str
    command: Command
    origin: str | None = None
    """The front end's own id for a post that was written there."""
    voted_since: bool = False


AccountCommand: TypeAlias = Enter | Submit

ACCOUNT_COMMANDS_PATH = "/api/rooms/{room}/errands"
"""Where a room's owner takes errands from its fellow nodes."""


async def run_account_command(hub: Hub, room_id: str, errand: AccountCommand) -> Done:
    """Doing one twice does no harm. Raises `OwnedElsewhere` if another node owns the room."""
    room = await hub.room(room_id)
    if isinstance(errand, Enter):
        return await room.run(lambda draft: _enter(draft, errand))
    return await room.run(lambda draft: _submit(draft, errand), f"{errand.account}/{errand.command.id}")


def _enter(draft: RoomTransaction, errand: Enter) -> None:
    if all(member.account != errand.account for member in draft.record.members):
        membership.join(draft, errand.name, errand.password, keys.new_id())
        member = draft.edit().members[-1]
        member.account, member.playing = errand.account, errand.playing


def _submit(draft: RoomTransaction, errand: Submit) -> None:
    sender = next((member for member in draft.record.members if member.account == errand.account), None)
    if sender is None:
        raise Refusal("no-member")
    draft.origin, draft.voted_since = errand.origin, errand.voted_since
    host = draft.record.host
    by_day = draft.in_game and draft.game.phase.sky != "night"
    carry_out(draft, sender, errand.command)
    shows = any(it.reaches(None) for it in draft.events) or any(
        it.shelf.reader == ANYBODY for it in draft.letters
    )
    in_the_open = isinstance(errand.command, HostCommand) or (by_day and shows)
    draft.host_seen = draft.record.host != host or (sender.id == host and in_the_open)
