import asyncio
import subprocess

import pytest

from tests.support.server import moonmoot


@pytest.fixture
def command():
    """Runs `moonmoot` to its end, and gives its status and all that it printed."""

    async def run(*words, env=None):
        done = await asyncio.to_thread(
            subprocess.run, **moonmoot(*words, env=env), capture_output=True, encoding="utf-8"
        )
        return done.returncode, done.stdout + done.stderr

    return run
