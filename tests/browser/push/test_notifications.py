"""Notifications in Chromium, from the offer to a tap, with the real service worker.

Chromium can subscribe only through Google, so `pushManager` hands out a subscription at the service on
loopback. What that service decrypts is then delivered to the worker, as the browser's own service would.
"""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.duel_page import DuelPage
from tests.browser.support.game_page import GamePage, strings
from tests.browser.support.senses import set_hidden
from tests.browser.support.visitor import PHONE
from tests.support.client import ok
from tests.support.duels import play_turn
from tests.support.push import PushService
from tests.support.scenes import noon
from tests.support.server import run_command
from tests.support.waiting import wait_until

SUBSCRIBING = """{
  const subscription = { toJSON: () => (%s), unsubscribe: async () => localStorage.removeItem("site-key") };
  PushManager.prototype.getSubscription = async () => localStorage.getItem("site-key") && subscription;
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    localStorage.setItem("site-key", applicationServerKey);
    return subscription;
  };
  const ask = Notification.requestPermission;
  window.questions = [];
  Notification.requestPermission = () => {
    questions.push(navigator.userActivation.isActive ? "after a tap" : "unasked");
    return ask.call(Notification);
  };
  navigator.setAppBadge = async (count) => void (window.badge = count);
}"""
AN_IPHONE = """
delete window.PushManager;
Object.defineProperty(navigator, "standalone", { value: false });
"""
ITS_HOME_SCREEN = 'Object.defineProperty(navigator, "standalone", { value: true });'
SHOWN = "async () => (await registration.getNotifications()).map((each) => each.title)"
# No test can press the system's own notification. A worker may focus a tab only after a real press.
TAP = """async () => {
  const [notification] = await registration.getNotifications();
  const event = new NotificationEvent("notificationclick", { notification });
  self.focused = [];
  WindowClient.prototype.focus = async function () { focused.push(this.url); };
  await new Promise((resolve) => dispatchEvent(Object.assign(event, { waitUntil: resolve })));
  return focused;
}"""


@pytest.fixture
def service():
    with PushService() as started:
        yield started


@pytest.fixture
def site(start_server, service, sign_up):
    server = start_server("--push-origins", service.origin)
    server.bob = sign_up("Bob", server.url)
    server.key = ok(server.bob.get("/api/site"))["push_key"]
    service.serve(server, server.key)
    return server


@pytest.fixture
def device(visit, site, service):
    """Makes a browser that would allow notifications."""

    def new_device(**options):
        visitor = visit(site.url, service_workers="allow", permissions=["notifications"], **options)
        visitor.inbox = service.new_inbox()
        visitor.context.add_init_script(SUBSCRIBING % json.dumps(visitor.inbox.subscription))
        return visitor

    return new_device


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def choices_of(visitor):
    return visitor.api("GET", "me/push")["choices"]


def open_settings(game):
    game.page.get_by_role("button", name="Menu").click()
    button(game.page, "Settings").click()
    button(game.page, "Notifications").click()


def deliver(visitor, push):
    session, registrations = visitor.context.new_cdp_session(visitor.page), []
    session.on(
        "ServiceWorker.workerRegistrationUpdated", lambda news: registrations.extend(news["registrations"])
    )
    session.send("ServiceWorker.enable")
    # Playwright delivers events only during a call.
    wait_until(lambda: visitor.page.evaluate("1") and registrations)
    message = {"registrationId": registrations[0]["registrationId"], "data": json.dumps(push)}
    session.send("ServiceWorker.deliverPushMessage", {"origin": visitor.url, **message})


def test_from_the_offer_after_a_turn_to_a_tap_on_the_notification(device, site):
    ann, bob = device().sign_up("Ann"), site.bob
    duel = ann.api("POST", f"games/{bob.new_game('duel')['id']}/join")
    game = DuelPage.open(ann, f"g/{duel['id']}")
    ann.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    game.play_turn()
    expect(button(ann.page, "Notify me")).to_be_visible()
    assert ann.page.evaluate("questions") == []
    button(ann.page, "Notify me").click()
    expect(ann.page.locator(".toast")).to_have_text("You'll be told when it is your turn.")
    expect(button(ann.page, "Notify me")).to_have_count(0)
    assert ann.page.evaluate("[questions, localStorage['site-key']]") == [["after a tap"], site.key]

    # A tab that is hidden does not count as in view.
    with bob.raw_socket(f"/api/games/{duel['id']}/ws") as socket:
        socket.receive_until(lambda message: message.get("seats") == [True, True])
        set_hidden(ann.page, True)
        socket.receive_until(lambda message: message.get("seats") == [False, True])
    play_turn(bob, duel)
    (worker,) = ann.context.service_workers
    worker.evaluate("navigator.setAppBadge = async (count) => void (self.badge = count); 0")
    deliver(ann, ann.inbox.next_push())
    wait_until(lambda: worker.evaluate(SHOWN) == ["Bob awaits your move"])
    wait_until(lambda: worker.evaluate("self.badge") == 1 == ann.page.evaluate("window.badge"))
    bob.end(duel["id"])
    deliver(ann, push := ann.inbox.next_push())
    wait_until(lambda: worker.evaluate(SHOWN) == ["You win!"])

    other = ann.context.new_page()
    other.goto(f"{site.url}/api/site")
    assert worker.evaluate(TAP) == [ann.page.url]
    assert worker.evaluate(SHOWN) == []
    ann.page.close()
    ann.page = other
    deliver(ann, push)
    wait_until(lambda: worker.evaluate(SHOWN))
    worker.evaluate(TAP)
    expect(other).to_have_url(push["url"])
    assert len(ann.context.pages) == 1


