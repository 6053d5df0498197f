"""A race's page, and the steps that lead up to it."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.support.game_page import GamePage
from tests.support.waiting import wait_until

LONG = 900


class RacePage:
    def __init__(self, visitor):
        self.visitor = visitor
        self.page = visitor.page
        self.guests = self.page.locator(".guests li")
        self.rivals = self.page.locator(".rivals li")
        self.standings = self.page.locator(".ranking li")
        self.tally = self.page.locator(".night li")

    @classmethod
    def host(cls, visitor, name, seconds=LONG, **settings):
        race = visitor.sign_up(name).api("POST", "races", {"seconds": seconds, **settings})
        return cls.join(visitor, race["id"])

    @classmethod
    def join(cls, visitor, race_id):
        visitor.goto(f"r/{race_id}")
        joined = cls(visitor)
        expect(visitor.page.locator(".guests .row.is-you")).to_be_visible()
        joined.await_presence()
        return joined

    @property
    def id(self):
        return urlsplit(self.page.url).path.rsplit("/", 1)[1]

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def on_server(self):
        return self.visitor.api("GET", f"races/{self.id}")

    def await_presence(self):
        you = self.visitor.api("GET", "me")["id"]
        wait_until(lambda: any(seat["id"] == you and seat["present"] for seat in self.on_server()["players"]))

    def start(self, clock):
        """Presses the button, and moves the server's clock past the countdown."""
        self.button("Start the race").click()
        expect(self.rivals.first).to_be_visible()
        clock.reach(self.on_server()["starts_at"])

    def finish(self, clock):
        clock.reach(self.on_server()["ends_at"])
        expect(self.standings.first).to_be_visible()

    def game(self):
        """The page connects afresh, and so learns that the clock was moved."""
        expect(self.page.get_by_role("grid")).to_be_visible()
        self.page.evaluate("dispatchEvent(new Event('online'))")
        expect(self.page.get_by_role("grid")).to_have_attribute("aria-readonly", "false")
        return GamePage(self.visitor)

    def rival(self, name):
        return self.rivals.filter(has_text=name)
