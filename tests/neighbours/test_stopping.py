"""SIGTERM ends the server whatever it is doing. `benchmarks.neighbours` shows how soon."""

import signal

import pytest

from tests.support.client import PATIENCE, Visitors
from tests.support.server import ServerProcess, eventually

STUCK = """
import threading
from moonmoot.cli import main, stopping
from moonmoot.store.store import Store

async def append(store, entry):
    print("stuck", flush=True)
    threading.Event().wait()

stopping.LAST_SECOND, Store.append = 0.2, append
main()
"""


@pytest.mark.full
async def test_a_server_that_is_stuck_still_stops(tmp_path):
    (tmp_path / "stuck.py").write_text(STUCK)
    with ServerProcess(tmp_path, module="stuck", env={"PYTHONPATH": str(tmp_path)}) as server:
        async with Visitors(server.url) as visitors:
            host = await visitors.create()
            await host.send({"type": "say", "id": "stuck", "text": "Hello"})
            await eventually(lambda: "stuck" in server.console.splitlines())
            server.process.send_signal(signal.SIGTERM)
            assert server.process.wait(PATIENCE) == 0
