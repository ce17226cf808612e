"""The guard of the quick tier, tried on a little suite of its own."""

import os
import re
import subprocess
import sys

import pytest

from tests.support.tiers import TESTS

SUITE = """
import contextlib, multiprocessing, subprocess, sys, pytest
from tests.support.tiers import missing

def test_plain(): pass

def test_hides_a_subprocess():
    with contextlib.suppress(OSError):
        subprocess.run([sys.executable, "-V"])

def test_starts_a_worker():
    multiprocessing.get_context("spawn").Process(target=print).start()

@pytest.fixture(scope="session")
def server():
    subprocess.run([sys.executable, "-V"])

def test_has_a_server(server): pass

@pytest.mark.full
def test_marked():
    subprocess.run([sys.executable, "-V"], check=True)

@pytest.mark.full
def test_lacks_a_program():
    missing("Firefox")
"""
QUICK = {
    ("plain", "PASSED"),
    ("hides_a_subprocess", "FAILED"),
    ("starts_a_worker", "FAILED"),
    ("has_a_server", "ERROR"),
}


@pytest.mark.full
@pytest.mark.parametrize(
    ("flags", "ci", "outcomes"),
    [
        (["--quick"], "", QUICK),
        ([], "", QUICK | {("marked", "PASSED"), ("lacks_a_program", "SKIPPED")}),
        ([], "true", QUICK | {("marked", "PASSED"), ("lacks_a_program", "FAILED")}),
    ],
    ids=["quick", "whole", "in CI"],
)
def test_only_a_marked_test_may_start_a_process_and_ci_needs_every_program(tmp_path, flags, ci, outcomes):
    (tmp_path / "test_little.py").write_text(SUITE)
    words = [sys.executable, "-m", "pytest", "-v", "-p", "tests.support.tiers", *flags]
    env = os.environ | {"PYTHONPATH": str(TESTS.parent), "CI": ci}
    printed = subprocess.run(words, cwd=tmp_path, env=env, capture_output=True, text=True).stdout
    assert set(re.findall(r"^test_little.py::test_(\w+) ([A-Z]+)", printed, re.MULTILINE)) == outcomes
