"""The host's commands. The room decides who may give them, just as it does on the web."""

from collections.abc import Callable
from typing import Any

import discord
from discord import app_commands

from moonmoot.discord import joining
from moonmoot.discord.boards import setting_label
from moonmoot.discord.messages import lines
from moonmoot.discord.slash import Commands, Name
from moonmoot.discord.table import Home
from moonmoot.discord.visit import Reply, Visit, called
from moonmoot.discord.words import Words, moment, own, plain
from moonmoot.engine.facts import Refusal
from moonmoot.engine.marks import DEAD
from moonmoot.protocol import commands
from moonmoot.rules import rules_named
from moonmoot.rules.marks import VOTE

command = Commands()


def _members(visit: Visit) -> list[str]:
    return [member.name for member in visit.reading.room.members]


def _players(visit: Visit) -> list[str]:
    return [player.name for player in visit.view.players]


def _unseated(visit: Visit) -> list[str]:
    return [member.name for member in visit.reading.room.members if not member.seat]


async def _done(visit: Visit, kind: Callable[..., commands.Command], *fields: Any) -> Reply:
    await visit.do(kind, *fields)
    return own("replies.done")


@command("host start")
async def start(visit: Visit) -> Reply:
    return await deal(visit, visit.reading.room.games)


async def deal(visit: Visit, after: int) -> Reply:
    visit.must_host()
    if visit.reading.in_game:
        raise Refusal("already-started")
    await visit.do(commands.Start, after)
    return own("replies.dealt")


@command("host stop")
async def stop(visit: Visit) -> Reply:
    visit.must_host()
    return visit.confirm("stop") if visit.reading.in_game else await _done(visit, commands.ToLobby)


@command("host pause")
async def pause(visit: Visit) -> Reply:
    return await _done(visit, commands.SetPaused, True)


@command("host resume")
async def resume(visit: Visit) -> Reply:
    return await _done(visit, commands.SetPaused, False)


@command("host extend")
async def extend(visit: Visit, minutes: app_commands.Range[int, 1, 7 * 24 * 60]) -> Reply:
    return await _done(visit, commands.AddTime, minutes * 60)


@command("host end-phase")
async def end_phase(visit: Visit) -> Reply:
    return await _done(visit, commands.EndPhase, visit.reading.room.games, visit.view.phase.serial)


@command("host game")
@joining.choose_game
async def change_game(visit: Visit, game: str, setup: discord.Attachment | None = None) -> Reply:
    visit.must_host()
    options = await joining.options_in(setup, rules_named(game)) if setup else {}
    return await _done(visit, commands.Configure, game, options, setup is not None)


def _settings(visit: Visit) -> dict[str, str]:
    """The dials by their names, and every other option by its key."""
    words = Words(visit.reading.room)
    named = {dial.option: words.label("options", dial.option) for dial in words.guide.dials}
    return named | {key: key for key in visit.reading.room.options if key not in named}


def _values(visit: Visit, option: str | None = None) -> dict[str, Any]:
    words = Words(visit.reading.room)
    option = option or called(visit.interaction.namespace.setting or "", _settings(visit))
    if option == "preset":
        return {words.label("presets", preset): preset for preset in words.guide.presets}
    values = (value for dial in words.guide.dials if dial.option == option for value in dial.values)
    return {setting_label(words, option, value): value for value in values}


@command("host set", setting=lambda visit: _settings(visit).values(), value=_values)
async def set_option(visit: Visit, setting: Name, value: app_commands.Range[str, 1, 1000]) -> Reply:
    visit.must_host()
    room, settings = visit.reading.room, _settings(visit)
    option = setting if setting in settings else called(setting, settings)
    meant = _values(visit, option).get(value, value.split(",") if "," in value else value)
    options = joining.checked(rules_named(room.rules), room.options | {option: meant})
    await visit.do(commands.Configure, room.rules, {option: options[option]})
    return own("replies.set", plain(settings[option]), plain(value))


