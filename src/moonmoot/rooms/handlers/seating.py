"""Who will be dealt in, and who holds each seat once the game is going."""

from moonmoot.engine import inputs
from moonmoot.engine.decide import start
from moonmoot.engine.events import MODERATOR
from moonmoot.engine.facts import Refusal
from moonmoot.engine.marks import AWAY, VACANT
from moonmoot.rooms import keys
from moonmoot.rooms.state.record import Member, resolve_rules
from moonmoot.rooms.state.transaction import RoomTransaction
from moonmoot.text.names import admit_name, names_by_seat


def reorder(draft: RoomTransaction, order: tuple[str, ...]) -> None:
    """Put these members in this order, in the places that they hold between them."""
    record = draft.edit()
    if len(set(order)) != len(order) or not set(order) <= {member.id for member in record.members}:
        raise Refusal("bad-order")
    moved = iter([record.member(member_id) for member_id in order])
    record.members = [next(moved) if member.id in order else member for member in record.members]


def set_playing(draft: RoomTransaction, member_id: str, playing: bool) -> None:
    record = draft.edit()
    member = record.member(member_id)
    queues = record.places or len(record.players) == record.capacity
    if playing and not member.playing and queues:  # the back of the queue, so as to push nobody out
        record.members.remove(member)
        record.members.append(member)
    member.playing, member.house = playing, member.house if playing or member.seat else None
    if playing and member.id == record.host:
        record.stop_moderating()


def claim_house(draft: RoomTransaction, member_id: str, house: int) -> None:
    if draft.in_game and draft.record.member(member_id).seat:
        raise Refusal("not-during-a-game")
    if house > draft.record.game_rules.guide.houses:
        raise Refusal("no-house")
    if any(other.house == house and other.id != member_id for other in draft.record.members):
        raise Refusal("house-taken")
    set_playing(draft, member_id, True)
    draft.edit().member(member_id).house = house


def deal(draft: RoomTransaction, host: Member, after: int) -> None:
    if after != draft.record.games:
        raise Refusal("already-started")
    if draft.in_game:
        draft.notice("restarted", host.name)
    draft.put_game_away()
    record = draft.edit()
    players, options = record.players, record.options.get(record.rules, {})
    if record.game_rules.guide.houses:
        for member in record.members:
            member.house = member.house if member in players else None  # nobody who waits keeps a door
        for player in players:
            player.house = player.house or record.free_house()
        players.sort(key=lambda player: player.house or 0)
    names, chance = [player.name for player in players], draft.services.chance
    draft.events, draft.state = start(
        record.game_rules, names, options, chance, draft.now, moderated=record.moderating
    )
    record.game, record.games = keys.new_id(), record.games + 1
    for player, seat in zip(players, draft.state.seats, strict=True):
        player.take_seat(seat)
        if player.house and record.game_rules.guide.houses:
            record.houses[seat] = player.house
    if record.moderating:
        record.member(host.id).take_seat(MODERATOR)


def substitute(draft: RoomTransaction, seat: str, member_id: str) -> None:
    record = draft.edit()
    member = record.member(member_id)
    if member.seat or member.seen not in (None, seat):
        raise Refusal("has-seen-secrets", member.name)
    outgoing = _name_at(draft, seat)
    others = (player.name for player in draft.game.players if player.seat != seat)
    draft.play(inputs.Rename(seat, admit_name(member.name, others)))
    for holder in record.members:
        if holder.seat == seat:
            member.house = holder.house
            holder.seat, holder.house, holder.playing = None, None, False
            draft.reseated.add(holder.id)
    member.take_seat(seat)
    member.playing = True
    draft.reseated.add(member.id)
    record.stand_ins = [other for other in record.stand_ins if other != seat]
    draft.notice("substituted", member.name, outgoing)


def remove_player(draft: RoomTransaction, seat: str) -> None:
    if not resolve_rules(
        draft.game.rules, draft.game.options
    ).guide.takes_moderator:  # nobody dies before such a game's end
        raise Refusal("kick-instead")
    draft.play(inputs.Remove(seat))


def set_stand_in(draft: RoomTransaction, seat: str, wanted: bool) -> None:
    """Let a bot play the seat of somebody who is not here, or give the seat back."""
    record, name = draft.edit(), _name_at(draft, seat)
    if wanted == (seat in record.stand_ins):
        return
    holder = next((member for member in record.members if member.seat == seat), None)
    if wanted and holder and holder.id in draft.presence.online:
        raise Refusal("still-here", name)
    if wanted and holder and holder.account and draft.rules.pace.players_stay:  # they never show as online
        raise Refusal("may-be-here", name)
    if wanted and draft.game.get(VACANT, seat):
        draft.play(inputs.Rename(seat, name))
    elif not wanted and holder is None and not draft.game.get(AWAY, seat):
        draft.play(inputs.Vacate(seat))
    record.stand_ins = [*record.stand_ins, seat] if wanted else [it for it in record.stand_ins if it != seat]
    draft.notice("stand-in" if wanted else "stand-in-ended", name)


def play_own_seat(draft: RoomTransaction, move: inputs.Move) -> None:
    """A player who answers is back, or their stand-in would overrule them.

    An aside doesn't count, since the notice would say who had made a secret play.
    """
    prompt = draft.game.prompts.get(move.seat)
    if prompt and move.seat in draft.record.stand_ins and not prompt.accept(move.answer).aside:
        set_stand_in(draft, move.seat, False)
    draft.play(move)


def _name_at(draft: RoomTransaction, seat: str) -> str:
    if not draft.in_game:
        raise Refusal("no-game")
    if seat not in draft.game.seats:
        raise Refusal("no-seat")
    return names_by_seat(draft.game)[seat]
