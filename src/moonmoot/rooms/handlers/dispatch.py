"""Checks who may send each command, and passes it to its handler."""

from typing import assert_never

from moonmoot.engine import inputs
from moonmoot.engine.facts import Refusal
from moonmoot.engine.prompts import Answer
from moonmoot.protocol import commands
from moonmoot.protocol.commands import Command, HostCommand
from moonmoot.protocol.messages import Done
from moonmoot.rooms.handlers import (
    access,
    attendance,
    faces,
    keeping,
    membership,
    moderating,
    nicknames,
    phones,
    posting,
    seat_requests,
    seating,
    settings,
    sidelines,
    ties,
    typed_votes,
)
from moonmoot.rooms.state.record import Member
from moonmoot.rooms.state.transaction import RoomTransaction
from moonmoot.text.links import web_link


def handle_command(
    tx: RoomTransaction, sender: Member, command: Command, origin: str | None, voted_since: bool
) -> Done:
    tx.sender = sender
    sidelines.check_command(sender, command, tx.record.in_game)
    match command:
        case commands.Act():
            _check_game(tx, command.game)
            if sender.seat is None:
                raise Refusal("not-playing")
            answer = Answer(command.action, command.targets, command.text)
            seating.play_own_seat(tx, inputs.Move(sender.seat, command.prompt, answer))
            typed_votes.note_answer(tx, sender, answer)
        case commands.Say():
            posting.say(tx, sender, command, origin, voted_since)
        case commands.PlaceBet(_, game, seats):
            _check_game(tx, game)
            sidelines.place_bet(tx, sender, seats)
        case commands.SeeAll(_, game):
            _check_game(tx, game)
            sidelines.see_all(tx, sender)
        case commands.SettleVote():
            typed_votes.settle(tx, sender, command)
        case commands.SetNicknames():
            nicknames.set_nicknames(tx, sender, command)
        case commands.HidePost(_, post):
            posting.hide(tx, sender, post)
        case commands.SetPlaying(_, playing, whom):
            if whom not in (None, sender.id) and sender.id != tx.record.host:
                raise Refusal("host-only")
            seating.set_playing(tx, whom or sender.id, playing)
        case commands.SetFace():
            faces.set_face(tx, sender, command)
        case commands.SetReading(_, reading):
            membership.set_reading(tx, sender, reading)
        case commands.ClaimHouse(_, house):
            seating.claim_house(tx, sender.id, house)
        case commands.SetName(_, name):
            membership.rename(tx, sender, name)
        case commands.Leave():
            keeping.refuse_doubted_keeper(tx, sender)
            membership.remove_member(tx, sender.id, "left", inputs.Vacate)
        case commands.MoveSeat(_, member):
            return Done(command.id, seat_key=access.issue_seat_key(tx, sender, member))
        case commands.Reissue(_, member):
            return Done(command.id, personal_link=access.reissue_link(tx, sender, member))
        case commands.RequestTie():
            return Done(command.id, tie_code=ties.issue_code(tx, sender))
        case commands.Untie():
            ties.untie(tx, sender)
        case commands.AnswerRequest():
            seat_requests.answer(tx, sender, command)
        case commands.ClaimHost():
            membership.claim_host(tx, sender)
        case commands.SetStandIn(_, seat, wanted):
            on_their_phone = [it.seat for it in (sender, *tx.record.passengers(sender))]
            if sender.id != tx.record.host and (wanted or seat not in on_their_phone):
                raise Refusal("host-only")
            seating.set_stand_in(tx, seat, wanted)
        case commands.PassOn() | commands.PassAgain() | commands.ReadyTogether():
            _check_game(tx, command.game)
            phones.handle(tx, sender, command)
        case _ if isinstance(command, commands.ModeratorCommand):
            moderating.handle(tx, sender, command)
        case _ if isinstance(command, commands.KeepingCommand):
            keeping.handle(tx, sender, command)
        case _ if sender.id != tx.record.host:
            raise Refusal("host-only")
        case _:
            _handle_host_command(tx, sender, command)
    return Done(command.id)


def _handle_host_command(tx: RoomTransaction, host: Member, command: HostCommand) -> None:
    match command:
        case commands.Configure():
            settings.configure(tx, command)
            attendance.note_attendance(tx)  # the new game may have another pace
        case commands.SetModerating(_, moderating):
            settings.set_moderating(tx, moderating)
        case commands.SetNarrator(_, narrator, voice):
            settings.set_narrator(tx, narrator, voice)
        case commands.SetApart(_, apart):
            tx.edit().apart = apart
        case commands.PinCall(_, link):
            tx.edit().call = web_link(link) if link.strip() else None
        case commands.SetPassword(_, password):
            settings.set_password(tx, password)
        case commands.SetPlaces(_, places):
            tx.edit().most_players = places
        case commands.Lock(_, locked):
            tx.edit().locked = locked
        case commands.Kick(_, member):
            if member == host.id:
                raise Refusal("not-yourself")
            if tx.record.is_keeper(member):
                raise Refusal("not-the-keeper", tx.record.member(member).name)
            membership.remove_member(tx, member, "removed", inputs.Remove)
        case commands.HandOver(_, member):
            membership.hand_over(tx, host, member)
        case commands.SetBotStrength(_, strength):
            tx.edit().bot_strength = strength
        case commands.AddBot():
            membership.add_bot(tx)
        case commands.AddPlayer(_, name, carrier):
            membership.add_without_phone(tx, name, carrier or host.id)
        case commands.SetCarrier(_, member, carrier):
            phones.set_carrier(tx, member, carrier)
        case commands.Reorder(_, members):
            seating.reorder(tx, members)
        case commands.Start(_, after):
            seating.deal(tx, host, after)
        case commands.Substitute(_, seat, member):
            seating.substitute(tx, host, seat, member)
        case commands.RemovePlayer(_, seat):
            seating.remove_player(tx, seat)
        case commands.ToLobby():
            if tx.record.in_game:
                tx.notice("stopped", host.name)
            tx.clear_game()
        case commands.EndPhase(_, game, phase):
            _check_game(tx, game)
            tx.play(inputs.ClosePhase(phase))
        case commands.EnterVotes(_, game, phase, votes):
            _check_game(tx, game)
            if not votes.keys().isdisjoint(tx.record.bot_seats):
                raise Refusal("not-a-bot")
            tx.play(inputs.Point(phase, votes))
        case commands.SetPaused(_, paused):
            tx.play(inputs.Pause(paused))
        case commands.AddTime(_, seconds):
            tx.play(inputs.Extend(seconds))
        case _:
            assert_never(command)


def _check_game(tx: RoomTransaction, number: int) -> None:
    if number != tx.record.games:
        raise Refusal("game-over")
