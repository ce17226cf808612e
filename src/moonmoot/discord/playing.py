"""Commands for playing. Whatever comes by DM can be fetched with one of them."""

from discord import app_commands

from moonmoot.discord import boards, dossier
from moonmoot.discord.messages import Message, lines, paragraphs
from moonmoot.discord.prompts import Question, question
from moonmoot.discord.slash import Commands, Name
from moonmoot.discord.visit import Reply, Visit, called
from moonmoot.discord.words import own, plain
from moonmoot.engine.channels import HEARS, PUBLIC_CHANNELS, SPEAKS
from moonmoot.engine.events import MODERATOR
from moonmoot.engine.facts import Refusal
from moonmoot.engine.prompts import Answer
from moonmoot.protocol import commands
from moonmoot.protocol.messages import Post
from moonmoot.rooms.posts.permissions import LINE, NOTES
from moonmoot.rules.many_nights.marks import NEEDED
from moonmoot.text.names import names_by_seat
from moonmoot.text.votes import find_vote

command = Commands()

POSTS_SHOWN = 15
Text = app_commands.Range[str, 1, 4000]


def asked(visit: Visit) -> Question | None:
    return question(visit.table.tag, visit.reading.room.games, visit.seated_view)


def move(visit: Visit, above: str = "") -> Message:
    prompt = asked(visit)
    message = prompt.message() if prompt else Message(own("prompt.none"))
    return Message(paragraphs(above, message.text), message.rows)


async def act(visit: Visit, prompt: Question, answer: Answer) -> str:
    """Give an answer, and say what was recorded."""
    await visit.do(commands.Act, prompt.game, prompt.prompt.id, answer.action, answer.targets, answer.text)
    return own("prompt.recorded", prompt.describe(answer))


@command("card")
async def card(visit: Visit) -> Reply:
    return move(visit, dossier.dossier(visit.seated_view))


def _ballot(visit: Visit) -> tuple[Question, dict[str, str]]:
    """The prompt that takes a vote, and the names of its options."""
    prompt = asked(visit)
    for choice in prompt.prompt.choices if prompt else ():
        if prompt and choice.action == "vote":
            return prompt, {option: prompt.words.label(choice.table, option) for option in choice.options}
    raise Refusal("no-vote")


@command("vote", player=lambda visit: _ballot(visit)[1].values())
async def vote(visit: Visit, player: Name) -> Reply:
    prompt, options = _ballot(visit)
    if player in options.values():
        return await act(visit, prompt, Answer("vote", (called(player, options),)))
    typed = find_vote(f"/vote {player}", names_by_seat(visit.view))
    if typed is None or typed.kind == "unclear":
        raise Refusal("said", prompt.words.catalogue.say(("typed-unclear", *(typed.places if typed else ()))))
    if not set(typed.places) <= options.keys():
        raise Refusal("not-on-the-ballot", prompt.words.label("who", typed.places[0]))
    return await act(visit, prompt, Answer(typed.kind, typed.places))


@command("unvote")
async def unvote(visit: Visit) -> Reply:
    return await act(visit, _ballot(visit)[0], Answer("unvote"))


@command("tally")
async def tally(visit: Visit) -> Reply:
    if not (visit.view.get(NEEDED) and boards.played_here(visit.words.guide)):
        raise Refusal("no-tally")
    assert visit.reading.game
    return boards.tally_board(visit.reading.game.view(None), visit.table.tag, visit.table.venue.reads)


async def _latest(visit: Visit, channel: str) -> list[Post]:
    length = visit.reading.channels(visit.me.id).get(channel, 0)
    return await visit.reading.posts(visit.me.id, channel, max(0, length - POSTS_SHOWN), POSTS_SHOWN)


@command("notebook")
async def notebook(visit: Visit, note: Text | None = None) -> Reply:
    if note:
        await visit.do(commands.Say, note, NOTES)
    return dossier.notebook(visit.seated_view, await _latest(visit, NOTES))


@command("moot roles")
async def roles(visit: Visit) -> Reply:
    view = visit.view if visit.reading.game else None
    return dossier.cheat_sheet(visit.words, view, visit.reading.room.plan.deck)


def _speaks(visit: Visit) -> dict[str, str]:
    view = visit.view
    callers = view.seats if visit.me.id == visit.reading.room.host else (view.seat,)
    lines_open = [
        LINE + it for it in callers if it and it != MODERATOR and (len(callers) == 1 or it != view.seat)
    ]
    return _labelled(visit, [*view.get(SPEAKS, view.seat or ""), *lines_open])


def _hears(visit: Visit) -> dict[str, str]:
    view = visit.view
    channels = [*view.get(HEARS, view.seat or ""), *visit.reading.channels(visit.me.id)]
    return _labelled(visit, [it for it in channels if it not in (NOTES, *view.get(PUBLIC_CHANNELS))])


def _labelled(visit: Visit, channels: list[str]) -> dict[str, str]:
    return {channel: dossier.channel_label(visit.view, channel) for channel in channels}


def _channel_called(typed: str, channels: dict[str, str]) -> str:
    try:
        return typed if typed in channels else called(typed, channels)
    except Refusal:
        raise Refusal("which-room") from None


@command("say", where=lambda visit: _speaks(visit).values())
async def say(visit: Visit, where: Name, text: Text) -> Reply:
    channels = _speaks(visit)
    channel = _channel_called(where, channels)
    await visit.do(commands.Say, text, channel)
    return own("replies.said", plain(channels[channel]))


@command("read", where=lambda visit: _hears(visit).values())
async def read(visit: Visit, where: Name) -> Reply:
    posts = await _latest(visit, _channel_called(where, _hears(visit)))
    return lines(*(dossier.relayed(visit.view, post) for post in posts)) or own("replies.no-posts")
