import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.game_page import GamePage
from tests.browser.support.visitor import PHONE
from tests.support.client import Client, ok
from tests.support.scenes import circle_of, new_code, today


def press(visitor, name):
    visitor.page.get_by_role("button", name=name, exact=True).click()


def test_a_link_signs_a_device_in_on_a_tap_and_only_once(visit, axe):
    first, second, third = visit().sign_up("Imhotep"), visit(**PHONE), visit()
    GamePage.open(first).open_profile()
    press(first, "Add a device")
    link = first.page.get_by_label("Link", exact=True).input_value()
    code = first.page.locator(".code").inner_text()
    assert link == f"{first.url}/link#{code}"
    first.assert_accessible()

    # A player who has played nothing is not worth a question.
    second.new_game()
    requested = []
    second.page.on("request", lambda request: requested.append(request.url.partition("#")[0]))
    expect(third.goto(link).get_by_label("Code")).to_have_value(code)
    expect(second.goto(link).get_by_label("Code")).to_have_value(code)
    second.assert_accessible()
    assert second.api("GET", "me")["name"] != "Imhotep"
    press(second, "Sign in")
    expect(second.page.get_by_text("Welcome back, Imhotep.", exact=True)).to_be_visible()
    assert second.api("GET", "me") == first.api("GET", "me")
    assert not any(code in url for url in [*requested, second.page.url])

    expect(first.page.get_by_text("The code has been used.")).to_be_visible()
    expect(first.page.locator(".code, .qr")).to_have_count(0)
    press(first, "Done")
    expect(first.page.locator(".devices li")).to_have_count(2)
    third.allow_errors("404")
    press(third, "Sign in")
    expect(third.page.get_by_text("wrong, used or expired")).to_be_visible()


def test_a_code_can_be_typed_loosely(visit, sign_up):
    code = sign_up("Imhotep").post("/api/me/device-codes").json()["code"]
    page = visit().goto("link")
    page.get_by_role("button", name="Sign in").click()
    expect(page.get_by_text("Type the code first.")).to_be_visible()
    page.keyboard.type(f" {code.swapcase().replace('-', ' ')} \n")
    expect(page.get_by_text("Welcome back, Imhotep.")).to_be_visible()


def test_an_expired_code_gives_way_to_a_new_one(visit):
    visitor = visit()
    visitor.install_clock()
    GamePage.open(visitor).open_profile()
    page = visitor.page
    page.get_by_role("button", name="Add a device").click()
    old = page.locator(".code").inner_text()
    page.clock.fast_forward("10:00")
    expect(page.locator(".code")).to_have_count(0)
    page.get_by_role("button", name="Get a new code").click()
    assert page.locator(".code").inner_text() != old


@pytest.mark.thorough
def test_the_player_already_here_is_named_and_can_be_left_as_they_are(visit, sign_up, axe):
    visitor = visit(**PHONE).sign_up("Nefer")
    game = GamePage.start(visitor)
    game.play()
    played = f"games/{game.id}"
    page = visitor.goto(f"link#{new_code(sign_up('Imhotep'))}")
    press(visitor, "Sign in")
    expect(page.get_by_text("Nefer plays on this device, and has 1 game.")).to_be_visible()
    expect(page.get_by_text("could never sign in again")).to_be_visible()
    visitor.assert_accessible()
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert visitor.api("GET", "me")["name"] == "Nefer"

    visitor.api("POST", "me/recovery")
    press(visitor, "Sign in")
    expect(page.get_by_text("has another way in")).to_be_visible()
    press(visitor, "Switch without merging")
    expect(page.get_by_text("Welcome back, Imhotep.", exact=True)).to_be_visible()
    assert visitor.api("GET", played)["player"]["name"] == "Nefer"


@pytest.mark.thorough
def test_a_recovery_link_asks_before_merging_and_says_which_daily_counts(visit, sign_up):
    lost, visitor = sign_up("Imhotep"), visit().sign_up("Nefer")
    kept = lost.played_game(1, "daily", date=today())["state"]["score"]
    game = GamePage.start(visitor, "daily", date=today())
    game.play(2)
    later = game.on_server()["state"]["score"]
    page = visitor.goto(f"link#{lost.post('/api/me/recovery').json()['code']}")
    press(visitor, "Sign in")
    expect(page.locator(".clashes li")).to_contain_text(f"with {kept} would count, and {later} be set aside")
    press(visitor, "Both are me: merge them")
    expect(page.locator(".notice")).to_contain_text(f"score of {kept}. The other, with {later}, is set aside")

    page.get_by_role("link", name="Play").click()
    GamePage(visitor).choose("Games and scores")
    page.get_by_role("radio", name="Set aside").check()
    expect(page.locator(".aside .tally")).to_have_text([f"Score {later}"])
    page.locator(".aside a.row").click()
    expect(page.locator(".ending")).to_contain_text(f"with a score of {later}, is set aside")


