from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from moonmoot.engine.facts import Refusal
from moonmoot.text.catalogue import LANGUAGES, messages
from moonmoot.text.look_alikes import look_alike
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


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Anna", "\u0410nna"),
        ("Anna", "\u0430nna"),
        ("Anna", "\u0391NN\u0391"),
        ("Bill", "BiII"),
        ("Bill", "biII"),
        ("Bill", "Bi1|"),
        ("Bill", "Bi\u200bI I"),
        ("Ian", "lan"),
        ("Bo", "B0"),
        ("Tom", "Torn"),
        ("Mia", "\u041cia"),
        ("Zoë", "Z\u043e\u0451"),
        ("Capa", "\u0421\u0430\u0440\u0430"),
        ("Dave", "\u13a0ave"),
        ("Leo", "\u13deeo"),
        ("Paul", "Pau\u05d5"),
        ("O'Neil", "O\u02bcNeil"),
        ("エリ", "工リ"),
    ],
)
def test_names_that_look_alike(one, other):
    assert look_alike(one, other)
    assert look_alike(other, one)


ORDINARY = """
Ian Jan Lan Ivan Lana Iana Ina Lina Isa Lisa Ida Lida Ira Lira Ilse Lise Ila Lia Lila Ali Al Eli Elli
Ella Emma Ema Anna Ana Anne Hanna Bill Bili Billy Will Wil Lily Lili Lilli Jill Gil Neil Nell Nils Niel
Olli Oli Ole Cleo Deo Clara Dara Clint Dint Mia Nia Ria Tim Tin Tom Ton Sam San Kim Kin Bo Bob Rob Jo
Joe Li Lu Liu Yu Wu Vu Xu José Jesús Jürgen Björn Darya Daria Vera Nina Sasha Дарья Вера Нина Саша Маша
Миша Паша Даша Анна Инна Иван Илья Оля Юля Ира Юра Рома Тома Тима Дима Νίκος Άννα Ελένη Μαρία Ηλίας محمد
أحمد علي عمر ليلى سارة نور דוד דן רן רון שרה נועה
李明 王伟 王芳 太郎 一郎 さくら ゆき ユキ 민수 민서 지민 지수 राम रमा सीता गीता สมชาย
สมศรี 🐺 🦊
"""


def test_ordinary_names_and_those_that_only_sound_alike_do_not_look_alike():
    names = {*ORDINARY.split(), *messages(("common",))["bots.names"].split()}
    assert [pair for pair in combinations(sorted(names), 2) if look_alike(*pair)] == []
