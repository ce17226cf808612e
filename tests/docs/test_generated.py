"""The generated files say what the source says."""

from collections import Counter

from tools.declarations import COMMON, families
from tools.generate import generated_files


def test_no_generated_file_is_stale():
    stale = [path.name for path, text in generated_files().items() if path.read_text("utf-8") != text]
    assert not stale, "Run scripts/generate"


def test_no_two_marks_share_a_name_within_a_family_or_with_a_common_one():
    common = families()[COMMON].marks
    for name, family in families().items():
        marks = common if name == COMMON else common + family.marks
        assert [it for it, count in Counter(mark.name for mark in marks).items() if count > 1] == []