@pytest.mark.thorough
def test_a_name_and_a_circle_are_asked_about_and_the_other_device_says_what_happened(visit, sign_up):
    phone, laptop = visit(**PHONE).sign_up("Nefer"), visit()
    phone.api("POST", f"circles/{circle_of(sign_up('Geb'))['id']}/join")
    untouched = GamePage.start(phone, "daily", date=today(), series="short")
    played = GamePage.open(laptop, "daily")
    played.play()

    tab = phone.context.new_page()
    tab.goto(f"{phone.url}/link#{laptop.api('POST', 'me/device-codes')['code']}")
    tab.get_by_role("button", name="Sign in").click()
    expect(tab.get_by_role("dialog")).to_contain_text(re.compile("has 1 circle.*one player, Nefer,"))
    tab.get_by_role("button", name="Both are me").click()
    expect(tab.get_by_text("Welcome back, Nefer.")).to_be_visible()

    expect(untouched.page.locator(".ending h2")).to_have_text("Your other game counts")
    untouched.page.get_by_role("link", name="Open the game that counts").click()
    expect(untouched.page).to_have_url(f"{phone.url}/g/{played.id}")


@pytest.mark.parametrize("reloads", [False, True])
def test_signing_in_again_after_lost_answers_succeeds_with_one_device(visit, sign_up, reloads):
    def lose_answer(route):
        headers = {name: route.request.headers[name] for name in ("idempotency-key", "content-type")}
        ok(Client(visitor.url).post("/api/devices", content=route.request.post_data, headers=headers))
        route.abort()

    owner, visitor = sign_up("Imhotep"), visit()
    visitor.allow_errors("ERR_FAILED")
    page = visitor.goto(f"link#{new_code(owner)}")
    page.route("**/api/devices", lose_answer)
    press(visitor, "Sign in")
    expect(page.get_by_text("The server can't be reached")).to_be_visible()
    page.unroute("**/api/devices")
    if reloads:
        page.reload()
    press(visitor, "Sign in")
    expect(page.get_by_role("heading", name="You are signed in")).to_be_visible()
    assert len(visitor.api("GET", "me/devices")["devices"]) == 2


def test_signing_in_from_another_tab_returns_to_where_one_was(visit, sign_up):
    owner, visitor = sign_up("Imhotep"), visit()
    circle = circle_of(owner)["id"]
    visitor.goto(f"c/{circle}").get_by_role("link", name="Played before?").click()
    expect(visitor.page.get_by_label("Code")).to_be_visible()
    tab = visitor.context.new_page()
    tab.goto(f"{visitor.url}/link#{new_code(owner)}")
    tab.get_by_role("button", name="Sign in").click()
    tab.get_by_role("link", name="Back to the circle").click()
    expect(tab).to_have_url(f"{visitor.url}/c/{circle}")


@pytest.mark.thorough
def test_a_link_meant_for_a_member_asks_before_it_makes_a_player(visit, sign_up, axe):
    owner, member, newcomer = sign_up("Imhotep"), visit(**PHONE), visit()
    game = owner.played_game(1)["id"]
    page = member.goto(f"g/{game}?member=1")
    expect(page.locator("meta[property='og:title']")).to_have_attribute("content", re.compile("Imhotep"))
    expect(page.get_by_role("heading")).to_have_text("Played before?")
    member.assert_accessible()
    page.get_by_role("link", name="Sign in").click()
    page.get_by_label("Code").fill(new_code(owner))
    press(member, "Sign in")
    page.get_by_role("link", name="Continue").click()
    expect(page.get_by_role("grid")).to_have_attribute("aria-readonly", "false")
    assert GamePage(member).id == game

    expect(newcomer.goto("daily?member=1").get_by_role("heading")).to_have_text("Played before?")
    assert newcomer.api("GET", "session")["player"] is None
    press(newcomer, "I'm new here")
    assert GamePage(newcomer).on_server()["mode"] == "daily"
    # A look at a board makes a player, but nobody to come back to.
    expect(newcomer.goto("daily?member=1").get_by_role("heading")).to_have_text("Played before?")
    GamePage.open(newcomer, "daily").play()
    assert GamePage.open(newcomer, "daily?member=1").seq == 1
