"""How soon the server answers, and how much a phone must fetch to draw its first page.

Time runs on the wall clock, from launching the command on an empty data folder to the first answer from
`/healthz`. On a busy machine the CPU time says more. Bytes are as Chromium counts them on the wire, headers
included, with an empty cache and until the network falls idle: page, scripts, styles, fonts, icons and text.
"""

import os
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, sync_playwright

RUNS = 7
TARGET_SECONDS = 1.5
TARGET_KB = 150


def answers(port: int) -> bool:
    try:
        with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
            connection.request("GET", "/healthz")
            return connection.getresponse().status == 200
    except ConnectionRefusedError:
        return False


@contextmanager
def launched() -> Iterator[tuple[str, float]]:
    """A server's address, and the seconds that it took to answer."""
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    with TemporaryDirectory() as folder:
        flags = ["--host", "127.0.0.1", "--port", str(port), "--data", folder]
        began = time.perf_counter()
        with subprocess.Popen(
            [sys.executable, "-m", "moonmoot", *flags], stdout=subprocess.DEVNULL
        ) as server:
            try:
                while not answers(port):
                    if server.poll() is not None:
                        raise SystemExit("The server didn't start.")
                    time.sleep(0.005)
                yield f"http://127.0.0.1:{port}", time.perf_counter() - began
            finally:
                server.terminate()


def seconds_to_answer() -> float:
    with launched() as (_, seconds):
        return seconds


def cpu_of_servers() -> float:
    return os.times().children_user + os.times().children_system


def fetched(browser: Browser, url: str) -> dict[str, float]:
    """Kilobytes, by the kind of thing fetched."""
    with browser.new_context(viewport={"width": 390, "height": 844}, is_mobile=True) as phone:
        page, requests = phone.new_page(), []
        page.on("requestfinished", lambda request: requests.append(request))
        page.goto(url, wait_until="networkidle")
        page.get_by_role("button").first.wait_for()
        kilobytes: dict[str, float] = {}
        for request in requests:
            sizes, kind = request.sizes(), request.resource_type
            size = sizes["responseHeadersSize"] + sizes["responseBodySize"]
            kilobytes[kind] = kilobytes.get(kind, 0) + size / 1000
        return kilobytes


def first_pages() -> dict[str, dict[str, float]]:
    with launched() as (url, _), sync_playwright() as playwright:
        chromium = shutil.which(os.environ.get("MOONMOOT_CHROMIUM", "chromium"))
        browser = playwright.chromium.launch(executable_path=chromium)
        wish = {"name": "Ann", "rules": "quick-night"}
        code = playwright.request.new_context().post(f"{url}/api/rooms", data=wish).json()["code"]
        return {"home page": fetched(browser, url), "a room's link": fetched(browser, f"{url}/{code}")}


def main() -> int:
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    seconds_to_answer()  # so that Python has compiled the modules, as it has after any first launch
    before = cpu_of_servers()
    times = [seconds_to_answer() for _ in range(RUNS)]
    cpu = (cpu_of_servers() - before) / RUNS
    spread = f"{min(times):.2f} to {max(times):.2f}; target {TARGET_SECONDS}"
    print(f"{'launch to first answer':24} {median(times):6.2f} s ({spread})")
    print(f"{'CPU time, launch to exit':24} {cpu:6.2f} s")
    missed = median(times) > TARGET_SECONDS
    for page, kilobytes in first_pages().items():
        parts = ", ".join(f"{kind} {size:.0f}" for kind, size in kilobytes.items())
        print(f"{page:24} {sum(kilobytes.values()):6.0f} KB ({parts}; target {TARGET_KB})")
        missed |= sum(kilobytes.values()) > TARGET_KB
    return int(missed)


if __name__ == "__main__":
    raise SystemExit(main())
