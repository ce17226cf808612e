"""Answers to queries. A query doesn't change the room's log, so it doesn't wait in the room's queue."""

from typing import assert_never

from moonmoot.engine.facts import Refusal
from moonmoot.protocol.catch_up import ReadCatchUp
from moonmoot.protocol.messages import ServerMessage
from moonmoot.protocol.queries import (
    Activity,
    ChecklistView,
    Notebook,
    OwnBet,
    PreviewPost,
    Query,
    ReadActivity,
    ReadBet,
    ReadHistory,
    ReadNotebook,
    ReadPosts,
    ReadQuiet,
    ReadSetUp,
    ReadTally,
    ReadTimeline,
    TallyAt,
)
from moonmoot.protocol.records import ReadPastGames, ReadRecords
from moonmoot.rooms.handlers.catching_up import catch_up
from moonmoot.rooms.handlers.prodding import read_quiet
from moonmoot.rooms.handlers.settings import show_set_up
from moonmoot.rooms.handlers.sidelines import own_bet
from moonmoot.rooms.handlers.typed_votes import preview
from moonmoot.rooms.state.group_records import read_past_games, read_records
from moonmoot.rooms.state.history import read_history
from moonmoot.rooms.state.record import Member
from moonmoot.rooms.state.room_state import RoomState
from moonmoot.rooms.state.threads import read_page
from moonmoot.rooms.state.timeline import read_tally, read_timeline
from moonmoot.rules import rules_of
from moonmoot.store.store import Store


async def answer(store: Store, room: RoomState, asker: Member | None, query: Query) -> ServerMessage:
    threads = room.threads
    match query:
        case ReadPosts():
            lengths = {key: threads.lengths[key] for _, key in sorted(threads.readable_by(asker).items())}
            return await read_page(store, lengths, query)
        case ReadTimeline():
            return await read_timeline(store, room.reach(asker), query)
        case ReadTally():
            return TallyAt(query.id, await read_tally(store, room.reach(asker), query))
        case ReadHistory():
            if room.game is None or query.game != room.record.games:
                raise Refusal("game-over")
            return read_history(room.game.view_once(asker.seat if asker else None), query)
        case ReadCatchUp():
            return await catch_up(store, room, asker, query)
        case PreviewPost():
            return preview(room, asker, query)
        case ReadActivity():
            return Activity(query.id, await threads.activity(store))
        case ReadQuiet():
            return await read_quiet(store, room, asker, query.id)
        case ReadSetUp():
            if asker is None or asker.id != room.record.host:
                raise Refusal("host-only")
            return show_set_up(room.record, query)
        case ReadRecords() | ReadPastGames() if asker is None:
            raise Refusal("watch-only")
        case ReadRecords():
            return await read_records(store, room, query)
        case ReadPastGames():
            return await read_past_games(store, room, query)
        case ReadBet():
            return OwnBet(query.id, own_bet(room.game_state, asker))
        case ReadNotebook():
            view = room.game.view_once(asker.seat) if room.game and asker and asker.seat else None
            checklists = rules_of(view).aids.checklists(view) if view else []
            return Notebook(query.id, [ChecklistView(*checklist) for checklist in checklists])
        case _:
            assert_never(query)
