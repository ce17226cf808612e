"""Each figure on the page of limits is the code's own."""

import re
from pathlib import Path

import msgspec
import pytest

from moonmoot import loop_share
from moonmoot.discord.commands import joining, playing, reading
from moonmoot.discord.render import record
from moonmoot.engine.bets import MOST_BETS
from moonmoot.engine.pace import BY_POST, LIVE
from moonmoot.notifications import news, queues
from moonmoot.protocol import commands
from moonmoot.protocol.notifications import LONGEST_EMAIL, LONGEST_ENDPOINT
from moonmoot.protocol.personal import MOST_SPANS, SaveDraft
from moonmoot.protocol.posts import LONGEST_CHAT, LONGEST_POST
from moonmoot.protocol.queries import ReadPosts
from moonmoot.protocol.routes import DeviceId, JoinRoom
from moonmoot.rooms.handlers import (
    access,
    calling_bots,
    catching_up,
    known_devices,
    membership,
    nicknames,
    personal,
    private_rooms,
    prodding,
    saved_set_ups,
    scheduling,
    seating,
    subscribing,
)
from moonmoot.rooms.limits import MB, Caps, Limits
from moonmoot.rooms.runtime import delivery, hub
from moonmoot.rooms.state import drafts, group_records, history, room_state, storage, timeline, transaction
from moonmoot.rules import RULE_SETS, claims
from moonmoot.rules.classic import options as classic
from moonmoot.rules.manor.options import Theme
from moonmoot.rules.many_nights.night.hidden_roles import LONGEST_MESSAGE
from moonmoot.rules.many_nights.night.review import LONGEST_RESULT
from moonmoot.rules.many_nights.ruleset import LONGEST_STORY
from moonmoot.rules.one_night.talk import MOST_TOKENS
from moonmoot.scripts import convert, files, runner, script, set_up, syntax
from moonmoot.simulation import game, meter
from moonmoot.text import markup, names, roster, search, structure, typed_claims, votes
from moonmoot.web import connection, context, replays, spare_tickets
from moonmoot.web.notifications import CONFIRMATIONS

PAGE = (Path(__file__).parents[2] / "docs/limits.md").read_text("utf-8")
KB = 1024
HOUR = 3_600_000
SINGLE, TOWN, MANOR = (RULE_SETS[it].options_type for it in ("single-night", "town", "manor"))


def bounds(struct, name):
    shape = next(it.type for it in msgspec.inspect.type_info(struct).fields if it.name == name)
    shape = getattr(shape, "types", [shape])[0]
    return (shape.ge, shape.le) if hasattr(shape, "le") else (shape.max_length,)


