"""A window of Chromium or Firefox, under Playwright. `webkit.py` has the same few methods."""

import io
import os
import re
import shutil
from functools import cache

from PIL import Image
from playwright.sync_api import Error

from tests.browser.venue import CHROMIUM_FLAGS, HOST
from tests.support.stage import PAGE_SCRIPT

FIREFOX_PREFERENCES = {
    # No name is looked up but ours, so nothing can call home.
    "network.dns.localDomains": HOST,
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.manage-offline-status": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.region.network.url": "",
    "dom.push.connection.enabled": False,
    "toolkit.telemetry.enabled": False,
    # As on a phone, a scroll bar takes no room.
    "ui.useOverlayScrollbars": 1,
}
# Browsers log these themselves: a refused request, a cut connection, and a font that a reload interrupted.
_EXPECTED = re.compile(
    r"Failed to load resource.*(status of 4\d\d|net::ERR_(CONNECTION_|EMPTY_RESPONSE))"
    r"|connection to .*ws://"
    r"|download failed \(font-family.*status=2152398850"
)
_SCREENSHOT_STYLE = "sha256-YjaKGiklmzC6wjXA513HAMmzus8VE61XCOT+SmwNZWA="
"""Firefox's name for the `body {}` that Playwright adds for a screenshot, and the page's policy forbids."""


class PageError(Exception):
    """A script failed, perhaps because the page was being replaced."""


def program(engine):
    """Where Chromium or Firefox is installed, if it is."""
    if engine == "chromium":
        return shutil.which(os.environ.get("MOONMOOT_CHROMIUM", "chromium"))
    return shutil.which(os.environ.get("MOONMOOT_FIREFOX", "firefox-esr")) or shutil.which("firefox")


class PlaywrightBrowser:
    def __init__(self, playwright, engine, closing):
        @cache
        def launch(motion):
            if engine == "chromium":
                browser = playwright.chromium.launch(executable_path=program(engine), args=CHROMIUM_FLAGS)
            else:
                browser = playwright.firefox.launch(
                    channel="moz-firefox",
                    executable_path=program(engine),
                    firefox_user_prefs=FIREFOX_PREFERENCES | {"ui.prefersReducedMotion": int(not motion)},
                )
            return closing.enter_context(browser)

        self._engine, self._launch = engine, launch

    def window(self, motion):
        if self._engine == "firefox":  # only a preference can tell it to reduce motion
            return PlaywrightWindow(self._launch(motion).new_context())
        wish = "no-preference" if motion else "reduce"
        return PlaywrightWindow(self._launch(False).new_context(reduced_motion=wish))


class PlaywrightWindow:
    host = HOST

    def __init__(self, context):
        context.add_init_script(PAGE_SCRIPT)
        self._page, self._errors = context.new_page(), []
        self._page.on("pageerror", lambda error: self._errors.append(str(error)))
        self._page.on("console", lambda line: line.type == "error" and self._errors.append(line.text))

    def open(self, url):
        self._page.goto(url)

    def reload(self):
        self._page.reload()

    def back(self):
        self._page.evaluate("history.back()")

    def evaluate(self, function, *arguments):
        try:
            return self._page.evaluate(f"(given) => ({function})(...given)", list(arguments))
        except Error as error:
            raise PageError(error.message) from None

    def pointer(self, *steps):
        """Each step is "down", "up", or a point to move to."""
        for step in steps:
            if isinstance(step, str):
                getattr(self._page.mouse, step)()
            else:
                self._page.mouse.move(*step)

    def type(self, text):
        self._page.keyboard.type(text)

    def press(self, key):
        self._page.keyboard.press(key)

    def resize(self, width, height):
        self._page.set_viewport_size({"width": width, "height": height})

    def screenshot(self):
        return Image.open(io.BytesIO(self._page.screenshot(caret="initial"))).convert("RGB")

    def errors(self):
        """What the console has complained of since the last call."""
        self._page.title()  # events arrive only while Playwright is asked for something
        errors, self._errors = self._errors, []
        return [error for error in errors if not _EXPECTED.search(error) and _SCREENSHOT_STYLE not in error]

    def close(self):
        self._page.context.close()
