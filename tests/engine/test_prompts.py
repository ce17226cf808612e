import pytest

from moonmoot.engine.facts import Refusal
from moonmoot.engine.prompts import Answer, Choice, Prompt, one_of

ONE, TWO = one_of("look", ("a", "b")), Choice("look", ("x", "y", "z"), 2, 2)
SEND = Choice("send", ("a", "b"), 1, 1, then=("a", "c"))
REST = Choice("rest")
PROMPT = Prompt(1, ("task",), (ONE, TWO, SEND, REST))


def answer(words):
    action, *targets = words.split()
    return Answer(action, tuple(targets))


@pytest.mark.parametrize(
    ("words", "choice"),
    [("look a", ONE), ("look z x", TWO), ("send b c", SEND), ("send a a", SEND), ("rest", REST)],
)
def test_an_answer_finds_the_choice_that_it_fits(words, choice):
    assert PROMPT.accept(answer(words)) == choice


@pytest.mark.parametrize(
    "words",
    [
        "look",
        "look x",
        "look a b",
        "look a x",
        "look x x",
        "look x y z",
        "send",
        "send a",
        "send a b",
        "rest a",
    ],
)
def test_targets_that_fit_no_choice_are_refused(words):
    with pytest.raises(Refusal, match="illegal-pick"):
        PROMPT.accept(answer(words))


def test_an_action_that_is_not_on_offer_is_refused():
    with pytest.raises(Refusal, match="not-offered"):
        PROMPT.accept(answer("rob a"))
