"""Which of the client's screens and sheets the tours have stopped at.

The bundle keeps no names, so a component is known by the catalogue keys that its function holds.
"""

import re
from functools import cache
from pathlib import Path

SOURCE = Path(__file__).parents[2] / "client" / "src"
_KEY = re.compile(r"""["'`]([a-z-]+\.[a-z.-]*)""")
_FUNCTION = re.compile(r"^(?:export )?function (\w+).*?^}$", re.MULTILINE | re.DOTALL)
_FRAME = re.compile(r"<(Sheet|Screen|PhaseScreen|MessagePage)\b")
# Preact keeps a node's children in `__k`, and its element in `__e`.
_DRAWING = """() => {
    const front = finder.front();
    const frame = front === document.body ? document.querySelector("main") : front;
    const search = (node, above) => {
        if (!node) return [];
        if (typeof node.type === "string" && node.__e === frame) return above.map(String);
        const path = typeof node.type === "function" ? [...above, node.type] : above;
        return (node.__k ?? []).flatMap((child) => search(child, path));
    };
    return search(document.body.__k, []);
}"""


@cache
def frames():
    """The keys of each component that draws a screen or a sheet, by its file and name.

    A component with no words of its own is only a frame for others, and can't be told apart.
    """
    return {
        f"{path.relative_to(SOURCE)} {function[1]}": set(_KEY.findall(function[0]))
        for path in sorted(SOURCE.rglob("*.tsx"))
        for function in _FUNCTION.finditer(path.read_text("utf-8"))
        if _FRAME.search(function[0]) and _KEY.search(function[0])
    }


def frames_in_front(person):
    person.call("sight.settle")  # which also loads the finder, at a stop that was looked at in no size
    drawing = [set(_KEY.findall(source)) for source in person.evaluate(_DRAWING)]
    return {name for name, keys in frames().items() if keys in drawing}
