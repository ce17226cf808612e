"""A window of WebKitGTK, under Selenium, on an X server of its own. The methods are those of `windows.py`."""

import ctypes
import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from PIL import ImageGrab
from selenium.common import JavascriptException
from selenium.webdriver import ActionChains, Keys, WebKitGTK
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.webkitgtk.options import Options
from selenium.webdriver.webkitgtk.service import Service

from tests.engines.windows import PageError
from tests.support.stage import PAGE_SCRIPT

# The toolbar would keep the window 447 px wide.
_NARROW_TOOLBAR = "button, entry { min-width: 0; padding: 0; margin: 0; border-width: 0; }"
# WebDriver can't read the console, nor run a script before the page's own. This runs once a page has loaded.
_LISTEN = """
if (!window.complaints) {
  window.complaints = [];
  console.error = (...words) => complaints.push(words.join(" "));
  addEventListener("error", ({ message }) => complaints.push(message));
  addEventListener("unhandledrejection", ({ reason }) => complaints.push(String(reason)));
  addEventListener("securitypolicyviolation", (it) => complaints.push(`Breaks ${it.violatedDirective}`));
}
"""
_PAINTED = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => done())))"
MOST_GRABS = 10


def mini_browser():
    """Where it is installed, if all that drives it is too."""
    if shutil.which("WebKitWebDriver") and shutil.which("Xvfb"):
        return next(map(str, Path("/usr/lib").glob("*/webkit2gtk-4.?/MiniBrowser")), None)
    return None


def _start_x(closing):
    reading, writing = os.pipe()
    command = [
        "Xvfb",
        "-displayfd",
        str(writing),
        "-screen",
        "0",
        "1920x1200x24",
        "-nolisten",
        "tcp",
        "-noreset",
    ]
    server = closing.enter_context(subprocess.Popen(command, pass_fds=[writing], stderr=subprocess.DEVNULL))
    closing.callback(server.terminate)
    os.close(writing)
    with os.fdopen(reading) as number:
        display = f":{number.readline().strip()}"
    _park_pointer(display)
    return display


def _park_pointer(display):
    """With no window manager, focus is where X's own pointer is. On the toolbar, no resize can lose it."""
    xlib = ctypes.CDLL("libX11.so.6")
    xlib.XOpenDisplay.restype = xlib.XDefaultRootWindow.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(xlib.XOpenDisplay(display.encode()))
    root = ctypes.c_void_p(xlib.XDefaultRootWindow(connection))
    xlib.XWarpPointer(connection, None, root, 0, 0, 0, 0, 160, 0)
    xlib.XCloseDisplay(connection)


class WebKitBrowser:
    """A window is a whole browser, so one that is closed is emptied and used again."""

    def __init__(self, closing):
        self._closing, self._spare = closing, {False: [], True: []}

    def window(self, motion):
        spare = self._spare[motion]
        return spare.pop() if spare else WebKitWindow(self._closing, motion, spare.append)


class WebKitWindow:
    host = "[::ffff:7f00:1]"
    """Loopback, and yet not a secure context."""

    def __init__(self, closing, motion, give_back):
        self._give_back, self._errors, self._display = give_back, [], _start_x(closing)
        home = Path(closing.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        (settings := home / "gtk-3.0").mkdir()
        (settings / "gtk.css").write_text(_NARROW_TOOLBAR)
        (settings / "settings.ini").write_text(f"[Settings]\ngtk-enable-animations={int(motion)}\n")
        environment = {key: value for key, value in os.environ.items() if "proxy" not in key.lower()} | {
            **dict.fromkeys(("XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(home)),
            "DISPLAY": self._display,
            "GDK_BACKEND": "x11",
            "GSETTINGS_BACKEND": "memory",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "NO_AT_BRIDGE": "1",
            "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1",  # half the cost of an emulated GPU
        }
        options = Options()
        options.binary_location = mini_browser()
        options.add_argument("--automation")
        # Given the driver's path, Selenium never runs its manager, which would download one.
        self._driver = WebKitGTK(options, Service(shutil.which("WebKitWebDriver"), env=environment))
        closing.callback(self._driver.quit)
        self._driver.set_window_rect(0, 0, 800, 600)
        self.evaluate(_PAINTED)
        self._toolbar = 600 - self.evaluate("() => innerHeight")

    def open(self, url):
        self._load(lambda: self._driver.get(url))

    def reload(self):
        self._load(self._driver.refresh)

    def _load(self, navigate):
        self._errors = self.errors()
        navigate()
        self._driver.execute_script(_LISTEN + PAGE_SCRIPT)

    def back(self):
        self.evaluate("() => history.back()")

    def evaluate(self, function, *arguments):
        script = f"{_LISTEN}{PAGE_SCRIPT}; return ({function})(...arguments)"
        try:
            return self._driver.execute_script(script, *arguments)
        except JavascriptException as error:
            raise PageError(error.msg) from None

    def pointer(self, *steps):
        actions = ActionBuilder(self._driver, duration=0)
        for step in steps:
            if isinstance(step, str):
                getattr(actions.pointer_action, f"pointer_{step}")()
            else:
                actions.pointer_action.move_to_location(*step)
        actions.perform()

    def type(self, text):
        ActionChains(self._driver).send_keys(text).perform()

    def press(self, key):
        self.type(getattr(Keys, re.sub(r"(?<=.)([A-Z])", r"_\1", key).upper()))

    def resize(self, width, height):
        self._driver.set_window_rect(width=width, height=height + self._toolbar)

    def screenshot(self):
        """From the X server, since WebDriver's own picture is painted afresh and without 3D transforms."""
        width, height = self.evaluate("() => [innerWidth, innerHeight]")
        box, last = (0, self._toolbar, width, self._toolbar + height), None
        for _ in range(MOST_GRABS):
            self.evaluate(_PAINTED)
            picture = ImageGrab.grab(box, xdisplay=self._display)
            if picture == last:
                break
            last = picture
        return picture

    def errors(self):
        errors, self._errors = self._errors, []
        return errors + self._driver.execute_script("return window.complaints?.splice(0) ?? []")

    def close(self):
        self._driver.execute_script("try { localStorage.clear(); sessionStorage.clear(); } catch {}")
        self._driver.delete_all_cookies()
        self._driver.get("about:blank")
        self._errors = []
        self._give_back(self)
