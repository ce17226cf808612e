"""How long a node's rooms are out of play when it is killed, stopped or frozen. Needs PostgreSQL installed.

Run from the repository's root: .venv/bin/python -m benchmarks.failover
"""

import asyncio
import time
from pathlib import Path
from signal import Signals
from tempfile import TemporaryDirectory

from tests.support.client import Guest
from tests.support.nodes import Nodes
from tests.support.postgres import private_cluster

ROOMS = 20
DEFAULT_LEASE = 6


async def seconds_out(nodes: Nodes, fate: Signals) -> float:
    """From the fault until every room has taken a post at the other node."""
    doomed, heir = [await nodes.start(name, lease=DEFAULT_LEASE) for name in ("doomed", "heir")]
    hosts = [await doomed.create() for _ in range(ROOMS)]

    async def post(host: Guest) -> None:
        if fate is Signals.SIGTERM:
            await host.until_closed()
        await (await heir.resume(host)).do("say", text="Still here")

    began = time.perf_counter()
    doomed.server.process.send_signal(fate)
    await asyncio.gather(*map(post, hosts))
    took = time.perf_counter() - began
    doomed.server.kill()
    return took


async def main() -> None:
    with private_cluster() as cluster:
        for fate in (Signals.SIGKILL, Signals.SIGSTOP, Signals.SIGTERM):
            with TemporaryDirectory() as folder:
                async with Nodes(Path(folder), cluster.new_database()) as nodes:
                    print(f"{fate.name}: {await seconds_out(nodes, fate):.1f} s", flush=True)


if __name__ == "__main__":
    asyncio.run(main())
