"""The public face of a room's record."""

from moonmoot.rooms.messages import MemberView, RoomView
from moonmoot.rooms.record import Record


def room_view(room: str, code: str, link: str, record: Record) -> RoomView:
    rules, players = record.game_rules, {player.id for player in record.players}
    options = rules.public_options(record.options.get(record.rules, {}))
    public = rules.read_options(options)
    return RoomView(
        id=room,
        code=code,
        link=link,
        host=record.host,
        moderating=record.moderating,
        locked=record.locked,
        password=record.password is not None,
        places=record.places,
        narrator=record.narrator,
        members=[
            MemberView(
                id=member.id,
                name=member.name,
                bot=member.bot,
                playing=member.id in players,
                waiting=member.playing and member.id not in players,
                house=member.house,
                seat=member.seat,
                seen=member.seen,
                wins=member.wins,
                games=member.games,
            )
            for member in record.members
        ],
        stand_ins=record.stand_ins,
        rules=record.rules,
        options=options,
        wording=rules.wording(public),
        plan=rules.plan(public, len(players)),
        games=record.games,
        replay=record.replay,
        past_games=record.past_games,
    )
