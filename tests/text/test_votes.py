import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from moonmoot.text.votes import MOST_TRIES, TypedVote, find_vote
from tests.text.score_votes import SAMPLES, outcomes

NAMES = {
    "s1": "Marigold",
    "s2": "otter200x",
    "s3": "Sam Brightwell",
    "s4": "old badger",
    "s5": "Samira",
    "s6": "Zoë 🐺",
    "s7": "Mr. Green",
    "s8": "Kill Bill",
}


@pytest.mark.parametrize(
    ("post", "target"),
    [
        ("Vote Marigold", "s1"),
        ("vote: marigold.", "s1"),
        ("**Vote: Marigold**", "s1"),
        ("**Vote:** Marigold", "s1"),
        ("Vote: **Marigold**", "s1"),
        ("[b]Vote: Marigold[/b]", "s1"),
        ("[b][color=red]Vote: Marigold[/color][/b]", "s1"),
        ("##Vote Marigold", "s1"),
        ("[v]Marigold[/v]", "s1"),
        ("/vote Marigold", "s1"),
        ("Vote @Marigold", "s1"),
        ("vote lynch Marigold", "s1"),
        ("vote for Marigold", "s1"),
        ("Vote: otter", "s2"),
        ("Vote: Ottr200x", "s2"),
        ("Vote: badger", "s4"),
        ("Vote: Sam Brightwell's slot", "s3"),
        ("Vote: Sam", "s3"),
        ("vote zoe", "s6"),
        ("Vote: Zoë 🐺", "s6"),
        ("Vote: mr. green", "s7"),
        ("vote Kill Bill", "s8"),
        ("Unvote Marigold, Vote otter200x", "s2"),
        ("Too quiet by half, so **vote: Marigold** until she speaks.", "s1"),
        ("I have read it all.\r\n\r\nVote Marigold\r\n", "s1"),
        ("> Vote: Marigold\n\nNo. Vote: badger", "s4"),
        ("Vote: No Kill", "no-one"),
        ("Vote: no one", "no-one"),
        ("Vote: sleep", "no-one"),
        ("Voto: Marigold", "s1"),
        ("**Voto:** Marigold", "s1"),
        ("**Stimme**: Marigold", "s1"),
        ("Voto: nadie", "no-one"),
        ("Gut. Stimme: Marigold", "s1"),
        ("Voto: nadie. Voto: Marigold", "s1"),
        ("Unvote, Voto: Marigold", "s1"),
        ("pues **Voto**: Marigold", "s1"),
        ("Stimme: niemand", "no-one"),
    ],
)
def test_a_vote(post, target):
    assert find_vote(post, NAMES).fact() == ("typed-vote", target)


@pytest.mark.parametrize(
    "post",
    ["Unvote", "##Unvote", "[unvote][/unvote]", "Vote: unvote", "Retract", "Unvote. I need to reread."],
)
def test_a_withdrawal(post):
    assert find_vote(post, NAMES).fact() == ("typed-unvote",)


@pytest.mark.parametrize(
    ("post", "meant"), [("Vote: Ottr", ("s2",)), ("Vote: Sa", ("s3", "s5")), ("Vote: Quentin", ())]
)
def test_an_unclear_vote_says_who_may_have_been_meant(post, meant):
    assert find_vote(post, NAMES).fact() == ("typed-unclear", *meant)


@pytest.mark.parametrize(
    "post",
    [
        "> Vote: Marigold",
        "[quote=otter]Vote: Marigold[/quote]",
        "`Vote: Marigold`",
        "~~Vote: Marigold~~",
        "Vote count?",
        "Vote Marigold?",
        "Do not vote Marigold",
        "Do **not** vote Marigold",
        "If he flips town, vote Marigold tomorrow",
        "vote with me for now",
        "I might vote Marigold later",
        "Retract that claim at once",
        "Voters beware",
        "Stimme Marigold zu",
        "Voto Marigold si nadie habla",
    ],
)
def test_not_a_vote(post):
    assert find_vote(post, NAMES) is None


PIECES = [
    "vote",
    "unvote",
    ":",
    " ",
    "\n",
    "**",
    "[b]",
    "[v]",
    "[quote]",
    "`",
    ">",
    "##",
    ",",
    "Sam",
    "🐺",
    "\0",
]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=30).map("".join))
def test_any_text_gives_no_vote_or_one_about_these_players(post):
    found = find_vote(post, NAMES)
    assert found is None or set(found.places) <= {*NAMES, "no-one"}


def test_only_so_many_would_be_votes_are_tried_and_then_the_poster_is_asked():
    assert find_vote("vote Marigold" + "\nvote wisely" * (MOST_TRIES - 1), NAMES).fact() == (
        "typed-vote",
        "s1",
    )
    assert find_vote("vote Marigold" + "\nvote wisely" * MOST_TRIES, NAMES).fact() == ("typed-unclear",)


@pytest.mark.parametrize(
    ("typed", "fact"),
    [
        (TypedVote("vote", ("s1",)), ("typed-vote", "s1")),
        (TypedVote("unvote"), ("typed-unvote",)),
        (TypedVote("unclear"), ("typed-unclear",)),
        (TypedVote("unclear", ("s1", "s2")), ("typed-unclear", "s1", "s2")),
    ],
)
def test_a_typed_vote_gives_the_fact_that_reports_it(typed, fact):
    assert typed.fact() == fact


@pytest.mark.parametrize("file", SAMPLES, ids=lambda file: file.stem)
def test_every_sample_post_gets_an_accepted_outcome(file):
    assert [(post, outcome) for post, accepted, outcome in outcomes(file) if outcome not in accepted] == []


@pytest.mark.parametrize(
    "post",
    [
        "> I am town\nVote: Marigold",
        "||Vote: Marigold||",
        "[Vote: Marigold](https://example.org)",
        "Vote: Marigold[/quote]\nWhy?",
        "otter wrote:\nVote: Marigold",
        "[" * 900 + "\nVote: Marigold",
    ],
    ids=["runs on", "spoiler", "link", "broken quotation", "report", "too many marks"],
)
def test_a_vote_that_may_not_be_the_posters_own_is_asked_about(post):
    assert find_vote(post, NAMES).fact() == ("typed-unsure", "s1")


@pytest.mark.parametrize(
    ("post", "exact"),
    [
        ("Vote: Marigold", True),
        ("She slipped.\n**Unvote, Vote: marigold.**", True),
        ("[v]Marigold[/v]", True),
        ("Vote: Mari", False),
        ("Vote Marigold", False),
        ("Vote: Marigold because she slipped", False),
    ],
)
def test_the_exact_form_is_a_whole_name_alone_on_its_line(post, exact):
    vote = find_vote(post, NAMES)
    assert (vote.fact(), vote.exact) == (("typed-vote", "s1"), exact)