RATES = {
    "messages": "Messages,",
    "posts": "Posts,",
    "previews": "Previews",
    "wrong_guesses": "Wrong codes",
    "new_rooms": "New rooms",
    "joins": "Joins",
    "sockets": "New sockets",
    "replays": "Replays",
    "files": "Exports",
    "seat_requests": "Requests for a seat",
    "new_devices": "Further devices",
    "personal": "Read marks, bookmarks",
    "catch_ups": "Catch-ups",
    "notification_changes": "Notification settings",
}
ROWS = {
    "A script": (files.MOST_BYTES / KB,),
    "A set-up file": (set_up.LARGEST_SET_UP / KB,),
    "Nesting, in either": (syntax.DEEPEST,),
    "Players in a script": (script.MOST_PLAYERS,),
    "Turns in a script": (script.MOST_TURNS,),
    "Moves": (script.MOST_MOVES,),
    "Phases": (runner.LONGEST_WAIT,),
    "A Classic set-up": (classic.MOST_ROLES, classic.MOST_ABILITIES, classic.MOST_VARIANTS),
    "A role's name": (*bounds(classic.RoleSpec, "name"), classic.LONGEST_FLAVOUR),
    "A role's id": bounds(classic.RoleSpec, "icon"),
    "An ability's": (*bounds(classic.AbilitySpec, "uses"), *bounds(classic.RoleSpec, "armour")),
    "`shortest_day`": bounds(MANOR, "shortest_day"),
    "Faults that": (convert.MOST_FAULTS, joining.MOST_FAULTS),
    "Words in a search of": (timeline.MOST_WORDS, search.LONGEST_WORD),
    "Words in a search that": (timeline.MOST_PREFIXES, timeline.SHORTEST_PREFIX),
    "A device's name": bounds(DeviceId, "name"),
    "Ended sign-ins": (transaction._MOST_RETIRED_TOKENS,),
    "How long an idle room": (hub.CODE_KEPT / HOUR,),
    "Rooms whose seats": (spare_tickets._MOST_TICKETS - 1, spare_tickets._LIFE_SECONDS / 86_400),
    "Digests": (1, queues.BETWEEN_DIGESTS / 60_000),
    "Games that the balance meter": (meter.MOST_GAMES, meter.MOST_BATCHES),
    "Turns in a game between": (game._MOST_TURNS,),
    "Lines that Discord": (reading.RESULTS_SHOWN, playing.POSTS_SHOWN, record.MOST_SHOWN),
    "What is read for": (typed_claims.LONGEST_READ, typed_claims._MOST_CLAUSES),
    "Entries": bounds(MANOR, "ties"),
    "A name in a theme": bounds(Theme, "place"),
    "A timer in Quick Night": bounds(SINGLE, "round_seconds"),
    "A timer in Town": bounds(TOWN, "night_seconds"),
    "A day, night": bounds(MANOR, "day_seconds"),
    "`stalemate`": bounds(MANOR, "stalemate"),
    "`votes_to_accuse`": bounds(TOWN, "votes_to_accuse"),
    "`wolves`": bounds(MANOR, "wolves"),
    "Members": (membership.MOST_MEMBERS,),
    "A player's name": (names.LONGEST_NAME,),
    "A password": bounds(JoinRoom, "password"),
    "The link to a call": (commands.LONGEST_LINK,),
    "A post |": (LONGEST_CHAT,),
    "A post in the threads": (LONGEST_POST,),
    "Phrases of a post": (votes.MOST_TRIES, votes._MOST_VERBS),
    "Marks in a post": (structure.MOST_MARKS,),
    "Nesting in a post": (structure.DEEPEST,),
    "Mentions in a post": (roster.MOST_MENTIONS,),
    "Nicknames": (nicknames.MOST_NICKNAMES, names.LONGEST_NAME),
    "Chat": (room_state.CHAT_KEPT,),
    "Claims": (claims.MOST_CLAIMS,),
    "A post in the den": (calling_bots.MOST_WORDS,),
    "Bets": (MOST_BETS,),
    "Tokens": (MOST_TOKENS,),
    "A moderator's hint": (LONGEST_STORY,),
    "A result": (LONGEST_RESULT,),
    "Private rooms": (private_rooms.MOST_ROOMS,),
    "Scheduled posts": (scheduling.MOST_SCHEDULED, scheduling.MOST_DAYS_AHEAD),
    "Prods": (HOUR / prodding.BETWEEN_PRODS,),
    "The graveyard": (LONGEST_MESSAGE,),
    "Time added": bounds(commands.AddTime, "seconds")[1:],
    "The life of a key": (access.SEAT_KEY_LIFE / 60_000,),
    "The life of a request": (LIVE.seat_request_life / 60_000, BY_POST.seat_request_life / HOUR),
    "Devices that a seat lists": (known_devices.MOST_DEVICES,),
    "How long a Discord player": (seating.ACCOUNT_AWAY_AFTER / HOUR,),
    "Taking back": (access.TAKING_BACK_LASTS / HOUR / 24,),
    "Finished games": (transaction.MOST_PAST_GAMES,),
    "Kept rooms": (Caps().kept_rooms, storage.MOST_KEPT_IN_ALL),
    "The name of a kept room": (names.LONGEST_TITLE,),
    "Saved set-ups": (saved_set_ups.MOST_SET_UPS,),
    "Time away before": (LIVE.absent_after / HOUR, BY_POST.absent_after / HOUR / 24),
    "A page of past games": (group_records.GAMES_PER_PAGE,),
    "Games that one query counts": (group_records.COUNTED_AT_ONCE,),
    "People, and roles": (group_records.MOST_LINES,),
    "A message": (context.LARGEST_MESSAGE / KB,),
    "An id": bounds(commands.Act, "id"),
    "Words in a list": bounds(commands.Act, "targets"),
    "A page of `read-posts`": bounds(ReadPosts, "count")[1:],
    "All that a room": (Caps().room / MB,),
    "All that an address": (Caps().address / MB,),
    "The moves of one game": (Caps().game // MB,),
    "Hints, stories": (storage.MOST_HINTS, storage.MOST_HINT_BYTES / KB),
    "Spare changes": (storage.SPARE_CHANGES,),
    "Runs of read posts": (MOST_SPANS,),
    "Bookmarks": (personal.MOST_BOOKMARKS, personal.BOOKMARKS_PER_PAGE),
    "A draft that": bounds(SaveDraft, "value"),
    "All of a member's drafts": (drafts.MOST_DRAFTS, drafts.MOST_DRAFT_BYTES / KB),
    "One catch-up": (catching_up.MOST_NEWS, catching_up.MOST_MOVES, catching_up.MOST_MENTIONS),
    "Sockets for a member": (delivery.MOST_SOCKETS_PER_MEMBER,),
    "The part of a post that is searched": (search.MOST_FOLDED,),
    "Blocks that one link": (markup.MOST_PIECES,),
    "One answer to": (history.VOTES_PER_PAGE, history.JOURNAL_PER_PAGE),
    "A room's or an address's share": (round(loop_share.SHARE * 100), loop_share.MOST_SHARING),
    "An export that": (replays.STALLED_SECONDS,),
    "Table screens": (delivery.MOST_TABLE_SCREENS,),
    "Silence": (connection.HELLO_SECONDS, connection.SILENCE_SECONDS),
    "Unread": (connection.LARGEST_BACKLOG / KB / KB,),
    "Requests that wait": (meter.MOST_WAITING,),
    "Devices of one member": (subscribing.MOST_PUSHED_DEVICES,),
    "A push address": (LONGEST_ENDPOINT,),
    "An email address": (LONGEST_EMAIL,),
    "Mentions in one digest": (news.MOST_MENTIONS, news.LONGEST_EXCERPT),
    "The life of a link that confirms": (subscribing.CONFIRMING_LASTS / HOUR / 24,),
    "Trying to deliver": (queues.GIVEN_UP_AFTER / HOUR / 24,),
    **{f"For each {it}": (rate.burst, round(rate.per_second * 86_400)) for it, rate in CONFIRMATIONS.items()},
    **{RATES[name]: (rate.burst, rate.per_second * 60) for name, rate in Limits()._asdict().items()},
}


@pytest.mark.parametrize(("row", "values"), ROWS.items(), ids=ROWS)
def test_a_row_begins_with_the_codes_figures(row, values):
    (found,) = (it for it in PAGE.splitlines() if it.startswith(f"| {row}"))
    figures = re.findall(r"\d+", found.split("|", 2)[2].replace(",", ""))
    assert tuple(map(int, figures[: len(values)])) == values
