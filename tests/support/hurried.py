"""The real command, for playing hours of games in minutes.

It has no rate limits, wants no pings, and lets an idle room go after two seconds.
"""

from functools import partial
from pathlib import Path

MODULE = "tests.support.hurried"
ENVIRONMENT = {"PYTHONPATH": str(Path(__file__).parents[2])}

if __name__ == "__main__":
    from moonmoot.cli import main, server
    from moonmoot.rooms.runtime import hub
    from moonmoot.web import connection
    from tests.support.server import NO_LIMITS

    server.Services = partial(server.Services, limits=NO_LIMITS, loop_share=1)
    hub.IDLE_AFTER, hub.SWEEP_SECONDS = 2000, 1
    connection.SILENCE_SECONDS = 3600
    main()
