"""Pages in a real browser, each on a device of its own."""

import json

from tests.web.house import PATIENCE

PHONE, LAPTOP, TV = (390, 844), (1440, 860), (1920, 1080)
# Taps are a second apart as far as the page can tell, so that none is taken for half of a double tap.
UNHURRIED = "window.pace = 1000; let time = 0; performance.now = () => (time += window.pace);"


class Tabs:
    def __init__(self, browser):
        self._browser, self._contexts = browser, []
        self.errors = []

    def open(self, address, size=PHONE, **options):
        options = {"reduced_motion": "reduce", "viewport": {"width": size[0], "height": size[1]}, **options}
        context = self._browser.new_context(**options)
        context.set_default_timeout(PATIENCE * 1000)
        context.add_init_script(UNHURRIED)
        self._contexts.append(context)
        page = context.new_page()
        page.heard = []
        page.on(
            "websocket", lambda socket: socket.on("framereceived", lambda text: page.heard.append(json.loads(text)))
        )
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: "Content Security Policy" in line.text and self.errors.append(line.text))
        page.goto(address)
        return page

    def close(self):
        for context in self._contexts:
            context.close()


def caught_up(page, serial):
    page.wait_for_selector(f'#app[aria-busy="false"][data-serial="{serial}"]')


def button_for(page, value):
    return page.locator(f".answers button[data-value='{json.dumps(value, ensure_ascii=False)}']")
