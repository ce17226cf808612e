"""What the host decides before a deal: the game, its options, and whether to play or moderate."""

from moonmoot.engine.events import MODERATOR
from moonmoot.engine.facts import Refusal
from moonmoot.protocol.commands import Configure
from moonmoot.rooms import keys
from moonmoot.rooms.handlers.seating import set_playing
from moonmoot.rooms.state.record import resolve_rules
from moonmoot.rooms.state.transaction import RoomTransaction
from moonmoot.rules import rules_named

TABLE_SCREEN = "table"


def configure(draft: RoomTransaction, command: Configure) -> None:
    record = draft.edit()
    kept = {} if command.replace else record.options.get(command.rules, {})
    options = rules_named(command.rules).full_options(kept | command.options)
    rules = resolve_rules(command.rules, options)
    if not rules.guide.takes_moderator:
        record.stop_moderating()
    if not record.moderating and rules.public_options(options) != options:
        raise Refusal("needs-moderator")
    record.rules, record.options[command.rules] = command.rules, options


def set_moderating(draft: RoomTransaction, moderating: bool) -> None:
    record = draft.edit()
    host = record.member(record.host)
    if moderating and not record.game_rules.guide.takes_moderator:
        raise Refusal("takes-no-moderator")
    if draft.in_game and moderating != (host.seat == MODERATOR):
        raise Refusal("not-during-a-game")
    set_playing(draft, host.id, not moderating)
    record.moderating = moderating


def set_narrator(draft: RoomTransaction, narrator: str | None) -> None:
    if narrator and narrator != TABLE_SCREEN and draft.record.member(narrator).bot:
        raise Refusal("not-a-bot")
    draft.edit().narrator = narrator


def set_password(draft: RoomTransaction, password: str) -> None:
    draft.edit().password = keys.password_digest(password, draft.room) if password.strip() else None
