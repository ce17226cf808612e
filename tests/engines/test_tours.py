"""Every tour, in every engine, at the smallest and the largest table.

A tour is a function named `tour_...`, in a module of `tours`, that takes a `Tour`.
"""

from importlib import import_module
from pathlib import Path

import pytest

TOURS = {
    name.removeprefix("tour_"): function
    for path in sorted(Path(__file__).with_name("tours").glob("*.py"))
    for name, function in vars(import_module(f"tests.engines.tours.{path.stem}")).items()
    if name.startswith("tour_")
}
RUNS = [(name, table) for name in TOURS for table in getattr(TOURS[name], "tables", ("smallest", "largest"))]


@pytest.mark.timeout(900)
@pytest.mark.parametrize(("name", "table"), RUNS)
def test_nothing_looks_wrong(site, name, table):
    with site.tour(f"{name}-{table}", largest=table == "largest") as tour:
        try:
            TOURS[name](tour)
        except Exception as error:
            error.add_note(f"Found before that:\n{tour.report()}")
            raise
        if report := tour.report():
            pytest.fail(f"\n{report}", pytrace=False)
