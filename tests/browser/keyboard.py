"""Playing with no pointer."""

from tests.browser.device import Device, press, reach


class KeyboardOnly(Device):
    """Takes over a device. It reaches every control with Tab, and any use of the pointer fails the test."""

    def __init__(self, device):
        self.page, self.name, self.errors = device.page, device.name, device.errors
        self.page.evaluate(
            "addEventListener('pointerdown', () => console.error('A pointer was used.'), true)"
        )

    def use(self, control):
        press(control)

    def write(self, field, text):
        reach(field)
        self.page.keyboard.insert_text(text)