@command("host moderate")
async def moderate(visit: Visit, moderating: bool) -> Reply:
    return await _done(visit, commands.SetModerating, moderating)


@command("host password")
async def password(visit: Visit, password: joining.Password | None = None) -> Reply:
    return await _done(visit, commands.SetPassword, password or "")


@command("host places")
async def places(visit: Visit, places: app_commands.Range[int, 1, 100] | None = None) -> Reply:
    return await _done(visit, commands.SetPlaces, places)


@command("host lock")
async def lock(visit: Visit, locked: bool) -> Reply:
    return await _done(visit, commands.Lock, locked)


@command("host add-bot")
async def add_bot(visit: Visit) -> Reply:
    return await _done(visit, commands.AddBot)


@command("host seat", member=_members)
async def seat(visit: Visit, member: Name, position: app_commands.Range[int, 1, 100]) -> Reply:
    moved = visit.member_called(member)
    order = [it.id for it in visit.reading.room.members if it.id != moved]
    order.insert(position - 1, moved)
    return await _done(visit, commands.Reorder, tuple(order))


@command("host kick", member=_members)
async def kick(visit: Visit, member: Name) -> Reply:
    return await _done(visit, commands.Kick, visit.member_called(member))


@command("host remove", player=_players)
async def remove(visit: Visit, player: Name) -> Reply:
    return await _done(visit, commands.RemovePlayer, visit.seat_called(player))


@command("host substitute", player=_players, member=_unseated)
async def substitute(visit: Visit, player: Name, member: Name) -> Reply:
    return await _done(visit, commands.Substitute, visit.seat_called(player), visit.member_called(member))


@command("host stand-in", player=_players)
async def stand_in(visit: Visit, player: Name, wanted: bool) -> Reply:
    return await _done(visit, commands.SetStandIn, visit.seat_called(player), wanted)


@command("host reissue", member=_members)
async def reissue(visit: Visit, member: Name) -> Reply:
    return own(
        "replies.reissued", (await visit.do(commands.Reissue, visit.member_called(member))).personal_link
    )


@command("host hand-over", member=_members)
async def hand_over(visit: Visit, member: Name) -> Reply:
    return await _done(visit, commands.HandOver, visit.member_called(member))


@command("host claim")
async def claim(visit: Visit) -> Reply:
    return await _done(visit, commands.ClaimHost)


@command("host quiet")
async def quiet(visit: Visit) -> Reply:
    """From public posts and votes alone, so a host who plays learns nothing by it."""
    visit.must_host()
    view, words, spoken = visit.view, visit.words, await visit.reading.activity()

    def row(seat: str) -> str:
        said = spoken.get(seat)
        posts = own("quiet.posts", said.posts, moment(said.latest)) if said else own("quiet.no-posts")
        return own("quiet.voting" if view.get(VOTE, seat) else "quiet.row", words.who(seat), posts)

    alive = [seat for seat in view.seats if not view.get(DEAD, seat)]
    return lines(
        own("quiet.title"), *map(row, sorted(alive, key=lambda it: spoken[it].latest if it in spoken else 0))
    )


@command("host move-here", at_table=False)
async def move_here(visit: Visit) -> Reply:
    tables = visit.tables
    async with tables.setting_up:
        await visit.sit(await tables.of(visit.user.id))
        visit.must_host()
        game = visit.view.rules if visit.reading.in_game else visit.reading.room.rules
        home = await joining.free_channel(visit, rules_named(game))
        moved = Home(home.guild, home.channel, tables.venue.services.now())
        await visit.sit(await tables.open(visit.table.room, moved))
    return own("replies.moved")


@command("host close")
async def close(visit: Visit) -> Reply:
    may_close(visit)
    return visit.confirm("close")


def may_close(visit: Visit) -> None:
    if not joining.manages_channel(visit):
        visit.must_host()
