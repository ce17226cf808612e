"""What is wrong with a set-up whose keys could all be read."""

from collections.abc import Iterator, Sequence

from moonmoot.engine.facts import Fact
from moonmoot.engine.guide import Fault
from moonmoot.rules.classic.options import ClassicOptions


def set_up_faults(options: ClassicOptions, players: int | None) -> Iterator[Fault]:
    if options.secret_votes and options.majority_ends_day:
        yield Fault(("secret_votes",), ("secret-majority",))
    if options.variants is not None and options.deck is not None:
        yield Fault(("variants",), ("deck-and-variants",))


def set_up_warnings(options: ClassicOptions, possible: Sequence[str]) -> Iterator[Fact]:
    """What the lobby should say of a set-up in which these roles may be dealt."""
    for role in possible:
        spec = options.roles.get(role)
        if spec and spec.team == "solo" and not any(it.does == "kill" for it in spec.abilities):
            yield ("solo-cannot-kill", role)