@pytest.mark.thorough
def test_the_offer_comes_on_a_second_daily_and_only_once(device, site):
    ann, offer = device(timezone_id="UTC").sign_up("Ann"), "Remind me daily"
    for day, offered in [("2027-03-01", 0), ("2027-03-03", 1), ("2027-03-04", 0)]:
        site.clock.set(noon(day))
        ann.context.clock.set_system_time(noon(day))
        game = GamePage.start(ann, "daily", date=day)
        ann.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        game.play()
        ann.api("POST", f"games/{game.id}/end")
        expect(button(ann.page, "Share result")).to_be_enabled()
        expect(button(ann.page, offer)).to_have_count(offered)
        if offered:
            button(ann.page, offer).click()
            expect(ann.page.get_by_label("Remind me at")).to_have_value("12")
            assert choices_of(ann)["reminder_hour"] == 12
            button(ann.page, "Turn all off").click()
            expect(button(ann.page, "Turn on")).to_be_visible()


@pytest.mark.thorough
def test_settings_turn_each_kind_on_and_off_and_pushes_follow_the_language(device, site, axe):
    ann = device(timezone_id="Asia/Tokyo").sign_up("Ann")
    page = ann.page
    open_settings(GamePage.open(ann))
    button(page, "Turn on").click()
    page.get_by_role("switch", name="Rematches").click()
    page.get_by_role("switch", name="Daily reminder").click()
    page.get_by_label("Remind me at").select_option("19")
    chosen = {"kinds": ["turn", "call_out", "result", "warning", "race"], "reminder_hour": 19}
    wait_until(lambda: choices_of(ann) == chosen)
    ann.assert_accessible()

    page.keyboard.press("Escape")
    page.get_by_role("button", name="Menu").click()
    button(page, "Settings").click()
    with page.expect_response(lambda answer: answer.request.method == "PUT") as told:
        button(page, "Deutsch").click()
    sent = told.value.request.post_data_json
    assert sent == ann.inbox.subscription | chosen | {"language": "de", "timezone": "Asia/Tokyo"}
    manifest = json.loads(ann.context.new_cdp_session(page).send("Page.getAppManifest")["data"])
    assert (manifest["name"], manifest["short_name"]) == ("Grab des Pharao", "Pharao")

    # What the server has dropped on purpose is not brought back by the next change.
    ann.api("DELETE", "me/push")
    page.get_by_role("button", name=strings("de")["menu"]).click()
    button(page, strings("de")["menu.settings"]).click()
    button(page, "English").click()
    page.wait_for_function("() => JSON.parse(localStorage['pharaohs-tomb-preferences']).push === null")
    assert choices_of(ann) is None


@pytest.mark.thorough
def test_a_browser_that_cannot_be_notified_says_why(device, visit, server):
    blocked = visit(service_workers="allow")
    blocked.context.add_init_script('Object.defineProperty(Notification, "permission", { value: "denied" })')
    open_settings(GamePage.open(blocked))
    expect(blocked.page.locator("dialog")).to_contain_text("Notifications are blocked for this site.")

    # The shared server has no --push-origins.
    unknown = device()
    unknown.url = server.url
    unknown.allow_errors("status of 422")
    open_settings(GamePage.open(unknown))
    button(unknown.page, "Turn on").click()
    expect(unknown.page.locator(".toast")).to_have_text(
        "This browser can't get notifications from this site."
    )


@pytest.mark.thorough
def test_an_iphones_home_screen_starts_as_the_same_player_with_no_cookie(device, visit, site):
    safari = visit(site.url, **PHONE).sign_up("Ann")
    run_command("private", "on", "--database", site.database)
    wait_until(lambda: site.clock.advance(1) or safari.api("GET", "site")["invitation"])
    safari.context.add_init_script(AN_IPHONE)
    open_settings(GamePage.open(safari))
    safari.page.get_by_role("link", name="Show me how").click()
    expect(safari.page.get_by_role("listitem")).to_have_count(3)
    manifest = json.loads(safari.context.new_cdp_session(safari.page).send("Page.getAppManifest")["data"])
    assert "start_url" not in manifest

    app = device(**PHONE)
    app.context.add_init_script(ITS_HOME_SCREEN)
    app.goto(safari.page.url)
    button(app.page, "Turn on").click()
    expect(button(app.page, "Turn all off")).to_be_visible()
    button(app.page, "Close").click()
    assert GamePage(app).id == safari.api("POST", "visits", {})["game"]["id"]
    assert app.api("GET", "session")["player"]["name"] == "Ann" and choices_of(app)
    GamePage.open(app, safari.page.url)

    # A code is good once. Another icon with it has to sign in, and does not become a stranger.
    late = device(**PHONE)
    late.context.add_init_script(ITS_HOME_SCREEN)
    late.allow_errors("status of 404")
    expect(late.goto(safari.page.url)).to_have_url(re.compile(r"/link(\?|$)"))
