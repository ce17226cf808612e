"""The public face of a room's record."""

from moonmoot.rooms.messages import MemberView, RoomView
from moonmoot.rooms.record import Record
from moonmoot.rules import rules_named


def room_view(room: str, code: str, link: str, record: Record) -> RoomView:
    rules = rules_named(record.rules)
    options = record.options.get(record.rules, {})
    return RoomView(
        id=room,
        code=code,
        link=link,
        host=record.host,
        locked=record.locked,
        narrator=record.narrator,
        members=[
            MemberView(it.id, it.name, it.bot, it.playing, it.seat, it.wins, it.games)
            for it in record.members
        ],
        rules=record.rules,
        options=rules.full_options(options),
        plan=rules.plan(rules.read_options(options), len(record.players)),
        games=record.games,
        replay=record.replay,
    )
