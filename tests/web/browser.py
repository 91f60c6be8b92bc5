"""A phone in a real browser: touch, a small screen, and plain HTTP under a hall's name."""

import re
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from forms.web import page_files
from forms.web.guard import TRIAL_NAME
from lexicon.alphabet import Script, spell
from referee.game.board import Role
from reports.language import _, speaking
from tests.packaging.scripts import start

expect.set_options(timeout=20_000)
# Every other name fails at once, so the browser reaches nothing but the test's own server.
SWITCHES = [
    f"--host-resolver-rules=MAP {TRIAL_NAME} 127.0.0.1, MAP * ~NOTFOUND",
    "--no-proxy-server",
    "--hide-scrollbars",
]
# The page's two sources of time move only when a test moves them. Its timers are real.
_STILL_TIME = """
    const passed = () => Number(sessionStorage.passed ?? 0);
    const loaded = passed();
    performance.now = () => passed() - loaded;
    Date.now = () => 1.8e12 + passed();
"""


@contextmanager
def launched():
    """KVIZOVKA_BROWSER may also be the loopback address of one that runs with SWITCHES."""
    path = start.find_browser()
    assert path, "These tests need Chrome, Edge or Chromium. `packaging/start.py test` gets one."
    with sync_playwright() as playwright:
        if path.startswith("http://127.0.0.1:"):
            browser = playwright.chromium.connect_over_cdp(path)
        else:
            browser = playwright.chromium.launch(executable_path=path, args=SWITCHES)
        try:
            yield browser
        finally:
            browser.close()


def _garble(route, unknown):
    styles = page_files.content(route.request.url.partition("/pages/")[2]).decode()
    route.fulfill(body=re.sub(unknown, "unknown", styles), content_type="text/css")


class Phone:
    def __init__(
        self, browser, laptop, path, language="en", size=(360, 640), theme="light", unknown=""
    ):
        """The browser behaves as if it did not know the style words that `unknown` matches."""
        self.language, self.taps, self.faults = language, 0, []
        self.script = Script.CYRILLIC if language == "sr-Cyrl" else Script.LATIN
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            has_touch=True,
            is_mobile=True,
            color_scheme=theme,
            device_scale_factor=1,
        )
        self.context.add_init_script(_STILL_TIME)
        if unknown:
            self.context.route("**/*.css", lambda route: _garble(route, unknown))
        self.page = self.context.new_page()
        self.page.set_default_timeout(20_000)
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", self._heard)
        self.url = f"http://{TRIAL_NAME}:{laptop.port}{path}"
        self.page.goto(self.url)

    def _heard(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def close(self):
        self.context.close()
        assert not self.faults

    def words(self, message, **values):
        with speaking(self.language):
            return _(message).format(**values)

    def on(self, screen):
        """Waits for that screen, and until it takes touches."""
        shown = self.page.locator("#page:not(.settling) > main")
        expect(shown).to_have_attribute("data-screen", re.compile(f"^{screen}"))

    def reads(self, text):
        expect(self.page.locator("main")).to_contain_text(text)

    def touch(self, selector):
        self.taps += 1
        self.page.locator("#page:not(.settling)").locator(selector).tap()

    def tap(self, message, **values):
        self.tap_text(self.words(message, **values))

    def tap_text(self, text):
        self.taps += 1
        self.page.locator("#page:not(.settling)").get_by_role("button", name=text, exact=True).tap()

    def keys(self, texts):
        """By where the keys lie, which is much quicker than waiting for each in turn."""
        self.page.wait_for_selector("#page:not(.settling) .keys")
        places = self.page.evaluate(
            """() => [...document.querySelectorAll(".key")].map((key) => {
                const {x, y, width, height} = key.getBoundingClientRect();
                return [key.textContent, [x + width / 2, y + height / 2]];
            })"""
        )
        for text in texts:
            self.page.touchscreen.tap(*dict(places)[text])

    def letters(self, word):
        self.keys([spell([letter], self.script) for letter in word])

    def tiles(self, tiles):
        marked = ([*"?" * (t.role is Role.JOKER), spell([t.letter], self.script)] for t in tiles)
        self.keys([key for keys in marked for key in keys])

    def claim(self):
        self.tap("Use this phone")
        return self

    def press(self, seat):
        self.touch(f".dial[data-seat='{seat}']")

    def shows_time(self, seat, text):
        expect(self.page.locator(f".dial[data-seat='{seat}'] .time")).to_have_text(text)

    def pass_time(self, milliseconds):
        self.page.evaluate(
            "(by) => { sessionStorage.passed = Number(sessionStorage.passed ?? 0) + by; }",
            milliseconds,
        )

    def sent(self):
        """Waits until the laptop has answered every step."""
        waiting = "() => Object.values(localStorage).some((text) => JSON.parse(text).queue?.length)"
        for _try in range(1000):
            if not self.page.evaluate(waiting):
                return
            self.page.wait_for_timeout(20)
        raise AssertionError("The steps are still on the phone.")

    def hide(self, hidden):
        self.page.evaluate(
            """(hidden) => {
                Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    def choose_place(self, play):
        """Taps the word's first square, and again where other places lie there too."""
        squares = [s.row * 17 + s.column for s in play.start.squares(len(play.tiles))]
        self.page.wait_for_selector(".board .offered")
        for _try in range(12):
            drafted = self.page.locator(".board .draft")
            if drafted.evaluate_all("(all) => all.map((e) => Number(e.dataset.square))") == squares:
                return
            self.touch(f"[data-square='{squares[0]}']")
        raise AssertionError(f"{play.start.name} is not offered.")
