"""What one command would change. Nothing here is real until the room has committed it."""

from copy import deepcopy

from moonmoot.engine.decide import decide
from moonmoot.engine.events import Addressed
from moonmoot.engine.facts import Fact, Refusal
from moonmoot.engine.inputs import Input
from moonmoot.engine.state import State
from moonmoot.rooms.messages import Post, Presence, RoomView, SeatKey
from moonmoot.rooms.record import Member, Record
from moonmoot.rooms.services import Services
from moonmoot.rules import rules_named

_MOST_DEPARTED = 100


class Draft:
    def __init__(
        self,
        services: Services,
        link: str,
        record: Record,
        state: State | None,
        posts_so_far: int,
        presence: Presence,
    ) -> None:
        self.services = services
        self.now = services.now()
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
        self.posts: list[Post] = []
        self._posts_so_far = posts_so_far
        self.farewells: dict[str, str] = {}
        """Why each of these members' sockets is to be closed."""
        self.seat_key: SeatKey | None = None

    def edit(self) -> Record:
        if not self.edited:
            self.record, self.edited = deepcopy(self.record), True
        return self.record

    @property
    def in_game(self) -> bool:
        return self.state is not None and self.state.ending is None

    def play(self, given: Input) -> None:
        if self.state is None:
            raise Refusal("no-game")
        rules = rules_named(self.state.rules)
        events, self.state = decide(rules, self.state, given, self.services.chance, self.now)
        self.given = given
        self.events += events
        if ending := self.state.ending:
            record = self.edit()
            record.replay = record.game
            for member in record.members:
                if member.seat in ending.verdicts:
                    member.games += 1
                    member.wins += ending.verdicts[member.seat].won

    def put_game_away(self) -> None:
        record = self.edit()
        record.game, self.state, self.reset, self.events = None, None, True, []
        for member in record.members:
            member.seat = None

    def post(self, author: Member | None, text: str = "", notice: Fact | None = None) -> None:
        number = self._posts_so_far + len(self.posts) + 1
        member, name = (author.id, author.name) if author else (None, "")
        self.posts.append(Post(number, self.now, member, name, text, notice))

    def notice(self, *fact: str) -> None:
        self.post(None, notice=fact)

    def retire_token(self, member: Member, reason: str) -> None:
        if member.token:
            record = self.edit()
            record.departed = dict([*record.departed.items(), (member.token, reason)][-_MOST_DEPARTED:])
            self.farewells[member.id] = reason
