"""Make the manual's pictures: `python -m tests.pictures`. It needs Chromium.

It follows docs/tutorial.md step by step, pressing the buttons by the names that the tutorial gives them.
"""

from base64 import b64encode
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from tests import chromium
from tests.cli.server.room import CHOICES, Room, go, tap
from tests.cli.server.test_a_gms_year import send
from tests.gm import GM, MAYA, ROOT
from tests.served import Caller, Server

WIDE = {"width": 1000, "height": 667}
ADA = "Ada Quinn"


def press(page, label):
    """Press a button by the keyboard, since a tap this soon after another would be taken for a double tap."""
    page.locator(f":is(main, dialog) :is(a, button):text-is('{label}'):visible").first.press("Enter")


def close_dialog(page):
    page.wait_for_selector("dialog .kicker:text-matches('^Entry|^Sent')")
    page.keyboard.press("Escape")


def approve(desk):
    press(desk, "Approve")
    desk.wait_for_selector("#brief :text('is approved'), dialog :text('is approved')")
    go(desk, "desk.html")


class Tutorial:
    """The GM and Sam, each at a browser. Each method is a step of the tutorial."""

    def __init__(self, room, server, folder):
        self.room, self.server, self.folder = room, server, folder

    def picture(self, page, name, **options):
        page.screenshot(path=self.folder / f"{name}.png", animations="disabled", **options)

    def start_the_league(self):
        self.desk = self.room.join(self.server.gm, WIDE)
        for name, value in {"name": "Harbour League", "today": "1926-09-23", "players": "Sam"}.items():
            self.desk.fill(f"[name={name}]", value)
        self.desk.locator("[name=players]").blur()
        self.picture(self.desk, "welcome", full_page=True)
        press(self.desk, "Start the league")
        link = self.desk.locator(".codes section:has-text('Sam') a[href*='/in/']").get_attribute("href")
        self.sam = self.room.join(Caller(self.server, link))
        press(self.desk, "To the desk")

    def make_a_boxer(self):
        press(self.sam, "Make your boxer")
        self.sam.fill("[name=name]", ADA)
        self.sam.fill("[name=weight]", "147")
        self.sam.wait_for_selector("[data-score]")
        for control, score in zip(self.sam.locator("[data-score]").all(), (15, 14, 13, 12, 10, 8), strict=True):
            control.select_option(str(score))
        self.sam.fill("[name='specialty[].focus']", "Left hook")
        self.sam.select_option("[name='specialty[].ability']", "power")
        self.sam.evaluate("scrollTo(0, 0)")
        self.picture(self.sam, "new-boxer")
        press(self.sam, "Send to the GM")
        close_dialog(self.sam)
        self.desk.wait_for_selector("button:text-is('Approve')")
        self.picture(self.desk, "request")
        approve(self.desk)

    def set_a_regimen(self):
        press(self.sam, "Set")
        self.sam.locator("select[name^=goals]").first.select_option("power")
        send(self.sam)
        close_dialog(self.sam)

    def book_a_fight(self):
        press(self.sam, "Offers")
        self.sam.wait_for_selector(".offer")
        self.picture(self.sam, "offers")
        press(self.sam, "Ask for it")
        close_dialog(self.sam)
        approve(self.desk)

    def move_to_the_night(self):
        press(self.desk, "Next card")
        self.desk.wait_for_selector("dialog .digest button:text-is('Copy')")
        self.picture(self.desk, "digest")
        close_dialog(self.desk)

    def enter_a_win(self):
        press(self.desk, "Result")
        send(self.desk, winner=ADA)
        close_dialog(self.desk)
        self.desk.wait_for_selector(".today")

    def book_the_title_fight(self):
        self.desk.wait_for_selector("button:text-is('Book it')")
        self.picture(self.desk, "desk")
        press(self.desk, "Book it")
        press(self.desk, "Next card")
        close_dialog(self.desk)

    def fight(self):
        press(self.desk, "Start")
        for _ in range(3):
            self.sam.wait_for_selector(CHOICES)
            self.sam.wait_for_timeout(1000)  # as long as a player takes, or it is a double tap
            tap(self.sam)
        self.sam.wait_for_timeout(1000)
        shots = (b64encode(page.screenshot(animations="disabled")).decode() for page in (self.desk, self.sam))
        with self.desk.context.browser.new_page(viewport={"width": 1423, "height": 699}) as both:
            images = "".join(f'<img src="data:image/png;base64,{shot}">' for shot in shots)
            both.set_content(f'<body style="margin: 16px; display: flex; gap: 16px; background: #444">{images}')
            self.picture(both, "fight")


def of_the_tutorial(browser, league, folder):
    with Server(league) as server, closing(Room(browser, server)) as room:
        tutorial = Tutorial(room, server, folder)
        tutorial.start_the_league()
        tutorial.make_a_boxer()
        tutorial.set_a_regimen()
        tutorial.book_a_fight()
        tutorial.move_to_the_night()
        tutorial.enter_a_win()
        tutorial.book_the_title_fight()
        tutorial.fight()
        assert room.trouble == []


def of_the_website(browser, league, folder):
    league.json("demo")
    league.json("publish", site := league.path.with_name("site"))
    fought = max(league.json("bout list --boxer", MAYA), key=lambda bout: bout["round"])
    pages = {"bout": (f"bouts/{fought['bout']}", "light"), "boxer": (f"boxers/{league.sheet(MAYA)['id']}", "dark")}
    for name, (address, scheme) in pages.items():
        with browser.new_page(viewport=WIDE, color_scheme=scheme) as page:
            page.goto((site / f"{address}.html").as_uri())
            page.screenshot(path=folder / f"{name}.png", animations="disabled")


if __name__ == "__main__":
    with chromium.launch() as browser, TemporaryDirectory() as scratch:
        of_the_tutorial(browser, GM(Path(scratch, "league.ringbook")), ROOT / "docs" / "images")
        of_the_website(browser, GM(Path(scratch, "demo.ringbook")), ROOT / "docs" / "images")
