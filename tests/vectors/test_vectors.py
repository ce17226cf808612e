"""The fold and the templates exist in Python and in the client. Both run the cases in this folder."""

import json
from pathlib import Path

import msgspec
import pytest

from moonmoot.engine.events import Event
from moonmoot.engine.view import View
from moonmoot.text.catalogue import Catalogue

FOLD, TEMPLATES = (
    json.loads(Path(__file__).with_name(name).read_text("utf-8")) for name in ("fold.json", "templates.json")
)


@pytest.mark.parametrize("case", FOLD["cases"], ids=lambda case: case["name"])
def test_events_fold_into_a_view_one_by_one_or_all_at_once(case):
    events = msgspec.convert(case["events"], list[Event])
    one_by_one, at_once = View(seat=FOLD["blank"]["seat"]), View(seat=FOLD["blank"]["seat"])
    for event in events:
        one_by_one.apply(event)
    at_once.apply_all(events)
    for view in (one_by_one, at_once):
        assert json.loads(msgspec.json.encode(view)) == FOLD["blank"] | case["changes"]


@pytest.mark.parametrize("case", TEMPLATES["cases"], ids=lambda case: case["name"])
def test_a_template_is_filled(case):
    catalogue = Catalogue(names=TEMPLATES["names"])
    catalogue.entries, catalogue.language = TEMPLATES["entries"], case["language"]
    table, kind = case["key"].split(".")
    assert catalogue.say((kind, *case["values"]), table) == case["text"]
