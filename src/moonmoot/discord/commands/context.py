"""One command or button press: who made it, in which room, and the private reply that it gets."""

from collections.abc import Awaitable, Callable
from typing import Any, TypeAlias, TypeVar

import discord

from moonmoot.discord.accounts import account_of, member_of
from moonmoot.discord.directory import RoomDirectory
from moonmoot.discord.posting import as_it_reads
from moonmoot.discord.render.language import LANGUAGE, language_of
from moonmoot.discord.render.messages import MessageBody
from moonmoot.discord.render.public import button
from moonmoot.discord.render.text import GameText, bots_catalogue, escape, paragraphs, phrase
from moonmoot.discord.room import DiscordRoom
from moonmoot.engine.facts import Refusal
from moonmoot.engine.view import View
from moonmoot.protocol.commands import Command
from moonmoot.protocol.messages import Done
from moonmoot.protocol.queries import Query
from moonmoot.protocol.room_view import MemberView
from moonmoot.rooms.runtime.account_commands import Ask, Submit
from moonmoot.rooms.runtime.following import RoomSnapshot
from moonmoot.rooms.runtime.relay import relay
from moonmoot.rooms.services import report_fault
from moonmoot.store.interface import StoreError
from moonmoot.text.catalogue import DEFAULT_LANGUAGE
from moonmoot.text.names import fold, names_by_seat

Reply: TypeAlias = MessageBody | list[MessageBody] | str | Done
T = TypeVar("T")
Handler: TypeAlias = Callable[..., Awaitable[Reply]]


