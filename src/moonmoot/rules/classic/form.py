"""What an editor may offer for a role of the host's own."""

from typing import get_args

from moonmoot.engine.guide import RoleForm
from moonmoot.rules.classic import options
from moonmoot.rules.classic.icons import ICONS
from moonmoot.rules.setup import LONGEST_NAME

ONLY_FOR = {"goal": "neutral", "recruit": "wolves", "strong": "kill"}

ROLE_FORM = RoleForm(
    teams=get_args(options.Team),
    abilities=get_args(options.Does),
    nights=get_args(options.Nights),
    appearances=get_args(options.Appearance),
    goals=get_args(options.Goal),
    icons=ICONS,
    only_for=ONLY_FOR,
    most_abilities=options.MOST_ABILITIES,
    most_variants=options.MOST_VARIANTS,
    longest_name=LONGEST_NAME,
    longest_flavour=options.LONGEST_FLAVOUR,
)
