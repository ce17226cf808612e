import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from moonmoot.engine.facts import Refusal
from moonmoot.text.catalogue import LANGUAGES, messages
from moonmoot.text.names import LONGEST_NAME, admit_name, fold

FAMILY = "👩‍👩‍👧"


def refusal(typed, taken=()):
    with pytest.raises(Refusal) as caught:
        admit_name(typed, taken)
    return caught.value.reason


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Ann", "aNN"),
        ("Zoë", "zoe"),
        ("Zoe\u0308", "Zoë"),
        ("Mary-Jane", " mary  jane "),
        ("Mary–Jane", "mary\u00a0jane"),
        ("Straße", "STRASSE"),
        ("Søren", "soren"),
        ("Łukasz", "lukasz"),
        ("İpek", "ıpek"),
        ("Νίκος", "ΝΙΚΟΣ"),
        ("Пётр", "петр"),
        ("Nguyễn", "nguyen"),
        ("Ａｎｎ", "Ann"),
        ("A\u200bnn", "Ann"),
        ("O’Neil", "o'neil"),
        ("❤️", "❤"),
    ],
)
def test_spellings_of_one_name_match(one, other):
    assert fold(one) == fold(other)
    assert refusal(other, [one]) == ("name-taken", one)


@pytest.mark.parametrize(
    ("one", "other"), [("Ann", "Anne"), ("かき", "がき"), ("कम", "कुम"), ("🐺", "🦊"), ("李明", "李朋")]
)
def test_different_names_can_sit_together(one, other):
    assert admit_name(other, [one]) == other


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("  Mary \t Jane\n", "Mary Jane"),
        ("Zoe\u0308", "Zoë"),
        ("\x1b[31mRed", "[31mRed"),
        ("\u202eAnn", "Ann"),
        ("<b>Bo</b>", "<b>Bo</b>"),
        (FAMILY, FAMILY),
    ],
)
def test_a_name_is_tidied_and_otherwise_kept(typed, shown):
    assert admit_name(typed, []) == shown


@pytest.mark.parametrize("typed", ["", "   ", "--", "\u200b", "\u3164", "\u2800", "\x00"])
def test_a_name_that_shows_nothing_is_refused(typed):
    assert refusal(typed) == ("name-empty",)


@pytest.mark.parametrize("typed", ["no-one", "No One", "centre-1", "Center 4"])
def test_the_games_own_words_are_refused(typed):
    assert refusal(typed) == ("name-reserved", typed)


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_language_has_a_place_that_a_player_could_be_named_after(language):
    entries = messages(("common", "one-night", "many-nights", "forum", "manor"), language)
    for place in ("no-one", "centre-1"):
        assert refusal(entries[f"places.{place}"])[0] == "name-reserved"


def test_length_is_counted_as_a_reader_would():
    assert admit_name(FAMILY * LONGEST_NAME, []) == FAMILY * LONGEST_NAME
    assert refusal("a" * (LONGEST_NAME + 1))[0] == "name-too-long"
    assert refusal("a" + "\u0301" * 500)[0] == "name-too-long"


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text(max_size=12))
def test_an_admitted_name_is_printable_and_taken(typed):
    try:
        name = admit_name(typed, [])
    except Refusal:
        return
    assert not any(ord(letter) < 32 or 127 <= ord(letter) < 160 for letter in name)
    assert refusal(typed, [name]) == ("name-taken", name)


@pytest.mark.parametrize("marks", ["\u0301\u0316", "\u0301\uff9e"])
def test_only_the_foot_of_a_pile_of_marks_is_read(marks):
    assert fold(f"क{marks * 4000}ख") == fold(f"क{marks * 15}ख") != fold("कख")
