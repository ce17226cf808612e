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
from moonmoot.discord.render.language import language_of
from moonmoot.discord.render.messages import MOST_OPTIONS
from moonmoot.discord.render.text import FOLDER
from moonmoot.engine.facts import Refusal
from moonmoot.text.catalogue import DEFAULT_LANGUAGE, Catalogue
from moonmoot.text.names import fold

Completer: TypeAlias = Callable[[InteractionContext], Iterable[str]]
H = TypeVar("H", bound=Handler)

LONGEST_CHOICE = 100
Name: TypeAlias = app_commands.Range[str, 1, 120]


def localised(key: str) -> app_commands.locale_str:
    """An entry of the catalogue, which Discord shows to each user in their own language."""
    return app_commands.locale_str(Catalogue((FOLDER,)).entries[key], key=key)


def choices_from(table: str, values: Iterable[str]) -> list[app_commands.Choice[str]]:
    """An option's fixed values, each named by its entry in this table of the bot's catalogue."""
    return [app_commands.Choice(name=localised(f"discord.{table}.{it}"), value=it) for it in values]


class CatalogueTranslator(app_commands.Translator):
    async def translate(
        self, string: app_commands.locale_str, locale: discord.Locale, context: object
    ) -> str | None:
        key, language = string.extras.get("key"), language_of(locale) or DEFAULT_LANGUAGE
        if key is None or language == DEFAULT_LANGUAGE:
            return None
        return Catalogue((FOLDER,), language=language).entries[key]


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
            *groups, name = path.split()
            parent, key = _group(tree, groups), ".".join(("discord.commands", *groups, name))
            callback = as_callback(handler, directory, needs_room)
            _, *options = inspect.signature(handler).parameters
            app_commands.describe(**{option: localised(f"{key}.{option}") for option in options})(callback)
            command = parent.command(name=name, description=localised(f"{key}.about"))(callback)
            for option, completer in completers.items():
                command.autocomplete(option)(_autocomplete(completer, directory))


def _group(
    tree: app_commands.CommandTree[Any], path: list[str]
) -> app_commands.CommandTree[Any] | app_commands.Group:
    """Find or make a group. Each holds 25 commands, and one at the top can hold groups among them."""
    if not path:
        return tree
    parent = _group(tree, path[:-1])
    if not isinstance(group := parent.get_command(path[-1]), app_commands.Group):
        about = localised(".".join(("discord.commands", *path, "about")))
        parent.add_command(group := app_commands.Group(name=path[-1], description=about))
    return group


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
