"""The command that shows and changes the other names that count in typed votes and mentions."""

from discord import app_commands

from moonmoot.discord.commands.context import InteractionContext, Reply
from moonmoot.discord.commands.slash import Name, SlashCommands
from moonmoot.discord.render.text import escape, lines, phrase
from moonmoot.engine.facts import Refusal
from moonmoot.protocol.commands import SetNicknames
from moonmoot.text.names import fold

command = SlashCommands()


@command("nickname", player=lambda ctx: ctx.member_names)
async def nickname(
    ctx: InteractionContext,
    name: app_commands.Range[str, 1, 64] | None = None,
    player: Name | None = None,
    remove: bool = False,
) -> Reply:
    if name:
        whose = ctx.member_named(player) if player else ctx.require_member().id
        (had,) = (member.nicknames for member in ctx.snapshot.room.members if member.id == whose)
        others = [it for it in had if fold(it) != fold(name)]
        if remove and others == had:
            raise Refusal("no-nickname", name)
        await ctx.submit(SetNicknames, (*others, *([] if remove else [name])), whose)
    rows = [
        phrase("nicknames.row", escape(member.name), escape(", ".join(member.nicknames)))
        for member in ctx.snapshot.room.members
        if member.nicknames
    ]
    return lines(phrase("nicknames.title"), *rows) if rows else phrase("nicknames.none")
