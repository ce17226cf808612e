"""A kept room's records, and its list of past games.

Each finished game is counted once, when somebody first asks, and the totals are stored. So the games from
before the room was kept count like any other, and a game that is still on counts for nothing.
"""

from collections.abc import Iterable

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, replace

from moonmoot.engine.events import Ended
from moonmoot.engine.facts import Refusal
from moonmoot.engine.view import Knowledge
from moonmoot.protocol.records import (
    GameRecords,
    PastGames,
    PersonRecord,
    PlayedGame,
    ReadPastGames,
    ReadRecords,
    Records,
    WinCount,
)
from moonmoot.rooms.state.game_log import events_in, stored_steps
from moonmoot.rooms.state.record import Member
from moonmoot.rooms.state.room_state import RoomState
from moonmoot.rooms.state.transaction import STORED_SEATS
from moonmoot.rules import rules_named, rules_of
from moonmoot.rules.many_nights.marks import WOLVES
from moonmoot.rules.summary import GameSummary, Summariser
from moonmoot.store.store import Store
from moonmoot.text.catalogue import LANGUAGES, Catalogue
from moonmoot.text.names import fold

GAMES_PER_PAGE = 20
COUNTED_AT_ONCE = 25
"""The most games that one query counts. Its answer then says that there are more to count."""
MOST_LINES = 200
"""How many people, and how many roles, are remembered for each game. Those least lately dealt go first."""
_TOTALS = "records"


class _GameTotals(Struct):
    played: int = 0
    teams: dict[str, WinCount] = {}
    roles: dict[str, WinCount] = {}
    people: dict[str, PersonRecord] = {}
    """By the member's id, if it is known, a slash, and their folded name."""


class _Totals(Struct):
    step: int = 0
    """The room's log is counted up to here."""
    dealt: int = 0
    finished: int = 0
    games: dict[str, _GameTotals] = {}


async def read_records(store: Store, room: RoomState, query: ReadRecords) -> Records:
    totals, counting = await _brought_up_to_date(store, room, query.language)
    games, people = [], [it for it in room.record.members if not it.bot]
    for rules, it in totals.games.items():
        words = _words(rules, query.language)
        teams, roles = _named(it.teams.values(), "teams", words), _named(it.roles.values(), "roles", words)
        games.append(GameRecords(rules, it.played, teams, roles, _of_members(it, people)))
    return Records(query.id, games, counting)


async def read_past_games(store: Store, room: RoomState, query: ReadPastGames) -> PastGames:
    totals, counting = await _brought_up_to_date(store, room, query.language)
    last = min(totals.finished, query.before - 1) if query.before else totals.finished
    places = range(last, max(0, last - GAMES_PER_PAGE), -1)
    stored = await store.room_values(room.id, [_past_key(place) for place in places])
    games = []
    for value in stored:
        game = msgspec.json.decode(value, type=PlayedGame)
        entries = _words(game.rules, query.language)
        games.append(replace(game, teams=[entries.get(f"teams.{it}.name", it) for it in game.teams]))
    return PastGames(query.id, games, last > GAMES_PER_PAGE, counting)


async def _brought_up_to_date(store: Store, room: RoomState, language: str) -> tuple[_Totals, bool]:
    """The totals, and whether there may be more games to count. The caller holds the room's turn to read."""
    record, length = room.record, room.length
    if record.group is None:
        raise Refusal("not-kept")
    if language not in LANGUAGES:
        raise Refusal("not-found")
    stored = await store.room_value(room.id, _TOTALS)
    totals = msgspec.json.decode(stored, type=_Totals) if stored else _Totals()
    began_at, values, counting = totals.step, dict[str, bytes](), True
    for _ in range(COUNTED_AT_ONCE):
        found = await store.next_game(room.id, totals.step, length)
        if found is None or (found.game == record.game and record.in_game):
            counting = False
            break
        totals.step, totals.dealt = found.last_step, totals.dealt + 1
        if any(isinstance(it.event, Ended) for it in events_in(await store.last_step(found.game))):
            summariser = Summariser()
            async for rows in stored_steps(store, found.game):
                summariser.follow(it.event for it in events_in(step for _, step in rows) if it.reaches(None))
            summary = summariser.summary()
            holders = await _holders(store, room, found.game, summary)
            _count(totals.games.setdefault(summary.rules, _GameTotals()), summariser.game, summary, holders)
            totals.finished += 1
            winners = [it.name for it in summary.seats.values() if it.won]
            played = PlayedGame(
                totals.finished, totals.dealt, found.game, summary.rules, found.at,
                len(summary.seats), winners, _winning_teams(summary),
            )  # fmt: skip
            values[_past_key(played.place)] = msgspec.json.encode(played)
    if totals.step != began_at:
        await store.set_room_values(room.id, values | {_TOTALS: msgspec.json.encode(totals)})
    return totals, counting


