"""Scheduling a moderator's post, cancelling it, and posting it when it falls due."""

from moonmoot.engine.channels import PUBLIC_CHANNELS
from moonmoot.engine.events import MODERATOR
from moonmoot.engine.facts import Refusal
from moonmoot.engine.inputs import Move, Schedule
from moonmoot.engine.marks import EVER_SCHEDULED, SCHEDULED
from moonmoot.engine.prompts import Answer
from moonmoot.engine.schedule import Scheduled, next_scheduled
from moonmoot.protocol.commands import Say, SchedulePost
from moonmoot.rooms.handlers import posting
from moonmoot.rooms.state.channels import NOTES, open_channels
from moonmoot.rooms.state.record import Member
from moonmoot.rooms.state.transaction import RoomTransaction

MOST_SCHEDULED = 20
MOST_DAYS_AHEAD = 30
_DAY = 24 * 3_600_000


def schedule(tx: RoomTransaction, moderator: Member, command: SchedulePost) -> None:
    state = tx.game
    if (command.at is None) == (command.on is None):
        raise Refusal("schedule-when")
    if command.at is not None and not tx.now < command.at <= tx.now + MOST_DAYS_AHEAD * _DAY:
        raise Refusal("schedule-time", str(MOST_DAYS_AHEAD))
    if len(state.all(SCHEDULED)) >= MOST_SCHEDULED:
        raise Refusal("too-many-scheduled", str(MOST_SCHEDULED))
    channel = "" if command.channel in state.get(PUBLIC_CHANNELS) else command.channel or ""
    if channel and command.kind != "post":
        raise Refusal("hint-is-public")
    if channel and channel not in open_channels(state, moderator, tx.record):
        raise Refusal("channel-closed")
    number, text = state.get(EVER_SCHEDULED) + 1, command.text.strip()
    post = Scheduled(number, command.kind, channel, command.on or "", command.at, False, text)
    # A rehearsal that is thrown away checks the text now. It uses the notes, which are always open.
    _send(RoomTransaction(tx.services, tx.room, tx.presence), moderator, post._replace(channel=NOTES))
    tx.play(Schedule(number, post.as_mark()))


def cancel(tx: RoomTransaction, number: int) -> None:
    if not tx.game.get(SCHEDULED, str(number)):
        raise Refusal("not-scheduled")
    tx.play(Schedule(number, None))


def post_if_due(post: Scheduled, tx: RoomTransaction) -> None:
    """One commit makes the post and takes it off the schedule, so it is never lost or made twice."""
    if _is_due(post, tx):
        tx.play(Schedule(post.number, None))
        moderator = next(member for member in tx.record.members if member.seat == MODERATOR)
        _send(tx, moderator, post)


def give_up(post: Scheduled, tx: RoomTransaction) -> None:
    """What was meant for a room that has closed must go nowhere else."""
    if _is_due(post, tx):
        tx.play(Schedule(post.number, post._replace(failed=True).as_mark()))


def _is_due(post: Scheduled, tx: RoomTransaction) -> bool:
    return tx.state is not None and next_scheduled(tx.state) == post and (post.at or 0) <= tx.now


def _send(tx: RoomTransaction, moderator: Member, post: Scheduled) -> None:
    tx.post_counted = True  # it counts when it is scheduled, so that many can fall due together
    if post.kind != "post":
        tx.play(Move(MODERATOR, tx.game.prompts[MODERATOR].id, Answer(post.kind, text=post.text)))
        return
    channel = post.channel or next(reversed(tx.game.get(PUBLIC_CHANNELS)), None)
    if channel is None:
        raise Refusal("channel-closed")
    posting.say(tx, moderator, Say("scheduled", post.text, channel), None, False)
