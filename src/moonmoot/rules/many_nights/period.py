"""A phase of a game of many nights."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Generic, Literal, NamedTuple, TypeVar

from msgspec import Struct

from moonmoot.engine.facts import Fact
from moonmoot.engine.game import Game
from moonmoot.engine.prompts import Answer, Choice

if TYPE_CHECKING:
    from moonmoot.rules.many_nights.ruleset import ManyNights


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    """The options that the shared phases read. Each game gives them its own limits and defaults."""

    night_seconds: int
    stalemate: int
    resolve: Literal["auto", "host"]
    """With `host`, a moderator reviews each night before dawn, if the game has one."""


SettingsT = TypeVar("SettingsT", bound=Settings)


class Question(NamedTuple):
    task: Fact
    choices: tuple[Choice, ...]
    changeable: bool = True


class Talk(NamedTuple):
    hears: tuple[str, ...] = ()
    speaks: tuple[str, ...] = ()
    unnamed: tuple[str, ...] = ()


class Period(ABC, Generic[SettingsT]):
    name: str

    def __init__(self, rules: "ManyNights[SettingsT]") -> None:
        self.rules = rules

    @abstractmethod
    def open(self, game: Game) -> None:
        """Open the phase. Its questions are asked afterwards."""

    @abstractmethod
    def close(self, game: Game) -> None: ...

    def question(self, game: Game, seat: str) -> Question | None:
        """What a player, living or dead, is asked as things stand."""
        return None

    def answered(self, game: Game, seat: str, answer: Answer) -> None:
        return

    def moderator_question(self, game: Game) -> Question:
        """What a moderator is asked, beside the tools that they always have."""
        return Question(("moderate",), ())

    def moderator_answered(self, game: Game, answer: Answer) -> None:
        return

    def why_not(self, game: Game, seat: str, answer: Answer) -> Fact | None:
        return None

    def complete(self, game: Game) -> bool:
        return False

    def left(self, game: Game, seat: str) -> None:
        """Somebody has left or been removed, and is no longer awaited."""
        return

    def recount(self, game: Game) -> None:
        """Bring the phase's marks up to date: it has just opened, or somebody has been removed."""
        return
