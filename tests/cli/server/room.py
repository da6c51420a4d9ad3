"""A room of browsers around one server: each person has their own, and so their own cookies."""

from tests.served import PATIENCE

PHONE, DESKTOP = {"width": 375, "height": 667}, {"width": 1280, "height": 800}
CHOICES = ".asking:not(:disabled) [data-say]:visible"


class Room:
    """It notes every error in a console, and every request that leaves the server."""

    def __init__(self, browser, server):
        self._browser, self._server, self._contexts, self.trouble = browser, server, [], []

    def join(self, caller, viewport=PHONE, **options):
        self._contexts.append(context := self._browser.new_context(viewport=viewport, **options))
        page, own = context.new_page(), self._server.links["url"]
        page.set_default_timeout(1000 * PATIENCE)
        page.on("console", self._heard)
        page.on("pageerror", self.trouble.append)
        page.on("request", lambda request: request.url.startswith(own) or self.trouble.append(request.url))
        page.goto(caller.link)
        return page

    def _heard(self, message):
        is_the_network = "net::ERR_" in message.text  # as while the server is down
        if message.type == "error" and not is_the_network:
            self.trouble.append(message.text)

    def close(self):
        for context in self._contexts:
            context.close()


def go(page, name):
    page.goto(f"{page.url.rpartition('/')[0]}/{name}")


def caught_up(pages, state):
    for page in pages:
        page.wait_for_selector(f'.ring[data-version="{state["version"]}"]')


def tap(page, words=None):
    """The first button, unless told which. Ends when the page has the answer."""
    version = page.get_attribute(".ring", "data-version")
    page.locator(f'{CHOICES}[data-say="{words}"]' if words else CHOICES).first.click()
    page.wait_for_selector(f'.ring:not([data-version="{version}"])')


def tracks(page):
    return {
        track.get_attribute("data-track"): int(track.locator("b").text_content())
        for track in page.locator(".track").all()
    }
