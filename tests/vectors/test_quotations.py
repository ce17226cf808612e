"""The client writes quotations, and the server reads them. Both run the cases in `quotations.json`."""

import json
from pathlib import Path

import pytest

from moonmoot.text.markup import as_html, plain_text
from moonmoot.text.votes import find_vote

CASES = json.loads(Path(__file__).with_name("quotations.json").read_text("utf-8"))["cases"]
NAMES = {"s1": "Di", "s2": "Ed", "s3": "Flo"}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_a_quotation_is_read_as_quoted_and_ends_where_it_should(case):
    assert as_html(case["post"]) == case["html"]
    quotations = case["quotation"] * 10
    assert plain_text(quotations + "My words", quotes=False) == "My words"
    assert as_html(quotations + "My words").endswith("</blockquote>\n<p>My words</p>\n")
    assert find_vote(quotations, NAMES) is None
    assert find_vote(quotations + "Vote: Flo", NAMES) == find_vote("Vote: Flo", NAMES)
