"""A private PgBouncer on loopback, in front of the tests' PostgreSQL."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from tests.support.client import PATIENCE
from tests.support.postgres import free_port
from tests.support.tiers import missing


@contextmanager
def pgbouncer(database, mode, *settings, files=None):
    """Gives the URL that reaches the same database through the pooler."""
    if not (program := shutil.which("pgbouncer", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")):
        missing("PgBouncer")
    url, port = urlsplit(database), free_port()
    user = "nobody" if os.geteuid() == 0 else None  # PgBouncer refuses to run as root
    lines = [
        "[databases]",
        f"games = host=127.0.0.1 port={url.port} dbname=postgres connect_query='SET {url.query}'",
        "[pgbouncer]",
        *("listen_addr = 127.0.0.1", f"listen_port = {port}", "unix_socket_dir =", f"pool_mode = {mode}"),
        # Each transaction gets another connection than the last, wherever there are two.
        *("auth_type = md5", "auth_file = users.txt", "server_round_robin = 1", *settings),
        "server_reset_query = DEALLOCATE ALL",  # the usual one would undo the choice of schema
    ]
    with tempfile.TemporaryDirectory(prefix="moonmoot-pgbouncer-") as folder:
        Path(folder, "users.txt").write_text(f'"{url.username}" "{url.password}"\n')
        for name, text in (files or {}).items():
            Path(folder, name).write_text(text)
        Path(folder, "pgbouncer.ini").write_text("\n".join(lines) + "\n")
        if user:
            for path in (folder, *Path(folder).iterdir()):
                shutil.chown(path, user)
        with subprocess.Popen([program, "pgbouncer.ini"], cwd=folder, user=user) as process:
            try:
                _wait_for(process, port)
                yield f"postgresql://{url.username}:{url.password}@127.0.0.1:{port}/games"
            finally:
                process.kill()


def _wait_for(process, port):
    give_up = time.monotonic() + PATIENCE
    while process.poll() is None and time.monotonic() < give_up:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.01)
    raise AssertionError("PgBouncer didn't start.")
