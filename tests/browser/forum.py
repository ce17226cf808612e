"""What a person can do on the forum board, in any game."""

import re
from contextlib import contextmanager

from playwright.sync_api import expect


@contextmanager
def cut_off(device):
    """Its connection is down, and every attempt to make another fails."""
    device.page.evaluate("""() => {
        const send = WebSocket.prototype.send;
        window.cutOff = true;
        WebSocket.prototype.send = function (data) { cutOff ? this.close() : send.call(this, data); };
        dispatchEvent(new Event("online"));
    }""")
    device.sees("Reconnecting")
    yield
    device.page.evaluate("window.cutOff = false; dispatchEvent(new Event('online'))")


def look_away(device):
    """Its tab is hidden, and shown again."""
    device.page.evaluate("""() => [true, false].forEach((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    })""")


def unfold(device, title):
    device.front.locator("summary", has_text=title).click()


def open_tab(device, tab):
    device.use(device.page.get_by_role("navigation").get_by_role("button", name=re.compile(f"^{tab}")))


def uncover(device, tab):
    open_tab(device, tab)
    if device.button("Show my secrets").count():
        device.tap("Break the seal")


def pick(device, name):
    offers = device.front.locator(".offers button")
    device.use(offers.filter(has=device.page.get_by_text(name, exact=True)))


def use_tool(moderator, tool, *picks, words=None, final=False):
    moderator.tap(tool)
    for name in picks:
        pick(moderator, name)
    if words:
        moderator.fill("Your words", words)
    moderator.tap_and_confirm(tool) if final else moderator.tap(tool)
    expect(moderator.page.locator("dialog[open]")).to_have_count(0)


def composer(device):
    return device.page.locator(".post-composer textarea:visible").last


def post(device, text=None):
    if text is not None:
        device.write(composer(device), text)
    device.use(device.page.locator(".post-composer .main:visible").last)
    expect(composer(device)).to_have_value("")


def post_card(device, number):
    return device.page.locator(f".thread:visible [data-number='{number}']")


def vote(device, name):
    open_tab(device, "Vote")
    pick(device, name)
    device.tap(f"Vote for {name}")


def order(device, action, name=None):
    uncover(device, "Night")
    device.tap(action)
    if name:
        pick(device, name)
    wording = f"{action} {name}" if name else action
    device.tap(f"Confirm: {wording}")
    device.sees(f"Your order: {wording}")


def end_phase(host, call):
    host.tap("Host tools")
    host.tap_and_confirm(call)
    expect(host.page.locator("dialog[open]")).to_have_count(0)