class InteractionContext:
    room: DiscordRoom
    snapshot: RoomSnapshot

    def __init__(self, directory: RoomDirectory, interaction: discord.Interaction) -> None:
        self.directory, self.interaction, self.user = directory, interaction, interaction.user
        self.account = account_of(self.user.id)
        self.member: MemberView | None = None
        self._commands_sent = 0
        self.language = language_of(interaction.locale)
        """The user's own language, or None if the bot doesn't speak it."""
        LANGUAGE.set(self.language or language_of(interaction.guild_locale) or DEFAULT_LANGUAGE)

    async def load(self, room: DiscordRoom | None = None) -> None:
        """Read this room, or else the channel's room, or else the user's."""
        room = room or self.directory.by_channel(self.interaction.channel)
        room = room or await self.directory.by_user(self.user.id)
        self.snapshot, self.room = await room.read(), room
        self.member = member_of(self.snapshot, self.user.id)
        LANGUAGE.set(self.language or room.languages.channel)
        if self.member:
            await room.set_users_language(self.user.id, self.language)

    def as_it_reads(self, typed: str) -> str:
        return as_it_reads(self.room, self.snapshot, typed, {})

    @property
    def view(self) -> View:
        """The user's own view, or a spectator's if they have no seat."""
        if self.snapshot.game is None:
            raise Refusal("no-game")
        return self.snapshot.game.view(self.member.seat if self.member else None)

    @property
    def seated_view(self) -> View:
        if self.view.seat is None:
            raise Refusal("not-playing")
        return self.view

    @property
    def words(self) -> GameText:
        return GameText(self.view if self.snapshot.game else self.snapshot.room)

    @property
    def player_names(self) -> list[str]:
        return [player.name for player in self.view.players]

    @property
    def member_names(self) -> list[str]:
        return [member.name for member in self.snapshot.room.members]

    def require_member(self) -> MemberView:
        if self.member is None:
            raise Refusal("not-joined")
        return self.member

    def require_host(self) -> None:
        if self.require_member().id != self.snapshot.room.host:
            raise Refusal("host-only")

    def member_named(self, typed: str) -> str:
        return id_named(typed, {member.id: member.name for member in self.snapshot.room.members})

    def seat_named(self, typed: str) -> str:
        return id_named(
            self.as_it_reads(typed).removeprefix("@") if "<@" in typed else typed, names_by_seat(self.view)
        )

    def confirm(self, verb: str) -> MessageBody:
        """Ask the user to confirm something that can't be undone."""
        really = button(f"really-{verb}", self.room.tag, self.snapshot.room.games, style="danger")
        return MessageBody(phrase(f"confirm.{verb}"), ((really,),))

    async def submit(self, kind: Callable[..., Command], *fields: Any) -> Done:
        """Run a room command as this user, and read the room again."""
        self.require_member()
        self._commands_sent += 1
        command = kind(f"{self.interaction.id}-{self._commands_sent}", *fields)
        done = await relay(self.room.bot.hub, self.room.id, Submit(self.account, command))
        await self.load(self.room)
        assert isinstance(done, Done)
        return done

    async def ask(self, query: Query, answer_type: type[T]) -> T:
        """Put a query about a game by post to the room, as this user."""
        if self.snapshot.game is None or not self.words.rules.pace.forum:
            raise Refusal("by-post-only" if self.snapshot.game else "no-game")
        self.directory.reads[self.account].spend()
        answer = await relay(self.room.bot.hub, self.room.id, Ask(self.account, query))
        assert isinstance(answer, answer_type)
        return answer

    async def run(self, handler: Handler, needs_room: bool = True) -> None:
        """Run the handler of an interaction that has been deferred, and send its reply or its refusal."""
        try:
            if needs_room:
                await self.load()
            reply = await handler(self)
        except Refusal as refusal:
            reply = self.explain(refusal)
        except StoreError:
            reply = self.explain(Refusal("not-saved"))
        except Exception as error:
            report_fault("A Discord command failed because of a fault", error)
            reply = self.explain(Refusal("server-fault"))
        reply = phrase("replies.done") if isinstance(reply, Done) else reply
        notes = self._delivery_notes()
        if isinstance(reply, list):  # These are to be copied, so nothing is added to them.
            first, *rest = reply + (MessageBody(notes).parts() if notes else [])
        else:
            message = MessageBody(reply) if isinstance(reply, str) else reply
            first, *rest = MessageBody(paragraphs(message.text, notes), message.rows).parts()
        await self.interaction.edit_original_response(content=first.text, view=first.components())
        for part in rest:
            await self.interaction.followup.send(part.text, view=part.components(), ephemeral=True)

    def explain(self, refusal: Refusal) -> str:
        (kind, *values), catalogue = refusal.reason, bots_catalogue()
        if f"discord.refusals.{kind}" in catalogue.entries:
            return phrase("refused", phrase(f"refusals.{kind}", *map(escape, values)))
        if hasattr(self, "room"):  # The refusal may be about the game in play, or the one that is set up.
            in_play, set_up = self.words.catalogue, GameText(self.snapshot.room).catalogue
            catalogue = in_play if f"refusals.{kind}" in in_play.entries else set_up
        return phrase("refused", escape(catalogue.say(refusal.reason, "refusals")))

    def _delivery_notes(self) -> str:
        """Say what is blocking the user's messages, and retry them, since the user may just have fixed it."""
        queue = self.member and self.room.direct_queues.get(self.member.id)
        if not (self.member and queue):
            return ""
        notes, channel = [phrase("dms-closed")] if queue.blocked else [], self.room.channel_queue
        if self.member.id == self.snapshot.room.host:
            if queue.blocked or channel.blocked:
                notes.append(self.room.trouble)
            if not channel.blocked:
                self.room.trouble = ""
            channel.retry_now()
        queue.retry_now()
        return paragraphs(*notes)


def id_named(typed: str, names: dict[str, str]) -> str:
    """The id whose name was typed in full, or else the only one whose name starts that way."""
    wanted = fold(typed)
    exact = [key for key, name in names.items() if fold(name) == wanted]
    found = exact or [key for key, name in names.items() if wanted and fold(name).startswith(wanted)]
    if len(found) != 1:
        raise Refusal("which-name", typed)
    return found[0]
