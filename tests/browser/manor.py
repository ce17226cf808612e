"""Playing Manor in a browser, among extras who play through the protocol."""

import re

from playwright.sync_api import expect

EXTRAS = ["Di", "Ed", "Flo", "Gus", "Hal", "Ida", "Jo", "Kit", "Lee"]


def unfold(device, title):
    device.page.locator("summary", has_text=title).click()


def enter(device, label, text):
    """Fill one of the set-up's fields, and leave it."""
    field = device.page.get_by_label(label, exact=True)
    field.fill(text)
    field.blur()


def load_file(host, text, name="game.toml"):
    with host.page.expect_file_chooser() as chooser:
        host.tap("Load a file")
    chooser.value.set_files({"name": name, "mimeType": "application/toml", "buffer": text.encode()})


def set_up(host, text):
    host.tap("Set up")
    load_file(host, text)
    host.sees("game.toml is loaded.")
    host.tap("Done")


def open_tab(device, tab):
    device.use(device.page.get_by_role("navigation").get_by_role("button", name=re.compile(f"^{tab}")))


def unseal(device, tab):
    open_tab(device, tab)
    if device.button("Show my secrets").count():
        device.tap("Break the seal")


def pick(device, name):
    offers = device.front.locator(".offers button")
    device.use(offers.filter(has=device.page.get_by_text(name, exact=True)))


def use_tool(moderator, tool, *picks, words=None):
    moderator.tap(tool)
    for name in picks:
        pick(moderator, name)
    if words:
        moderator.fill("Your words", words)
    moderator.tap(tool)
    expect(moderator.page.locator("dialog[open]")).to_have_count(0)


def composer(device):
    return device.page.locator(".quill textarea:visible").last


def post(device, text=None):
    if text is not None:
        device.write(composer(device), text)
    device.use(device.page.locator(".quill .main:visible").last)
    expect(composer(device)).to_have_value("")


def letter(device, number):
    return device.page.locator(f".thread:visible [data-number='{number}']")


def vote(device, name):
    open_tab(device, "Vote")
    pick(device, name)
    device.tap(f"Vote for {name}")


def order(device, action, name=None):
    unseal(device, "Night")
    device.tap(action)
    if name:
        pick(device, name)
    wording = f"{action} {name}" if name else action
    device.tap(f"Confirm: {wording}")
    device.sees(f"Your order: {wording}")


def end_phase(host, call):
    host.tap("Host tools")
    host.tap_twice(call)
    expect(host.page.locator("dialog[open]")).to_have_count(0)
