"""Any prompt as buttons and menus, and the presses that build up an answer to it."""

from dataclasses import dataclass
from typing import NamedTuple

from moonmoot.discord.messages import (
    MOST_IN_ROW,
    MOST_OPTIONS,
    MOST_ROWS,
    Button,
    Menu,
    Message,
    Row,
    Style,
    batched,
    clipped,
    handle,
    lines,
    paragraphs,
)
from moonmoot.discord.words import Words, own, plain
from moonmoot.engine.prompts import Answer, Choice, Prompt
from moonmoot.engine.view import View
from moonmoot.rules import aids_for
from moonmoot.rules.claims import is_claim
from moonmoot.rules.many_nights.marks import ORDER, PREVIEW

ANY_CHOICE = -1
"""In a handle: the menu's value is the number of a choice."""
NOTHING = "none"
"""In a handle: the choice is made with no option picked."""


class Pick(NamedTuple):
    """An answer in the making: one of a prompt's choices, and what has been picked for it so far."""

    number: int
    choice: Choice
    picked: tuple[int, ...] = ()
    """Positions in the choice's `options`, which those of its `then` follow."""

    @property
    def targets(self) -> tuple[str, ...]:
        return tuple((self.choice.options + self.choice.then)[position] for position in self.picked)

    @property
    def wants_options(self) -> bool:
        return len(self.picked) < self.choice.min or bool(self.choice.max and not self.picked)

    @property
    def wants_more(self) -> bool:
        has_then = any(position >= len(self.choice.options) for position in self.picked)
        return self.wants_options or bool(self.choice.then and not has_then)


@dataclass
class Question:
    tag: str
    game: int
    view: View
    prompt: Prompt

    def __post_init__(self) -> None:
        self.words = Words(self.view)
        self.answer = self.view.answers.get(self.view.seat or "")

    def message(self) -> Message:
        words = self.words
        task = lines(words.heading(self.view)[0], words.say(self.prompt.task, "tasks"))
        text = paragraphs(lines(task, words.deadline(self.view)), self.standing(), self._shared())
        return Message(text, self._rows())

    def standing(self) -> str:
        return own("prompt.standing", self.describe(self.answer)) if self.answer else ""

    def describe(self, answer: Answer) -> str:
        choice = next((it for it in self.prompt.choices if it.action == answer.action), Choice(""))
        names = [
            self.words.name(choice.table if target in choice.options else "who", target)
            for target in answer.targets
        ]
        action = plain(self.words.action(answer.action))
        form = "prompt.trailing-off" if action.endswith("…") else "prompt.with-targets"
        return own(form, action, self.words.catalogue.join(names)) if names else action

    def next_step(self, pick: Pick) -> Message:
        """For an answer that takes more than one press."""
        rows = self._menus(pick) if pick.wants_more else [(self._button(pick),)]
        back = Button(own("buttons.back"), handle("move", self.tag))
        nobody = Button(own("buttons.nobody"), self._handle("pick", pick, NOTHING))
        buttons = (nobody, back) if pick.wants_options and not pick.choice.min else (back,)
        so_far = self.describe(Answer(pick.choice.action, pick.targets))
        return Message(own("prompt.so-far", so_far), (*rows, buttons))

    def _shared(self) -> str:
        """What others have decided that this seat may see: a pack's orders, or a moderator's preview."""
        view, words = self.view, self.words
        orders = [
            own("prompt.order", words.who(seat), self.describe(Answer(order[0], order[1:])))
            for seat, order in view.all(ORDER).items()
            if seat != view.seat
        ]
        preview = [own("item", words.say(fact)) for fact in view.all(PREVIEW).values()]
        message = aids_for(view.rules).shared_draft(view)
        return lines(*(preview or orders), message and own("prompt.message", plain(message)))

    def _rows(self) -> tuple[Row, ...]:
        """Menus are laid out ready if they fit. Otherwise each waits behind a button."""
        settled = self.answer and not self.prompt.changeable
        picks = [
            Pick(n, choice) for n, choice in enumerate(self.prompt.choices) if choice.aside or not settled
        ]
        # A choice with only one way to make it needs no menu.
        picks = [
            it._replace(picked=(0,)) if len(it.choice.options) == it.choice.min == 1 else it for it in picks
        ]
        claims = {
            str(it.number): self.words.action(it.choice.action) for it in picks if is_claim(it.choice.action)
        }
        picks = [pick for pick in picks if str(pick.number) not in claims]
        any_choice = self._handle("pick", Pick(ANY_CHOICE, Choice("")), 0)
        saying: list[Row] = [(Menu(own("prompt.claim"), any_choice, claims),)] if claims else []
        laid_out = [pick for pick in picks if pick.wants_options and not pick.choice.aside]
        menus = [row for pick in laid_out for row in self._menus(pick)]
        buttons = batched([self._button(pick) for pick in picks if pick not in laid_out], MOST_IN_ROW)
        if len(menus) + len(buttons) + len(saying) > MOST_ROWS:
            menus, buttons = [], batched([self._button(pick) for pick in picks], MOST_IN_ROW)
        return (*menus, *buttons, *saying)

    def _button(self, pick: Pick) -> Button:
        choice, label = pick.choice, self.words.action(pick.choice.action)
        if choice.text and not pick.wants_more:
            return Button(label, self._handle("write", pick, choice.text), "primary")
        if pick.picked:
            label = own("prompt.with-targets", label, self.words.label(choice.table, pick.targets[0]))
        chosen = self.answer == Answer(choice.action, pick.targets)
        style: Style = "success" if chosen else "primary" if len(self.prompt.choices) == 1 else "secondary"
        return Button(label, self._handle("pick", pick, 0), style)

    def _menus(self, pick: Pick) -> list[Row]:
        choice, words = pick.choice, self.words
        if pick.wants_options:
            offered = [(at, words.label(choice.table, it)) for at, it in enumerate(choice.options)]
            fewest, most = max(1, choice.min - len(pick.picked)), choice.max - len(pick.picked)
        else:
            offered = [(at, words.label("who", it)) for at, it in enumerate(choice.then, len(choice.options))]
            fewest = most = 1
        offered = [(at, label) for at, label in offered if at not in pick.picked]
        menus = -(-len(offered) // MOST_OPTIONS)
        if menus > 1:  # in order of name and in even shares, so that it is plain which menu to open
            offered.sort(key=lambda option: option[1].casefold())
            fewest = 1
        rows: list[Row] = []
        for number, share in enumerate(batched(offered, -(-len(offered) // menus))):
            label = words.action(choice.action) if pick.wants_options else own("prompt.then")
            if most > 1:
                label = own("prompt.several" if fewest < most else "prompt.exactly", label, fewest, most)
            if menus > 1 or sum(other.action == choice.action for other in self.prompt.choices) > 1:
                label = own("prompt.range", label, clipped(share[0][1], 24), clipped(share[-1][1], 24))
            options = {str(at): name for at, name in share}
            rows.append(
                (Menu(label, self._handle("pick", pick, number), options, fewest, min(most, len(share))),)
            )
        return rows

    def _handle(self, verb: str, pick: Pick, last: int | str) -> str:
        picked = ".".join(map(str, pick.picked))
        return handle(verb, self.tag, self.game, self.view.seat, self.prompt.id, pick.number, picked, last)


def question(tag: str, game: int, view: View) -> Question | None:
    prompt = view.prompts.get(view.seat or "")
    return Question(tag, game, view, prompt) if prompt else None
