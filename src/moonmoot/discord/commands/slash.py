"""Turns plain functions into slash commands, whose descriptions come from the catalogue."""

import inspect
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import wraps
from typing import Any, TypeAlias, TypeVar

import discord
from discord import app_commands

from moonmoot.discord.commands.context import Handler, InteractionContext
from moonmoot.discord.directory import RoomDirectory
from moonmoot.discord.render.messages import MOST_OPTIONS
from moonmoot.discord.render.text import phrase
from moonmoot.engine.facts import Refusal
from moonmoot.text.names import fold

Completer: TypeAlias = Callable[[InteractionContext], Iterable[str]]
H = TypeVar("H", bound=Handler)

LONGEST_CHOICE = 100
Name: TypeAlias = app_commands.Range[str, 1, 120]


class SlashCommands:
    def __init__(self) -> None:
        self._declared: list[tuple[str, Handler, bool, dict[str, Completer]]] = []

    def __call__(self, path: str, *, needs_room: bool = True, **completers: Completer) -> Callable[[H], H]:
        """Declare a command, such as `host start`. Its function takes a context, and then its options."""

        def declare(handler: H) -> H:
            self._declared.append((path, handler, needs_room, completers))
            return handler

        return declare

    def register(self, tree: app_commands.CommandTree[Any], directory: RoomDirectory) -> None:
        for path, handler, needs_room, completers in self._declared:
            (group, _, name), key = path.rpartition(" "), f"commands.{path.replace(' ', '.')}"
            if group and not tree.get_command(group):
                about = phrase(f"commands.{group}.about")
                tree.add_command(app_commands.Group(name=group, description=about))
            parent = found if isinstance(found := tree.get_command(group), app_commands.Group) else tree
            callback = as_callback(handler, directory, needs_room)
            _, *options = inspect.signature(handler).parameters
            app_commands.describe(**{option: phrase(f"{key}.{option}") for option in options})(callback)
            command = parent.command(name=name, description=phrase(f"{key}.about"))(callback)
            for option, completer in completers.items():
                command.autocomplete(option)(_autocomplete(completer, directory))


def as_callback(handler: Handler, directory: RoomDirectory, needs_room: bool = True) -> Callable[..., Any]:
    @wraps(handler)  # discord.py reads the command's options from the handler's signature.
    async def callback(interaction: discord.Interaction, *target: object, **options: object) -> None:
        await interaction.response.defer(ephemeral=True)
        ctx = InteractionContext(directory, interaction)
        await ctx.run(lambda ctx: handler(ctx, *target, **options), needs_room)

    return callback


def _autocomplete(completer: Completer, directory: RoomDirectory) -> Callable[..., Any]:
    async def complete(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        ctx, names = InteractionContext(directory, interaction), []
        with suppress(Refusal):
            await ctx.load()
            names = [name[:LONGEST_CHOICE] for name in completer(ctx) if fold(typed) in fold(name)]
        names.sort(key=lambda name: not fold(name).startswith(fold(typed)))
        return [app_commands.Choice(name=name, value=name) for name in names[:MOST_OPTIONS]]

    return complete
