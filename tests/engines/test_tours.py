"""Every tour, in every engine, at the smallest and the largest table.

A tour is a function named `tour_...`, in a module of `tours`, that takes a `Tour`.
"""

from importlib import import_module
from pathlib import Path

import pytest

from tests.engines.frames import frames
from tests.engines.tour import HAND_HELD

TOURS = {
    name.removeprefix("tour_"): function
    for path in sorted(Path(__file__).with_name("tours").glob("*.py"))
    for name, function in vars(import_module(f"tests.engines.tours.{path.stem}")).items()
    if name.startswith("tour_")
}
RUNS = [(name, table) for name in TOURS for table in getattr(TOURS[name], "tables", ("smallest", "largest"))]
# Resizing is most of a stop's cost, so two of the engines leave out the size at which they are least used.
SIZES = {"chromium": HAND_HELD, "firefox": ("small", "laptop"), "webkit": ("small", "phone")}


@pytest.fixture
def ledger(site, tmp_path_factory, worker_id):
    """A folder that all workers share, in which each tour of this engine lists what it stopped at."""
    base = tmp_path_factory.getbasetemp()
    folder = (base if worker_id == "master" else base.parent) / f"stops-{site.engine}"
    folder.mkdir(exist_ok=True)
    return folder


@pytest.mark.timeout(900)
@pytest.mark.parametrize(("name", "table"), RUNS)
def test_nothing_looks_wrong(site, ledger, name, table):
    narrow = table == "smallest" and (name, "largest") in RUNS and site.engine != "chromium"
    sizes = ("small",) if narrow else SIZES[site.engine]
    # axe-core is slow, and reads the markup, which is the same in every engine.
    axe = site.engine == "chromium"
    with site.tour(f"{name}-{table}", largest=table == "largest", sizes=sizes, axe=axe) as tour:
        try:
            TOURS[name](tour)
        except Exception as error:
            error.add_note(f"Found before that:\n{tour.report()}")
            raise
        report = [tour.report(), *missed_by_all(ledger, f"{name}-{table}", tour.frames)]
    if any(report):
        pytest.fail("\n".join(["", *report]), pytrace=False)


def missed_by_all(ledger, run, seen):
    """Whichever tour ends last answers for the screens and sheets that none has stopped at."""
    draft = ledger / f"{run}.draft"
    draft.write_text("\n".join(sorted(seen)))
    draft.rename(draft.with_suffix(".txt"))
    lists = [path.read_text().splitlines() for path in ledger.glob("*.txt")]
    missed = set(frames()).difference(*lists) if len(lists) == len(RUNS) else ()
    return [f"missed: no tour stops at {frame}" for frame in sorted(missed)]


def test_a_sheet_that_no_tour_stops_at_is_reported(tmp_path):
    chat = "room/Chat.tsx Chat"
    reports = [missed_by_all(tmp_path, run, set(frames()) - {chat}) for run in range(len(RUNS))]
    assert reports == [[]] * (len(RUNS) - 1) + [[f"missed: no tour stops at {chat}"]]
