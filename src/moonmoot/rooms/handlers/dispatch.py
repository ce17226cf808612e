"""What each command does to a draft of the room."""

from typing import assert_never

from moonmoot.engine import inputs
from moonmoot.engine.facts import Refusal
from moonmoot.engine.prompts import Answer
from moonmoot.protocol import commands
from moonmoot.protocol.commands import Command, HostCommand
from moonmoot.rooms.handlers import access, membership, seat_requests, seating, settings
from moonmoot.rooms.posts import posting
from moonmoot.rooms.state.record import Member
from moonmoot.rooms.state.transaction import RoomTransaction


def carry_out(draft: RoomTransaction, sender: Member, command: Command) -> None:
    match command:
        case commands.Act():
            _check_game(draft, command.game)
            if sender.seat is None:
                raise Refusal("not-playing")
            answer = Answer(command.action, command.targets, command.text)
            seating.play_own_seat(draft, inputs.Move(sender.seat, command.prompt, answer))
        case commands.Say():
            posting.say(draft, sender, command)
        case commands.HidePost(_, post):
            posting.hide(draft, sender, post)
        case commands.SetPlaying(_, playing, whom):
            if whom not in (None, sender.id) and sender.id != draft.record.host:
                raise Refusal("host-only")
            seating.set_playing(draft, whom or sender.id, playing)
        case commands.ClaimHouse(_, house):
            seating.claim_house(draft, sender.id, house)
        case commands.SetName(_, name):
            membership.rename(draft, sender, name)
        case commands.Leave():
            membership.depart(draft, sender.id, "left", inputs.Vacate)
        case commands.MoveSeat(_, member):
            access.issue_seat_key(draft, sender, member)
        case commands.Reissue(_, member):
            access.reissue_link(draft, sender, member)
        case commands.AnswerRequest():
            seat_requests.answer(draft, sender, command)
        case commands.ClaimHost():
            membership.claim_host(draft, sender)
        case commands.SetStandIn(_, seat, wanted):
            if sender.id != draft.record.host and (wanted or seat != sender.seat):
                raise Refusal("host-only")
            seating.set_stand_in(draft, seat, wanted)
        case _ if sender.id != draft.record.host:
            raise Refusal("host-only")
        case _:
            _carry_out_for_host(draft, sender, command)


def _carry_out_for_host(draft: RoomTransaction, host: Member, command: HostCommand) -> None:
    match command:
        case commands.Configure():
            settings.configure(draft, command)
        case commands.SetModerating(_, moderating):
            settings.set_moderating(draft, moderating)
        case commands.SetNarrator(_, narrator):
            settings.set_narrator(draft, narrator)
        case commands.SetPassword(_, password):
            settings.set_password(draft, password)
        case commands.SetPlaces(_, places):
            draft.edit().most_players = places
        case commands.Lock(_, locked):
            draft.edit().locked = locked
        case commands.Kick(_, member):
            if member == host.id:
                raise Refusal("not-yourself")
            membership.depart(draft, member, "removed", inputs.Remove)
        case commands.HandOver(_, member):
            membership.make_host(draft, member)
        case commands.AddBot():
            membership.add_bot(draft)
        case commands.Reorder(_, members):
            seating.reorder(draft, members)
        case commands.Start(_, after):
            seating.deal(draft, host, after)
        case commands.Substitute(_, seat, member):
            seating.substitute(draft, seat, member)
        case commands.RemovePlayer(_, seat):
            seating.remove_player(draft, seat)
        case commands.ToLobby():
            if draft.in_game:
                draft.notice("stopped", host.name)
            draft.put_game_away()
        case commands.EndPhase(_, game, phase):
            _check_game(draft, game)
            draft.play(inputs.ClosePhase(phase))
        case commands.SetPaused(_, paused):
            draft.play(inputs.Pause(paused))
        case commands.AddTime(_, seconds):
            draft.play(inputs.Extend(seconds))
        case _:
            assert_never(command)


def _check_game(draft: RoomTransaction, number: int) -> None:
    if number != draft.record.games:
        raise Refusal("game-over")
