"""A race's page, and the steps that lead up to it."""

from playwright.sync_api import expect

from tests.browser.support.game_page import GamePage

LONG = 900


class RacePage:
    def __init__(self, visitor):
        self.visitor = visitor
        self.page = visitor.page
        self.guests = self.page.locator(".guests li")
        self.rivals = self.page.locator(".rivals li")
        self.standings = self.page.locator(".ranking li")

    @classmethod
    def host(cls, visitor, name, seconds=LONG, **settings):
        race = visitor.sign_up(name).api("POST", "races", {"seconds": seconds, **settings})
        return cls.join(visitor, race["id"])

    @classmethod
    def join(cls, visitor, race_id):
        visitor.goto(f"r/{race_id}")
        expect(visitor.page.locator(".guests .row.is-you")).to_be_visible()
        return cls(visitor)

    @property
    def id(self):
        return self.page.url.rsplit("/", 1)[1]

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def on_server(self):
        return self.visitor.api("GET", f"races/{self.id}")

    def game(self):
        """Waits out the countdown."""
        expect(self.page.get_by_role("grid")).to_have_attribute("aria-readonly", "false")
        return GamePage(self.visitor)

    def rival(self, name):
        return self.rivals.filter(has_text=name)
