"""A host who plays never sees another's secret without that player and the table being told."""

import os

import pytest

from moonmoot.engine.marks import SECRET, Mark
from moonmoot.rooms import keys
from moonmoot.rooms.handlers import access, known_devices, phones, seating, sidelines
from moonmoot.rooms.state.record import Member
from tests.promises.cheating import afterlife, own_phones, shared_phones

SEEDS = int(os.environ.get("SEAT_SEARCH_SEEDS", "60"))
UNTIL_FOUND = range(500)


@pytest.mark.timeout(120 + SEEDS)
@pytest.mark.parametrize(
    ("table", "seeds"),
    [(own_phones, SEEDS), (shared_phones, SEEDS // 2)],
    ids=["own phones", "shared phones"],
)
async def test_no_sequence_of_commands_borrows_a_seat(tmp_path, table, seeds):
    assert await table.search(tmp_path, range(seeds)) is None


def move_anybody(tx, member, carrier):
    phones.put_on_phone(tx, tx.edit().member(member), carrier)


@pytest.mark.parametrize(
    ("guard", "fault", "breach"),
    [
        ("set_carrier", move_anybody, "lent"),
        ("set_carrier", move_anybody, "ousted"),
        ("check_carries", lambda *_: None, "ousted"),
        ("_announce_sharing", lambda _: None, "untold"),
    ],
    ids=["an own phone", "a phone in use", "a key", "no notice"],
)
async def test_the_search_notices_a_seat_taken_by_way_of_a_shared_phone(
    tmp_path, monkeypatch, guard, fault, breach
):
    monkeypatch.setattr(phones, guard, fault)
    assert await shared_phones.search(tmp_path, UNTIL_FOUND, breach)


ROUTES = {
    "choose a game by post, and reissue": (
        lambda tx, sender, whom: whom != sender.id and not tx.record.moderating,
        ["change_game", "reissue", "deal"],
        ["moderate_or_stop"],
    ),
    "moderate, reissue, and stop": (
        lambda tx, sender, whom: whom != sender.id and tx.record.moderating,
        ["moderate_or_stop", "reissue", "moderate_or_stop", "deal"],
        ["play_or_watch", "hand_over"],
    ),
    "move a seat, and reissue as its player": (
        lambda tx, sender, whom: whom == sender.id,
        ["go_offline", "move_seat", "open_a_tab", "issue_from_a_second_tab", "deal"],
        ["reissue", "approve_own_request", "ask_at_the_door"],
    ),
}


@pytest.mark.parametrize("route", ROUTES)
async def test_the_search_finds_each_route_that_the_first_release_had(tmp_path, monkeypatch, route):
    applies, moves, without = ROUTES[route]
    reissue = access.reissue_link

    def reissue_a_lasting_link(tx, sender, whom):
        link = reissue(tx, sender, whom)
        if applies(tx, sender, whom):
            member = tx.record.member(whom)
            member.token, member.link = keys.digest(link.partition("#token=")[2]), None
            member.let_in_by = None
        return link

    monkeypatch.setattr(access, "reissue_link", reissue_a_lasting_link)
    _, _, story = await own_phones.search(tmp_path, UNTIL_FOUND, "untold", without)
    made = (move for move, _ in story)
    assert all(move in made for move in moves), story


async def test_the_search_finds_the_substitution_of_a_player_who_is_online(tmp_path, monkeypatch):
    monkeypatch.setattr(seating, "_check_replaceable", lambda *_: None)
    breach, _, story = await own_phones.search(tmp_path, UNTIL_FOUND)
    assert (breach, story[-1][0]) == ("ousted", "substitute")


@pytest.mark.parametrize(
    ("owner", "guard", "breach"),
    [
        (Member, "void_keys", "reused"),
        (Member, "void_keys", "stale"),
        (known_devices, "remind_the_table", "untold"),
        (known_devices, "is_known", "shared"),
    ],
)
async def test_the_search_notices_when_a_guard_is_taken_away(tmp_path, monkeypatch, owner, guard, breach):
    monkeypatch.setattr(owner, guard, lambda *_: True)
    assert await own_phones.search(tmp_path, UNTIL_FOUND, breach)


async def test_the_search_notices_a_tie_that_outlasts_the_seats_token(tmp_path, monkeypatch):
    monkeypatch.setattr(Member, "untie", lambda _: None)
    breach, _, story = await own_phones.search(tmp_path, UNTIL_FOUND)
    assert breach == "shared"
    assert "get_a_tie_code" in dict(story)


@pytest.mark.timeout(120 + SEEDS)
async def test_nobody_who_has_seen_everything_returns_to_a_living_seat(tmp_path):
    assert await afterlife.search(tmp_path, range(SEEDS)) is None


@pytest.mark.parametrize(
    ("owner", "guard", "stub"),
    [
        (seating, "SEES_ALL", Mark("unused", False, "seat", SECRET, "")),
        (sidelines, "keep_from_the_living", lambda tx: None),
    ],
    ids=["substitution", "devices"],
)
async def test_the_search_finds_a_return_when_a_guard_is_taken_away(
    tmp_path, monkeypatch, owner, guard, stub
):
    monkeypatch.setattr(owner, guard, stub)
    assert await afterlife.search(tmp_path, UNTIL_FOUND, "returned")
