"""What each command does to a draft of the room."""

from typing import assert_never

from moonmoot.engine import inputs
from moonmoot.engine.decide import start
from moonmoot.engine.events import Options
from moonmoot.engine.facts import Refusal
from moonmoot.engine.prompts import Answer
from moonmoot.rooms import commands, keys, membership
from moonmoot.rooms.commands import LONGEST_POST, Command, HostCommand
from moonmoot.rooms.draft import Draft
from moonmoot.rooms.record import Member
from moonmoot.rules import rules_named

TABLE_SCREEN = "table"


def carry_out(draft: Draft, sender: Member, command: Command) -> None:
    match command:
        case commands.Act(_, game, prompt, action, targets):
            _check_game(draft, game)
            if sender.seat is None:
                raise Refusal("not-playing")
            draft.play(inputs.Move(sender.seat, prompt, Answer(action, targets)))
        case commands.Say(_, text):
            _say(draft, sender, text.strip())
        case commands.SetPlaying(_, playing):
            draft.edit().member(sender.id).playing = playing
        case commands.Leave():
            membership.depart(draft, sender.id, "left")
        case commands.MoveSeat(_, member):
            membership.issue_seat_key(draft, sender, member)
        case commands.ClaimHost():
            membership.claim_host(draft, sender)
        case _ if sender.id != draft.record.host:
            raise Refusal("host-only")
        case _:
            _carry_out_for_host(draft, sender, command)


def _carry_out_for_host(draft: Draft, host: Member, command: HostCommand) -> None:
    match command:
        case commands.Configure(_, rules, options):
            _configure(draft, rules, options)
        case commands.SetNarrator(_, narrator):
            if narrator not in (None, TABLE_SCREEN) and draft.record.member(narrator or "").bot:
                raise Refusal("not-a-bot")
            draft.edit().narrator = narrator
        case commands.Reorder(_, members):
            membership.reorder(draft, members)
        case commands.Kick(_, member):
            if member == host.id:
                raise Refusal("not-yourself")
            membership.depart(draft, member, "removed")
        case commands.Lock(_, locked):
            draft.edit().locked = locked
        case commands.HandOver(_, member):
            membership.make_host(draft, member)
        case commands.AddBot():
            membership.add_bot(draft)
        case commands.Start(_, after):
            _start(draft, host, after)
        case commands.ToLobby():
            if draft.in_game:
                draft.notice("stopped", host.name)
            draft.put_game_away()
        case commands.EndPhase(_, game, phase):
            _check_game(draft, game)
            draft.play(inputs.Call(phase))
        case commands.SetPaused(_, paused):
            draft.play(inputs.Pause(paused))
        case commands.AddTime(_, seconds):
            draft.play(inputs.Extend(seconds))
        case _:
            assert_never(command)


def _check_game(draft: Draft, number: int) -> None:
    if number != draft.record.games:
        raise Refusal("game-over")


def _say(draft: Draft, sender: Member, text: str) -> None:
    if draft.state and draft.in_game and draft.state.phase.quiet:
        raise Refusal("chat-closed")
    if not text:
        raise Refusal("post-empty")
    if len(text) > LONGEST_POST:
        raise Refusal("post-too-long", str(LONGEST_POST))
    draft.services.posts[sender.token or sender.id].spend()
    draft.post(sender, text)


def _configure(draft: Draft, rules_id: str, changes: Options) -> None:
    record = draft.edit()
    record.options[rules_id] = rules_named(rules_id).full_options(record.options.get(rules_id, {}) | changes)
    record.rules = rules_id


def _start(draft: Draft, host: Member, after: int) -> None:
    if after != draft.record.games:
        raise Refusal("already-started")
    if draft.in_game:
        draft.notice("restarted", host.name)
    draft.put_game_away()
    record = draft.edit()
    names, options = [member.name for member in record.players], record.options.get(record.rules, {})
    draft.events, draft.state = start(
        rules_named(record.rules), names, options, draft.services.chance, draft.now
    )
    record.game, record.games = keys.new_id(), record.games + 1
    for member, seat in zip(record.players, draft.state.seats, strict=True):
        member.seat = seat
