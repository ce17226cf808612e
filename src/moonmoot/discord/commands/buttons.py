"""Handles buttons, menus and text boxes. A press acts as whoever pressed, whoever's message it is on."""

from typing import Any

import discord

from moonmoot.discord.commands import hosting, joining, moderating, passing_on, playing, reading, typed
from moonmoot.discord.commands.context import Handler, InteractionContext, Reply
from moonmoot.discord.directory import RoomDirectory
from moonmoot.discord.render.language import LANGUAGE, language_of
from moonmoot.discord.render.messages import text_box
from moonmoot.discord.render.private import player_summary
from moonmoot.discord.render.prompts import ANY_CHOICE, NO_TARGET, PartialAnswer
from moonmoot.discord.render.text import phrase
from moonmoot.engine.facts import Refusal
from moonmoot.engine.prompts import Answer
from moonmoot.protocol import commands
from moonmoot.protocol.posts import PostRef


async def _show_prompt(ctx: InteractionContext, note: str = "") -> Reply:
    """The player's summary is shown too, except in a game by post, where it grows too long to repeat."""
    summary = "" if ctx.words.rules.pace.long_phases else player_summary(ctx.seated_view)
    return playing.prompt_reply(ctx, note, summary)


# These verbs are in the custom ids of messages that have already been sent, so none can be renamed.
_HANDLERS: dict[str, Handler] = {
    "join": joining.join,
    "watch": joining.watch,
    "leave": joining.leave,
    "really-leave": joining.really_leave,
    "card": playing.card,
    "notebook": playing.notebook,
    "roles": playing.roles,
    "prod": moderating.prod,
    "even-out": hosting.even_out,
    "really-close": hosting.really_close,
    **dict.fromkeys(("play", "vote", "move"), _show_prompt),
    **dict.fromkeys(("start", "again"), hosting.start),
    **dict.fromkeys(("lobby", "really-stop"), hosting.really_stop),
}


async def on_press(directory: RoomDirectory, interaction: discord.Interaction) -> None:
    custom_id = str(dict(interaction.data or {}).get("custom_id"))
    verb, tag, *values = custom_id.split(":")
    if verb == "write" and interaction.type is discord.InteractionType.component:
        LANGUAGE.set(language_of(interaction.locale) or directory.language_of(interaction.user.id))
        # A text box can only be the first response, so it opens at once and is checked when it comes back.
        await interaction.response.send_modal(text_box(phrase("prompt.write"), custom_id, int(values[-1])))
        return
    # A private reply is edited in place. Any other message may be public, so it gets a new private reply.
    in_place = interaction.message is not None and interaction.message.flags.ephemeral
    await interaction.response.defer(ephemeral=True, thinking=not in_place)
    ctx = InteractionContext(directory, interaction)
    await ctx.run(lambda ctx: _dispatch(ctx, verb, tag, values), needs_room=False)


async def _dispatch(ctx: InteractionContext, verb: str, tag: str, values: list[str]) -> Reply:
    await ctx.load(ctx.directory.by_tag(tag))
    if values and int(values[0]) != ctx.snapshot.room.games:  # The first value is always the game's number.
        raise Refusal("already-started" if verb in ("start", "again") else "game-over")
    match verb, values:
        case "pick" | "write", [_, seat, prompt, choice, picked, end]:
            return await _pick(ctx, seat, prompt, choice, picked, end)
        case "settle", [_, channel, number, choice]:
            return await typed.settle(ctx, PostRef(channel, int(number)), choice)
        case "pass-on", [_, message, channel]:
            return await passing_on.pass_on(ctx, int(message), channel)
        case "earlier", [_, key]:
            return await reading.earlier_results(ctx, key)
        case "next", [game, phase]:
            return await ctx.submit(commands.EndPhase, int(game), int(phase))
    if verb not in _HANDLERS:
        raise Refusal("table-gone")
    return await _HANDLERS[verb](ctx)


async def _pick(ctx: InteractionContext, seat: str, prompt: str, choice: str, picked: str, end: str) -> Reply:
    if seat != ctx.require_member().seat:
        raise Refusal("not-yours")
    form = playing.current_form(ctx)
    if form is None or form.prompt.id != int(prompt):
        return await _show_prompt(ctx, ctx.explain(Refusal("not-asked" if form else "phase-over")))
    data: dict[str, Any] = dict(ctx.interaction.data or {})
    indexes = [int(index) for index in (*picked.split("."), *data.get("values", ())) if index]
    number = indexes.pop() if int(choice) == ANY_CHOICE else int(choice)
    part = PartialAnswer(number, form.prompt.choices[number], tuple(indexes))
    text = "".join(row["component"]["value"] for row in data.get("components", ()))
    if (part.needs_more and end != NO_TARGET) or (part.choice.text and not text):
        return form.next_step(part)
    receipt = await playing.give_answer(ctx, form, Answer(part.choice.action, part.answer.targets, text))
    if ctx.interaction.guild_id is None:  # The prompt in a direct message is kept up to date by its queue.
        return receipt
    return await _show_prompt(ctx, receipt if part.choice.aside else "")
