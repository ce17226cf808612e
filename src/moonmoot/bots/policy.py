"""What a bot is: three pure functions of one seat's view. It keeps nothing, so a restart loses nothing."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum

from msgspec import Struct

from moonmoot.engine.chance import Chance
from moonmoot.engine.facts import Fact
from moonmoot.engine.prompts import Answer
from moonmoot.engine.view import View


class TurnPriority(IntEnum):
    """What a seat would do next. Of the bots that would speak, the keenest goes first.

    It follows from the prompt and from what was said in public, so that a bot's timing tells nothing.
    """

    NONE = 0
    FINISH = 1
    """It has said its piece, and would end the talk or cast an open vote."""
    OPINION = 2
    INTRODUCE = 3
    REPLY = 4
    CONTINUE = 5
    """It is in the middle of its story."""
    MOVE = 6
    """A pick or a secret vote, which waits for nobody's turn."""


class Belief(Struct, frozen=True):
    """What a bot made of the game."""

    seat: str
    day: int
    facts: tuple[Fact, ...]
    suspicion: dict[str, int]
    """For each player, the chance in a hundred that they are a wolf."""


@dataclass(frozen=True)
class Policy:
    priority: Callable[[View], TurnPriority]
    """Cheap enough to ask of every bot after every move."""
    answer: Callable[[View, Chance], Answer]
    """Asked only of a seat that has a priority. Playing the answer must bring it nearer to having none."""
    belief: Callable[[View], Belief | None]