async def _holders(store: Store, room: RoomState, game: str, summary: GameSummary) -> dict[str, str]:
    """The member at each person's seat. An older game didn't store them, so its seats are matched by name."""
    if stored := await store.room_value(room.id, STORED_SEATS + game):
        return msgspec.json.decode(stored, type=dict[str, str])
    named = {fold(member.name): member.id for member in room.record.members}
    return {seat: named.get(fold(it.name), "") for seat, it in summary.seats.items()}


def _count(totals: _GameTotals, game: Knowledge, summary: GameSummary, holders: dict[str, str]) -> None:
    totals.played += 1
    winners = _winning_teams(summary)
    for team in dict.fromkeys(it.team for it in summary.seats.values()):
        _note(totals.teams, WinCount(team, team, team, "", 1, int(team in winners)))
    cards = {card.id: card for card in rules_of(game).guide.roles} | game.roles
    for seat, it in summary.seats.items():
        card, name = cards.get(it.role), game.wording.get(f"roles.{it.role}.name", it.role)
        team, icon = (card.team, card.icon) if card else (it.team, "")
        _note(totals.roles, WinCount(it.role, name, team, icon, 1, int(it.won)))
        if seat in holders:
            key, line = f"{holders[seat]}/{fold(it.name)}", _one_game(summary, seat)
            totals.people[key] = _sum(totals.people.pop(key), line) if key in totals.people else line
    totals.roles = dict([*totals.roles.items()][-MOST_LINES:])
    totals.people = dict([*totals.people.items()][-MOST_LINES:])


def _note(standings: dict[str, WinCount], new: WinCount) -> None:
    old = standings.pop(new.id, None)
    standings[new.id] = replace(new, played=old.played + 1, won=old.won + new.won) if old else new


def _one_game(summary: GameSummary, seat: str) -> PersonRecord:
    own, hunts = summary.seats[seat], summary.seats[seat].team != WOLVES
    cast = [(it.ballots[seat], it.out) for it in summary.votes if hunts and seat in it.ballots]
    return PersonRecord(
        member="",
        games=1,
        wins=int(own.won),
        wolf_games=int(not hunts),
        wolf_wins=int(own.won and not hunts),
        votes=len(cast),
        wolves_out=sum(choice in out and summary.seats[choice].wolf for choice, out in cast),
        survived=int(own.died_in is None),
        lived=1 if own.died_in is None else (own.died_in - 1) / summary.rounds,
    )


def _sum(one: PersonRecord, other: PersonRecord) -> PersonRecord:
    return PersonRecord(**{field: value + getattr(other, field) for field, value in asdict(one).items()})


def _winning_teams(summary: GameSummary) -> list[str]:
    """Some players win apart from their team, so a team has won if at least half of its players did."""
    margins: dict[str, int] = {}
    for it in summary.seats.values():
        margins[it.team] = margins.get(it.team, 0) + (1 if it.won else -1)
    return [team for team, margin in margins.items() if margin >= 0]


def _of_members(totals: _GameTotals, people: list[Member]) -> list[PersonRecord]:
    """Somebody who has left has no line. Their games go to whoever joins again under that name."""
    ids, named = {it.id for it in people}, {fold(it.name): it.id for it in people}
    lines: dict[str, PersonRecord] = {}
    for key, line in totals.people.items():
        member, _, name = key.partition("/")
        if owner := member if member in ids else named.get(name):
            lines[owner] = _sum(lines[owner], line) if owner in lines else line
    return [replace(lines[it.id], member=it.id) for it in people if it.id in lines]


def _words(rules: str, language: str) -> dict[str, str]:
    return Catalogue(rules_named(rules).texts, language=language).entries


def _named(standings: Iterable[WinCount], table: str, words: dict[str, str]) -> list[WinCount]:
    """A host's own role keeps the name that it had when it was last dealt."""
    return [replace(it, name=words.get(f"{table}.{it.id}.name", it.name)) for it in standings]


def _past_key(place: int) -> str:
    return f"past-game/{place}"
