"""What one command would change. Nothing here is real until the room has committed it."""

from msgspec.structs import replace

from moonmoot.engine.channels import PUBLIC_CHANNELS
from moonmoot.engine.decide import decide
from moonmoot.engine.events import Addressed
from moonmoot.engine.facts import Refusal
from moonmoot.engine.inputs import Input
from moonmoot.engine.ruleset import AnyRules
from moonmoot.engine.state import State
from moonmoot.protocol.messages import PastGame, Post, Presence, RoomView, SeatKey
from moonmoot.rooms.posts.threads import ANYBODY, ROOM_CHAT, AddressedPost, Threads
from moonmoot.rooms.services import Services
from moonmoot.rooms.state.record import Member, Record, resolve_rules
from moonmoot.store.interface import ThreadKey

MOST_PAST_GAMES = 20
_MOST_DEPARTED = 100


def rules_at_hand(record: Record, state: State | None) -> AnyRules:
    """Those of the game that is going, and if there is none, of the one that is set up."""
    return resolve_rules(state.rules, state.options) if state and not state.ending else record.game_rules


class RoomTransaction:
    def __init__(
        self,
        services: Services,
        room: str,
        link: str,
        record: Record,
        state: State | None,
        threads: Threads,
        presence: Presence,
    ) -> None:
        self.services = services
        self.now = services.now()
        self.room = room
        self.link = link
        self.presence = presence
        self.record = record
        """To read. Changes are made to `edit()`."""
        self.edited = False
        self.view: RoomView | None = None
        self.state = state
        self.reset = False
        self.given: Input | None = None
        self.events: list[Addressed] = []
        self.threads = threads
        self.letters: list[AddressedPost] = []
        self.origin: str | None = None
        self.voted_since = False
        """The post comes late, and its author has a newer vote."""
        self.host_seen = False
        """The host has just done something that all can see, though not on a socket."""
        self.hidden: list[tuple[ThreadKey, int]] = []
        self.reseated: set[str] = set()
        self.farewells: dict[str, str] = {}
        """Why each of these members' sockets is to be closed."""
        self.seat_key: SeatKey | None = None
        self.personal_link: str | None = None

    def edit(self) -> Record:
        if not self.edited:
            self.record, self.edited = self.record.copy(), True
        return self.record

    @property
    def in_game(self) -> bool:
        return self.state is not None and self.state.ending is None

    @property
    def rules(self) -> AnyRules:
        return rules_at_hand(self.record, self.state)

    @property
    def host_is_gone(self) -> bool:
        return self.presence.claimable is not None and self.presence.claimable <= self.now

    @property
    def game(self) -> State:
        if self.state is None:
            raise Refusal("no-game")
        return self.state

    def play(self, given: Input) -> None:
        events, self.state = decide(self.rules, self.game, given, self.services.chance, self.now)
        self.given = given
        self.events += events
        if ending := self.state.ending:
            record = self.edit()
            record.replay = record.game
            finished = PastGame(record.games, record.game or "", self.state.rules)
            record.past_games = [*record.past_games, finished][-MOST_PAST_GAMES:]
            for member in record.members:
                if member.seat in ending.verdicts:
                    member.games += 1
                    member.wins += ending.verdicts[member.seat].won

    def put_game_away(self) -> None:
        record = self.edit()
        record.game, self.state, self.reset, self.events = None, None, True, []
        record.stand_ins, record.houses = [], {}
        self.letters = [letter for letter in self.letters if letter.shelf.scope == self.room]
        for member in record.members:
            member.seat = member.seen = None
            member.house = member.house if member.playing else None

    def shelf(self, reader: str, channel: str) -> ThreadKey:
        return ThreadKey(self.room if channel == ROOM_CHAT else self.record.game or "", reader, channel)

    def deliver(self, reader: str, post: Post) -> None:
        shelf = self.shelf(reader, post.channel)
        earlier = self.threads.lengths.get(shelf, 0) + sum(letter.shelf == shelf for letter in self.letters)
        self.letters.append(AddressedPost(shelf, replace(post, number=earlier + 1)))

    def notice(self, *fact: str) -> None:
        """Say something in the room's chat, and in the game's latest public thread, which is what lasts."""
        for channel in (ROOM_CHAT, *(self.game.get(PUBLIC_CHANNELS)[-1:] if self.in_game else ())):
            self.deliver(ANYBODY, Post(0, self.now, None, "", "", fact, channel))

    def retire_token(self, member: Member, reason: str) -> None:
        if member.token:
            record = self.edit()
            record.departed = dict([*record.departed.items(), (member.token, reason)][-_MOST_DEPARTED:])
            self.farewells[member.id] = reason
