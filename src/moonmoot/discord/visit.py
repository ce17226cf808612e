"""One command or press: who made it, at which table, and the private reply that it gets."""

from collections.abc import Awaitable, Callable
from typing import Any, TypeAlias

import discord

from moonmoot.discord.components import view_of
from moonmoot.discord.messages import Button, Message, handle, paragraphs
from moonmoot.discord.table import Table, account_of
from moonmoot.discord.tables import Tables
from moonmoot.discord.words import FOLDER, Words, own, plain
from moonmoot.engine.facts import Refusal
from moonmoot.engine.view import View
from moonmoot.protocol.commands import Command
from moonmoot.protocol.messages import Done, MemberView
from moonmoot.rooms.following import RoomSnapshot
from moonmoot.rooms.services import report_fault
from moonmoot.store.interface import StoreError
from moonmoot.text.catalogue import Catalogue
from moonmoot.text.names import fold, names_by_seat

Reply: TypeAlias = Message | str


class Visit:
    table: Table
    reading: RoomSnapshot

    def __init__(self, tables: Tables, interaction: discord.Interaction) -> None:
        self.tables, self.interaction, self.user = tables, interaction, interaction.user
        self._commands = 0
        self._seated = False

    async def sit(self, table: Table | None = None) -> None:
        """At this table, or else the one that they must mean."""
        table = table or self.tables.at(self.interaction.channel) or await self.tables.of(self.user.id)
        self.reading, self.table = await table.read(), table
        self._seated = True

    @property
    def member(self) -> MemberView | None:
        return self.table.member(self.reading, self.user.id)

    @property
    def me(self) -> MemberView:
        if member := self.member:
            return member
        raise Refusal("not-joined")

    @property
    def view(self) -> View:
        """Their own, or a spectator's."""
        if self.reading.game is None:
            raise Refusal("no-game")
        return self.reading.game.view(self.member.seat if self.member else None)

    @property
    def seated_view(self) -> View:
        if self.view.seat is None:
            raise Refusal("not-playing")
        return self.view

    @property
    def words(self) -> Words:
        return Words(self.view if self.reading.game else self.reading.room)

    def must_belong(self) -> None:
        if self.member is None:
            raise Refusal("not-joined")

    def must_host(self) -> None:
        if self.me.id != self.reading.room.host:
            raise Refusal("host-only")

    def member_called(self, typed: str) -> str:
        return called(typed, {member.id: member.name for member in self.reading.room.members})

    def seat_called(self, typed: str) -> str:
        return called(typed, names_by_seat(self.view))

    def confirm(self, verb: str) -> Message:
        """For what can't be undone."""
        press = handle(f"really-{verb}", self.table.tag, self.reading.room.games)
        return Message(own(f"confirm.{verb}"), ((Button(own(f"buttons.really-{verb}"), press, "danger"),),))

    async def do(self, kind: Callable[..., Command], *fields: Any, **named: Any) -> Done:
        """Have the room carry out a command, as theirs."""
        self.must_belong()
        self._commands += 1
        command = kind(f"{self.interaction.id}-{self._commands}", *fields, **named)
        done = await self.tables.venue.relay.submit(self.table.room, account_of(self.user.id), command)
        await self.sit(self.table)
        return done

    async def answer(self, work: Callable[[], Awaitable[Reply]]) -> None:
        """Do the work of an interaction that has been deferred, and say how it went."""
        try:
            reply = await work()
        except Refusal as refusal:
            reply = self.explain(refusal)
        except StoreError:
            reply = self.explain(Refusal("not-saved"))
        except Exception as error:
            report_fault("A Discord command failed because of a fault", error)
            reply = self.explain(Refusal("server-fault"))
        message = Message(reply) if isinstance(reply, str) else reply
        first, *rest = Message(paragraphs(message.text, self._footnote()), message.rows).parts()
        await self.interaction.edit_original_response(content=first.text, view=view_of(first))
        for part in rest:
            await self.interaction.followup.send(part.text, view=view_of(part), ephemeral=True)

    def explain(self, refusal: Refusal) -> str:
        catalogue = Catalogue((FOLDER,))
        if self._seated:  # it may be about the game that is set up, or the one that was dealt
            dealt, set_up = self.words.catalogue, Words(self.reading.room).catalogue
            catalogue = dealt if f"refusals.{refusal.reason[0]}" in dealt.entries else set_up
        if f"discord.refusals.{refusal.reason[0]}" in catalogue.entries:
            return own("refused", own(f"refusals.{refusal.reason[0]}", *map(plain, refusal.reason[1:])))
        return own("refused", plain(catalogue.say(refusal.reason, "refusals")))

    def _footnote(self) -> str:
        """What would have come by DM. Whoever is here may just have mended something, so it is tried now."""
        member = self.member if self._seated else None
        lane = member and self.table.dms.get(member.id)
        if not (member and lane):
            return ""
        notes = [own("dms-closed")] if lane.obstacle else []
        if member.id == self.reading.room.host:
            if lane.obstacle or self.table.channel.obstacle:
                notes.append(self.table.trouble)
            if not self.table.channel.obstacle:
                self.table.trouble = ""
            self.table.channel.try_again()
        lane.try_again()
        return paragraphs(*notes)


def called(typed: str, names: dict[str, str]) -> str:
    """The id for a name, as it was completed or typed: whole, or the start of only one."""
    wanted = fold(typed)
    exact = [key for key, name in names.items() if fold(name) == wanted]
    found = exact or [key for key, name in names.items() if wanted and fold(name).startswith(wanted)]
    if len(found) != 1:
        raise Refusal("which-name", typed)
    return found[0]
