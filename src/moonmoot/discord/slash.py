"""Turning plain functions into slash commands, described in the catalogue's words."""

import inspect
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import wraps
from typing import Any, TypeAlias, TypeVar

import discord
from discord import app_commands

from moonmoot.discord.messages import MOST_OPTIONS
from moonmoot.discord.tables import Tables
from moonmoot.discord.visit import Reply, Visit
from moonmoot.discord.words import own
from moonmoot.engine.facts import Refusal
from moonmoot.text.names import fold

Handler: TypeAlias = Callable[..., Awaitable[Reply]]
Completer: TypeAlias = Callable[[Visit], Iterable[str]]
H = TypeVar("H", bound=Handler)

LONGEST_CHOICE = 100
Name: TypeAlias = app_commands.Range[str, 1, 120]


@dataclass
class _Entry:
    path: str
    handler: Handler
    at_table: bool
    completers: dict[str, Completer]


@dataclass
class Commands:
    entries: list[_Entry] = field(default_factory=list)

    def __call__(self, path: str, *, at_table: bool = True, **completers: Completer) -> Callable[[H], H]:
        """Declare a command, such as `host start`. Its function takes a `Visit`, and then its options."""

        def declare(handler: H) -> H:
            self.entries.append(_Entry(path, handler, at_table, completers))
            return handler

        return declare

    def plant(self, tree: app_commands.CommandTree[Any], tables: Tables) -> None:
        for entry in self.entries:
            command, (group, _, _) = _command(entry, tables), entry.path.rpartition(" ")
            if group and not tree.get_command(group):
                tree.add_command(app_commands.Group(name=group, description=own(f"commands.{group}.about")))
            parent = tree.get_command(group)
            (parent if isinstance(parent, app_commands.Group) else tree).add_command(command)


def _command(entry: _Entry, tables: Tables) -> app_commands.Command[Any, ..., None]:
    @wraps(entry.handler)
    async def callback(interaction: discord.Interaction, **options: object) -> None:
        await interaction.response.defer(ephemeral=True)
        visit = Visit(tables, interaction)

        async def work() -> Reply:
            if entry.at_table:
                await visit.sit()
            return await entry.handler(visit, **options)

        await visit.answer(work)

    key = f"commands.{entry.path.replace(' ', '.')}"
    _, *options = inspect.signature(entry.handler).parameters
    app_commands.describe(**{option: own(f"{key}.{option}") for option in options})(callback)
    command: app_commands.Command[Any, ..., None] = app_commands.Command(
        name=entry.path.split()[-1], description=own(f"{key}.about"), callback=callback
    )
    for option, completer in entry.completers.items():
        command.autocomplete(option)(_completion(completer, tables))
    return command


def _completion(completer: Completer, tables: Tables) -> Callable[[discord.Interaction, str], Any]:
    async def complete(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        visit, names = Visit(tables, interaction), []
        with suppress(Refusal):
            await visit.sit()
            names = [name[:LONGEST_CHOICE] for name in completer(visit) if fold(typed) in fold(name)]
        names.sort(key=lambda name: not fold(name).startswith(fold(typed)))
        return [app_commands.Choice(name=name, value=name) for name in names[:MOST_OPTIONS]]

    return complete
