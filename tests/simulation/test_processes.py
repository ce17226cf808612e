import asyncio
import os
import subprocess
import sys
import time
from concurrent.futures import BrokenExecutor

import pytest

from moonmoot.simulation.processes import Workers
from tests.support.client import PATIENCE

PARENT = """
import os, time
from moonmoot.simulation.processes import new_pool
pool = new_pool(1)
print(pool.submit(os.getpid).result(), flush=True)
time.sleep(120)
"""


@pytest.mark.full
def test_workers_die_with_a_parent_that_is_killed():
    with subprocess.Popen([sys.executable, "-c", PARENT], stdout=subprocess.PIPE) as parent:
        assert int(parent.stdout.readline()) != parent.pid
        parent.kill()
        # The worker holds the pipe too, so it closes only once the worker has gone.
        assert parent.communicate(timeout=PATIENCE)[0] == b""


def die_once(marker):
    if not marker.exists():
        marker.touch()
        os._exit(1)
    return "done"


@pytest.mark.full
async def test_the_jobs_of_a_worker_that_dies_are_run_by_a_new_one(tmp_path):
    workers = Workers(1)
    jobs = workers.run("a", die_once, tmp_path / "died"), workers.run("b", abs, -1)
    assert await asyncio.gather(*jobs) == ["done", 1]
    with pytest.raises(BrokenExecutor):
        await workers.run("a", os._exit, 1)
    assert await workers.run("a", abs, -2) == 2
    workers.close()


@pytest.mark.full
async def test_closing_kills_a_job_that_is_running_and_starts_no_other():
    workers = Workers(1)
    await workers.run("a", abs, 0)
    jobs = [asyncio.create_task(workers.run(room, time.sleep, 600)) for room in "ab"]
    await asyncio.sleep(0)
    workers.close()
    ends = await asyncio.wait_for(asyncio.gather(*jobs, return_exceptions=True), PATIENCE)
    assert all(isinstance(end, BrokenExecutor) for end in ends)
