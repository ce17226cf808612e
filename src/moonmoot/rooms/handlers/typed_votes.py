"""What a vote that is typed in a post does: it is cast, its author is asked, or nothing happens."""

from random import Random

from moonmoot.engine.channels import PUBLIC_CHANNELS
from moonmoot.engine.events import Answered
from moonmoot.engine.facts import Fact, Refusal
from moonmoot.engine.game import Game
from moonmoot.engine.inputs import Move
from moonmoot.engine.prompts import Answer
from moonmoot.engine.state import State
from moonmoot.protocol.commands import SettleVote
from moonmoot.protocol.posts import PostRef
from moonmoot.protocol.queries import Preview, PreviewPost
from moonmoot.rooms.handlers.seating import play_own_seat
from moonmoot.rooms.handlers.typed_claims import claims_in_text
from moonmoot.rooms.state.channels import open_channels
from moonmoot.rooms.state.record import Member, RoomRecord, VoteQuestion
from moonmoot.rooms.state.room_state import RoomState
from moonmoot.rooms.state.roster import roster_of
from moonmoot.rooms.state.tallies import has_secret_ballot
from moonmoot.rooms.state.threads import ANYBODY, ROOM_CHAT
from moonmoot.rooms.state.transaction import RoomTransaction
from moonmoot.rules.many_nights.day.discussion import SQUARE
from moonmoot.store.interface import ThreadKey
from moonmoot.text import votes
from moonmoot.text.votes import UNVOTE, find_vote, offered


def read_vote(
    tx: RoomTransaction, sender: Member, post: PostRef, text: str, voted_since: bool
) -> Fact | None:
    """Acts on any vote in a public post, and gives the outcome to show under it."""
    seat = sender.seat or ""
    outcome = _outcome(tx.game, tx.record, seat, text)
    if outcome is None:
        return None
    answer, asks = _answer_in(outcome, tx.game, seat), offered(outcome) is not None
    if voted_since and (answer or asks):
        return votes.TYPED_TOO_LATE()
    if answer:
        _cast(tx, sender, answer)
    elif asks:
        tx.edit().member(sender.id).question = VoteQuestion(tx.record.games, tx.game.phase.serial, seat, post)
    return outcome


def settle(tx: RoomTransaction, sender: Member, command: SettleVote) -> None:
    post, choice, seat = command.post, command.choice, sender.seat or ""
    if sender.question != VoteQuestion(tx.record.games, tx.game.phase.serial, seat, post) or tx.game.ending:
        raise Refusal("question-closed")
    thread = ThreadKey(tx.record.game or "", ANYBODY, post.channel)
    if choice is None:
        tx.edit().member(sender.id).question = None
        outcome = votes.TYPED_DISMISSED()
    elif choice == UNVOTE:
        _cast(tx, sender, Answer(UNVOTE))
        outcome = votes.TYPED_UNVOTE()
    elif ballot := tx.game.ballot(seat):
        _cast(tx, sender, Answer(ballot.action, (choice,)))
        outcome = votes.TYPED_VOTE(choice)
    else:
        raise Refusal("question-closed")
    tx.echoes.append((thread, post.number, outcome))


def note_answer(tx: RoomTransaction, sender: Member, answer: Answer) -> None:
    """A vote closes its voter's open question, which could otherwise override it."""
    ballot = tx.game.ballot(sender.seat or "") if sender.question else None
    if sender.question and (ballot is None or answer.action in (ballot.action, UNVOTE)):
        tx.edit().member(sender.id).question = None


def preview(room: RoomState, asker: Member | None, query: PreviewPost) -> Preview:
    game, record = room.game_state, room.record
    if not (game and asker and query.channel in (ROOM_CHAT, *open_channels(game, asker, record))):
        raise Refusal("channel-closed")
    seat, text = asker.seat or "", query.text.strip()
    counts = record.current_rules(game).pace.forum and query.channel in game.get(PUBLIC_CHANNELS)
    outcome = _outcome(game, record, seat, text) if counts else None
    answer = outcome and _answer_in(outcome, game, seat)
    ends_day = bool(answer and _ends_the_day(game, record, seat, answer))
    # A claim is public, so none is offered for what is said in private.
    in_the_open = query.channel in (ROOM_CHAT, SQUARE, *game.get(PUBLIC_CHANNELS))
    claims = claims_in_text(game, record, seat, text) if in_the_open else ()
    return Preview(query.id, outcome, ends_day, roster_of(game, record).mentioned(text), claims)


def _outcome(game: State, record: RoomRecord, seat: str, text: str) -> Fact | None:
    ballot = game.ballot(seat)
    typed = find_vote(text, roster_of(game, record)) if ballot else None
    if ballot is None or typed is None:
        return None
    counted, meant = game.options.get("typed_votes", "any"), typed.sure or typed.marked
    if has_secret_ballot(game):  # Everybody reads the outcome, so it must not depend on the ballot.
        return votes.TYPED_SECRET() if meant else None
    if counted == "none":
        return votes.TYPED_BUTTON_ONLY() if meant else None
    if counted == "marked" and not typed.marked:
        if not meant:
            return None
        typed = typed._replace(sure=False)
    allowed = tuple(place for place in typed.places if place in ballot.options)
    if typed.places and not allowed:
        return votes.TYPED_NOT_ALLOWED() if meant else None
    standing = game.answers[seat].targets if seat in game.answers else ()
    if not meant and allowed == standing and (allowed or typed.kind == UNVOTE):
        return None  # whatever the answer was, it would change nothing
    outcome = typed._replace(places=allowed).fact()
    answer = _answer_in(outcome, game, seat)
    if answer and answer.targets and not typed.exact and _ends_the_day(game, record, seat, answer):
        return votes.TYPED_WOULD_END(*answer.targets)
    return outcome


def _answer_in(outcome: Fact, game: State, seat: str) -> Answer | None:
    if outcome[0] == votes.TYPED_VOTE.name and (ballot := game.ballot(seat)):
        return Answer(ballot.action, outcome[1:])
    return Answer(UNVOTE) if outcome[0] == votes.TYPED_UNVOTE.name else None


def _ends_the_day(state: State, record: RoomRecord, seat: str, answer: Answer) -> bool:
    """Asks the rules, on a copy. The phase isn't closed, so nothing secret is worked out."""
    if state.clock and state.clock.earliest:
        return False
    game = Game(state, Random(0), 0)
    game.emit(Answered(seat, answer))
    phase = record.current_rules(state).phases[state.phase.name]
    phase.answered(game, seat, answer)
    return phase.complete(game)


def _cast(tx: RoomTransaction, sender: Member, answer: Answer) -> None:
    prompt = tx.game.prompts.get(sender.seat or "")
    if prompt is None:
        raise Refusal("question-closed")
    play_own_seat(tx, Move(sender.seat or "", prompt.id, answer))
    note_answer(tx, sender, answer)
