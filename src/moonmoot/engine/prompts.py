"""Questions put to a player, and the one validator for every answer."""

from msgspec import Struct

from moonmoot.engine.facts import Fact, Refusal


class Choice(Struct, frozen=True):
    """One action on offer: pick `min` to `max` different `options`, and last one of `then`, if it has any."""

    action: str
    options: tuple[str, ...] = ()
    min: int = 0
    max: int = 0
    then: tuple[str, ...] = ()
    cover: bool = False
    """The targets mean nothing: they are picked so that every player is seen to pick."""
    aside: bool = False
    """Done beside the question. It neither answers the prompt nor replaces the standing answer."""

    def fits(self, targets: tuple[str, ...]) -> bool:
        if self.then:
            if not targets or targets[-1] not in self.then:
                return False
            targets = targets[:-1]
        different = set(targets)
        return self.min <= len(different) == len(targets) <= self.max and different.issubset(self.options)


def one_of(action: str, options: tuple[str, ...]) -> Choice:
    return Choice(action, options, 1, 1)


class Answer(Struct, frozen=True):
    action: str
    targets: tuple[str, ...] = ()


class Prompt(Struct, frozen=True):
    id: int
    """Counted for each player, so that it says nothing of what others were asked."""
    task: Fact
    choices: tuple[Choice, ...]
    changeable: bool = False

    def accept(self, answer: Answer) -> Choice:
        """The choice that this answer makes, or a refusal."""
        offered = [choice for choice in self.choices if choice.action == answer.action]
        if not offered:
            raise Refusal("not-offered")
        for choice in offered:
            if choice.fits(answer.targets):
                return choice
        raise Refusal("illegal-pick")
