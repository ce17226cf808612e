"""The night as a calculation: from the deal and the picks made so far, all that has happened.

The state keeps only the picks. Each round works the night out again from the deal, so the order in which
picks were collected cannot change the result, and a second question is never more than a name.
"""

import weakref
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from moonmoot.engine.ending import Scene
from moonmoot.engine.facts import Fact
from moonmoot.engine.prompts import Choice
from moonmoot.rules.one_night.role import Act, Role, Trait

CHOSEN, PASSED, BY_CHANCE = "chosen", "passed", "by-chance"


class Slot(NamedTuple):
    """A place in the wake order: an act in its own turn, or copied and done early."""

    act: Act
    early: bool = False


class Waking(NamedTuple):
    seat: str
    slot: Slot
    choices: list[Choice]
    known: list[Fact]
    """What the player has learned by the time that they pick."""


def pick_key(seat: str, act: Act) -> str:
    return f"{seat} {act.name}"


@dataclass(eq=False)
class Card:
    face: Role
    counts_as: Role
    copied: Role | None = None


class Night:
    def __init__(
        self, dealt: Mapping[str, Role], seats: Sequence[str], picks: Mapping[str, tuple[str, ...]]
    ) -> None:
        """`picks` holds, for each `pick_key`, how the pick was made and then its places."""
        self.picks = picks
        self.seats = tuple(seats)
        self.cards = {place: Card(role, role) for place, role in dealt.items()}
        self.centre = tuple(place for place in dealt if place not in seats)
        night = weakref.proxy(self)  # or every night would wait for the garbage collector
        self.wakers = [Waker(night, seat, self.cards[seat], dealt[seat]) for seat in seats]
        self.wakings: list[Waking] = []
        self.scenes: list[Scene] = []
        self.face_up: dict[str, Role] = {}

    def run(self, order: Sequence[Act]) -> None:
        for act in order:
            woken = [waker for waker in self.wakers if act in waker.role.acts and act not in waker.done]
            # A copy acts just after the real one.
            for waker in sorted(woken, key=lambda waker: waker.role is not waker.dealt.face):
                waker.perform(Slot(act))

    def acting_as(self, trait: Trait) -> list[str]:
        return [waker.seat for waker in self.wakers if trait in waker.role.each_trait]


@dataclass(eq=False)
class Waker:
    """A player at night, with the verbs that roles are written in."""

    night: Night
    seat: str
    dealt: Card
    role: Role
    """The role that they act as tonight: the dealt one, or the copied one."""
    facts: list[Fact] = field(default_factory=list)
    done: dict[Act, tuple[str, ...]] = field(default_factory=dict)
    stirred: bool = False

    @property
    def players(self) -> tuple[str, ...]:
        return self.night.seats

    @property
    def others(self) -> tuple[str, ...]:
        return tuple(seat for seat in self.players if seat != self.seat)

    @property
    def centre(self) -> tuple[str, ...]:
        return self.night.centre

    def fellows(self, trait: Trait) -> list[str]:
        """The other players who act as a role with this trait."""
        return [seat for seat in self.night.acting_as(trait) if seat != self.seat]

    def learn(self, *fact: str) -> None:
        self.facts.append(fact)

    def look(self, place: str) -> Role:
        face = self.night.cards[place].face
        self.stirred = True
        self.learn("card", place, face.id)
        return face

    def move(self, moves: Mapping[str, str]) -> tuple[tuple[str, str], ...]:
        """Move cards all at once, each from one place to another."""
        cards = self.night.cards
        cards.update({there: cards[here] for here, there in moves.items()})
        self.stirred = True
        return tuple(moves.items())

    def swap(self, here: str, there: str) -> tuple[tuple[str, str], ...]:
        others = [place for place in (here, there) if place != self.seat]
        self.learn("swapped" if len(others) == 2 else "swapped-own", *others)
        return self.move({here: there, there: here})

    def take_on(self, role: Role) -> None:
        """The card dealt to this player counts as the role from now on, wherever it lies."""
        self.dealt.counts_as = role

    def scene(
        self, kind: str, *values: str, at: Sequence[str] = (), moves: tuple[tuple[str, str], ...] = ()
    ) -> None:
        """Add a step to the replay. Its sentence gets the player, their role, and then the values."""
        fact = (kind, self.seat, self.role.id, *values)
        self.night.scenes.append(Scene(("chapter-night",), fact, self.seat, self.role.id, tuple(at), moves))

    def perform(self, slot: Slot) -> None:
        act = slot.act
        self.done[act] = ()
        if act.learn:
            act.learn(self)
        waking = Waking(self.seat, slot, act.offer(self) if act.offer else [], list(self.facts))
        self.night.wakings.append(waking)
        if not (waking.choices and act.play):
            return
        how, *places = self.night.picks.get(pick_key(self.seat, act), ("missed",))
        if how != CHOSEN:
            self.scene(f"pick-{how}")
        if how == BY_CHANCE:
            self.learn("picked-for-you")
        if places:
            self.done[act] = tuple(places)
            act.play(self, *places)
