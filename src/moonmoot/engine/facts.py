"""Facts are what the product says, before the catalogue turns them into sentences.

Each kind of fact is declared as a `FactKind`, whose fields are a `NamedTuple`. On the wire and in the store a
fact is still a flat list of strings.
"""

import typing
from collections.abc import Callable, Sequence
from types import NoneType
from typing import Annotated, Any, Generic, Literal, NamedTuple, ParamSpec, TypeAlias, TypeVar

Fact: TypeAlias = tuple[str, ...]
"""A kind, then its values: `("card", "s2", "seer")`."""

Use: TypeAlias = Literal["told", "result", "announced", "claim", "story", "cue", "task", "lobby"]
"""Where a fact appears: told to one seat, announced, only in the ending, as a phase's cue, or as a task.

A `result` is told at dawn, and the story repeats it as `learned-<kind>`, with the learner as its first value.
A `claim` is announced as `<kind>.<wording>`, and is named after the action that makes it.
A `lobby` fact is a warning or a note in the plan of a game.
"""

# A field's annotation names the table of the catalogue that has words for its values.
Who: TypeAlias = Annotated[str, "who"]
Whom: TypeAlias = Annotated[Sequence[str], "who"]
RoleId: TypeAlias = Annotated[str, "roles"]
TeamId: TypeAlias = Annotated[str, "teams"]

P = ParamSpec("P")
FieldsT = TypeVar("FieldsT", bound=tuple[Any, ...])


class FactField(NamedTuple):
    name: str
    type: Literal["text", "number", "list", "optional"]
    """Only the last field can be a list or optional."""
    table: str | None


class FactKind(Generic[P, FieldsT]):
    """Call it with its fields to make a fact."""

    def __init__(self, name: str, shape: Callable[P, FieldsT], use: Use) -> None:
        self.name, self.shape, self.use = name, shape, use
        self.fields = tuple(_field(*annotated) for annotated in shape.__annotations__.items())
        self._only_text = all(field.type == "text" for field in self.fields)

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> Fact:
        values: tuple[Any, ...] = self.shape(*args, **kwargs) if kwargs else args
        if self._only_text:
            return (self.name, *values)
        *first, last = values
        rest = () if last is None else (str(last),) if isinstance(last, (str, int)) else last
        return (self.name, *map(str, first), *rest)

    def read(self, fact: Fact) -> FieldsT:
        """The fields of a fact of this kind."""
        values: list[Any] = []
        for index, field in enumerate(self.fields, 1):
            value = fact[index:] if field.type == "list" else fact[index] if index < len(fact) else None
            values.append(int(fact[index]) if field.type == "number" else value)
        shape: Callable[..., FieldsT] = self.shape
        return shape(*values)


def _field(name: str, hint: Any) -> FactField:
    if NoneType in typing.get_args(hint):
        return _field(name, typing.get_args(hint)[0])._replace(type="optional")
    plain, table = typing.get_args(hint) if hasattr(hint, "__metadata__") else (hint, None)
    return FactField(name, "text" if plain is str else "number" if plain is int else "list", table)


def as_learned(learner: str, result: Fact) -> Fact:
    """A night's result as the story tells it."""
    return (f"learned-{result[0]}", learner, *result[1:])


class NoFields(NamedTuple):
    pass


class OnePlayer(NamedTuple):
    player: Who


class Players(NamedTuple):
    players: Whom


class Number(NamedTuple):
    number: int


class PlayerRole(NamedTuple):
    player: Who
    role: RoleId


class Refusal(Exception):
    """An input that is not allowed. It changes nothing, and its sender is told the reason."""

    def __init__(self, kind: str, *values: str) -> None:
        super().__init__(kind, *values)
        self.reason: Fact = (kind, *values)
