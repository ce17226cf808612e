"""What the layout of the source promises, beyond the layers that `lint-imports` checks."""

import ast
import re
from collections import Counter
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import grimp
import pytest

import moonmoot
from moonmoot.rules import RULE_SETS

SOURCE = Path(moonmoot.__file__).parent
MODULES = {file.relative_to(SOURCE).as_posix(): file.read_text("utf-8") for file in SOURCE.rglob("*.py")}
DEFINITIONS = re.compile(
    r"rules/classic/(roles|presets|ruleset|options)"
    r"|rules/(town/|manor/|one_night/(roles/|presets|quick_night|single_night)|many_nights/roles/shared)"
    r"|bots/one_night/hints"
)
"""The modules that define a game or a role. All the others are shared."""
IDS = {*RULE_SETS, *(role.id for rules in RULE_SETS.values() for role in rules.guide.roles)}
SPELT_LIKE_AN_ID = {
    ("rules/many_nights/role_list.py", "classic"),
    ("rules/one_night/shapes.py", "neighbour"),
    ("rules/many_nights/players.py", "town"),
    ("rules/many_nights/facts.py", "town"),
    ("rules/one_night/traits.py", "tanner"),
    ("rules/one_night/facts.py", "tanner"),
}
"""A preset, a field and two teams."""


def special_cases(code):
    """The ids of games and roles in this code, and its reads of the flag that once stood for one game."""
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and node.value in IDS:
            yield node.value
        elif isinstance(node, ast.Attribute) and node.attr == "by_post":
            yield node.attr


def test_no_shared_code_names_a_game_or_a_role():
    shared = {name: code for name, code in MODULES.items() if not DEFINITIONS.match(name)}
    found = {(name, word) for name, code in shared.items() for word in special_cases(code)}
    assert found == SPELT_LIKE_AN_ID


@pytest.mark.parametrize("code", ['view.rules == "manor"', 'role in ("seer", "x")', "guide.by_post"])
def test_a_special_case_would_be_found(code):
    assert list(special_cases(code))


def test_no_two_classes_share_a_name():
    """The exception is `moonmoot.api.Game`, whose name is public."""
    trees = (ast.parse(code) for name, code in MODULES.items() if name != "api.py")
    names = Counter(node.name for tree in trees for node in ast.walk(tree) if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []


def test_no_modules_import_each_other_in_a_circle():
    """Imports inside functions and under `TYPE_CHECKING` count too."""
    graph = grimp.build_graph("moonmoot", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    TopologicalSorter(imports).prepare()
    imports["moonmoot.engine.facts"].add("moonmoot.rules")
    with pytest.raises(CycleError):
        TopologicalSorter(imports).prepare()
