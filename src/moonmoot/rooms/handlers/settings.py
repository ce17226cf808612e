"""What the host decides before a deal: the game, its options, and whether to play or moderate."""

from moonmoot.engine.events import MODERATOR
from moonmoot.engine.facts import Refusal
from moonmoot.protocol.commands import Configure
from moonmoot.rooms import keys
from moonmoot.rooms.handlers.seating import set_playing
from moonmoot.rooms.state.transaction import RoomTransaction
from moonmoot.rules import rules_named

TABLE_SCREEN = "table"


def configure(tx: RoomTransaction, command: Configure) -> None:
    record = tx.edit()
    kept = {} if command.replace else record.options.get(command.rules, {})
    rules = rules_named(command.rules)
    options = rules.full_options(rules.changed_options(kept, command.options))
    if not rules.guide.takes_moderator:
        record.stop_moderating()
    if not record.moderating and rules.unmoderated_options(options) != options:
        raise Refusal("needs-moderator")
    record.rules, record.options[command.rules] = command.rules, options


def set_moderating(tx: RoomTransaction, moderating: bool) -> None:
    record = tx.edit()
    host = record.member(record.host)
    if moderating and not record.next_rules.guide.takes_moderator:
        raise Refusal("takes-no-moderator")
    if tx.record.in_game and moderating != (host.seat == MODERATOR):
        raise Refusal("not-during-a-game")
    set_playing(tx, host.id, not moderating)
    record.moderating = moderating


def set_narrator(tx: RoomTransaction, narrator: str | None) -> None:
    if narrator and narrator != TABLE_SCREEN and tx.record.member(narrator).bot:
        raise Refusal("not-a-bot")
    tx.edit().narrator = narrator


def set_password(tx: RoomTransaction, password: str) -> None:
    tx.edit().password = keys.password_digest(password, tx.room.id) if password.strip() else None
