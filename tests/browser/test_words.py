"""The client and the catalogue agree."""

import json
import re
import subprocess
from contextlib import suppress

import pytest

from moonmoot.rules import RULE_SETS
from moonmoot.text.catalogue import Catalogue
from tests.browser.device import CLIENT

NAMES = {"s1": "Ann", "s2": "{0}", "s3": "$& 🦊"}
FIELD = re.compile(r"\{(\d+)(?::([a-z-]+)(\*)?)?\}")


def facts_for(catalogue):
    """Every numbered template, with values that reach each of its plural forms."""
    for key, template in catalogue.entries.items():
        table, _, kind = key.removesuffix(".other").partition(".")
        if table == "ui" or key.endswith((".zero", ".one")) or not FIELD.search(template):
            continue
        stem = f"{table}.{kind}"
        forms = "".join(catalogue.entries.get(stem + form, "") for form in ("", ".zero", ".one", ".other"))
        fields = {int(index): (names, star) for index, names, star in sorted(FIELD.findall(forms))}
        for count in range(4):
            values = []
            for index in range(max(fields) + 1):
                names, star = fields.get(index, ("", ""))
                values += examples(catalogue, names)[: count if star else 1] if names else [str(count)]
            yield table, (kind, *values)


def examples(catalogue, table):
    if table == "who":
        return list(NAMES)
    return [key.split(".")[1] for key in catalogue.entries if re.fullmatch(rf"{table}\.[^.]+\.name", key)]


@pytest.mark.parametrize("game", RULE_SETS)
def test_the_client_fills_templates_as_the_server_does(venue, game):
    catalogue = Catalogue(RULE_SETS[game].texts, NAMES)
    said = {}
    for table, fact in facts_for(catalogue):
        # Some common words name things that only other games have.
        with suppress(KeyError, IndexError):
            said[f"{table}.{fact[0]}", fact[1:]] = catalogue.say(fact, table)
    assert len(said) > 100

    esbuild = CLIENT / "node_modules/.bin/esbuild"
    bundle = [esbuild, CLIENT / "src/text/template.ts", "--bundle", "--global-name=template"]
    page = venue.device().page
    page.add_script_tag(content=subprocess.run(bundle, check=True, capture_output=True, text=True).stdout)
    filled = page.evaluate(
        """(json) => {
            const [entries, names, facts] = JSON.parse(json);
            const catalogue = new template.Catalogue(entries, names);
            return facts.map(([key, values]) => catalogue.fill(key, values).map(({ text }) => text).join(""));
        }""",
        json.dumps([catalogue.entries, NAMES, list(said)]),
    )
    assert filled == list(said.values())
