import os
import subprocess
import sys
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


@pytest.mark.full
async def test_a_worker_that_dies_is_replaced():
    workers = Workers(1)
    first = await workers.run(os.getpid)
    with pytest.raises(BrokenExecutor):
        await workers.run(os._exit, 1)
    assert await workers.run(os.getpid) not in (first, os.getpid())
    workers.close()
