"""A room knows a Discord user by an account, such as `discord:1234`."""

from moonmoot.protocol.room_view import MemberView
from moonmoot.rooms.runtime.following import RoomSnapshot

_PREFIX = "discord:"


def account_of(user: int) -> str:
    return f"{_PREFIX}{user}"


def user_of(account: str) -> int:
    return int(account.removeprefix(_PREFIX))


def member_of(snapshot: RoomSnapshot, user: int) -> MemberView | None:
    accounts = snapshot.accounts
    return next((it for it in snapshot.room.members if accounts.get(it.id) == account_of(user)), None)
