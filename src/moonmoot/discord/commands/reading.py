"""The commands that read the timeline of a game by post. The room decides what each user may see of it."""

from typing import get_args

import discord
from discord import app_commands
from msgspec.structs import replace

from moonmoot.discord.commands.context import InteractionContext, Reply
from moonmoot.discord.commands.slash import Name, SlashCommands, choices_from
from moonmoot.discord.posting import post_of
from moonmoot.discord.render import public, record, tallies
from moonmoot.discord.render.messages import MessageBody
from moonmoot.discord.render.text import lines, phrase
from moonmoot.engine.channels import PUBLIC_CHANNELS
from moonmoot.engine.facts import Refusal
from moonmoot.protocol.catch_up import CatchUp, ReadCatchUp
from moonmoot.protocol.posts import Entry, EntryKind, EntryRef
from moonmoot.protocol.queries import ReadTally, ReadTimeline, TallyAt, Timeline
from moonmoot.rooms.state.tallies import is_of_a_vote, is_voting

command = SlashCommands()

RESULTS_SHOWN = 6
_KINDS: tuple[EntryKind, ...] = ("post", "vote", "claim", "hint", "death", "substitution")


@command("tally")
@app_commands.choices(markup=choices_from("markups", get_args(tallies.Markup)))
async def tally(ctx: InteractionContext, markup: str | None = None) -> Reply:
    if markup:
        counted = (await ctx.ask(ReadTally("tally"), TallyAt)).tally
        if not is_of_a_vote(counted):
            raise Refusal("no-tally")
        return tallies.tally_to_copy(ctx.view, counted, "bbcode" if markup == "bbcode" else "markdown")
    if not (ctx.words.rules.pace.forum and is_voting(ctx.view)):
        raise Refusal("no-tally")
    assert ctx.snapshot.game
    reads_messages = ctx.interaction.client.intents.message_content
    return public.tally_message(ctx.snapshot.game.view(None), ctx.room.tag, reads_messages)


async def tally_at(ctx: InteractionContext, message: discord.Message) -> Reply:
    post = await post_of(ctx.room, ctx.snapshot, message.id)
    if post is None:
        raise Refusal("no-post")
    counted = (await ctx.ask(ReadTally("tally", post), TallyAt)).tally
    return lines(phrase("record.as-at", message.jump_url), tallies.tally_text(ctx.view, counted))


@command("search", author=lambda ctx: ctx.player_names)
@app_commands.choices(kind=choices_from("kinds", _KINDS))
async def search(
    ctx: InteractionContext,
    words: app_commands.Range[str, 1, 100] | None = None,
    author: Name | None = None,
    day: app_commands.Range[int, 1, 1000] | None = None,
    kind: str | None = None,
) -> Reply:
    seat, kinds = ctx.seat_named(author) if author else None, tuple(it for it in _KINDS if it == kind)
    query = ReadTimeline("search", count=RESULTS_SHOWN, search=words or "", author=seat, day=day, kinds=kinds)
    return await _results(ctx, query)


async def earlier_results(ctx: InteractionContext, key: str) -> Reply:
    query = ctx.directory.searches.get((ctx.user.id, key))
    if query is None:
        raise Refusal("search-again")
    return await _results(ctx, query)


async def _results(ctx: InteractionContext, query: ReadTimeline) -> Reply:
    found = await ctx.ask(query, Timeline)
    if not found.entries:
        return phrase("record.nothing-found")
    links = await _links(ctx, found.entries)
    rows = (record.entry_row(ctx.view, it, links, query.search.split()) for it in reversed(found.entries))
    text = lines(phrase("record.found"), *rows)
    if not found.earlier:
        return text
    key, oldest = str(ctx.interaction.id), found.entries[0]
    ctx.directory.searches[ctx.user.id, key] = replace(query, before=EntryRef(oldest.channel, oldest.index))
    return MessageBody(text, ((public.button("earlier", ctx.room.tag, ctx.snapshot.room.games, key),),))


@command("catch-up")
async def catch_up(ctx: InteractionContext) -> Reply:
    summary = await ctx.ask(ReadCatchUp("catch-up"), CatchUp)
    return record.catch_up(ctx.view, summary, await _links(ctx, record.shown_mentions(summary)))


async def _links(ctx: InteractionContext, entries: list[Entry]) -> record.Links:
    ids, game, links = ctx.room.channel_queue.ids, ctx.snapshot.room.games, {}
    for entry in entries:
        number = entry.post.number if entry.post else entry.typed_in
        if number and entry.channel in ctx.view.get(PUBLIC_CHANNELS):
            thread = await ids.id_of(f"{game}/{entry.channel}")
            if message := await ids.id_of(f"{game}/{entry.channel}/{number}"):
                place = ctx.interaction.client.get_partial_messageable(thread, guild_id=ctx.room.home.guild)
                links[entry.channel, entry.index] = place.get_partial_message(message).jump_url
    return links
