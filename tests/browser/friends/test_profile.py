from playwright.sync_api import expect

from tests.browser.support.game_page import GamePage
from tests.browser.support.visitor import PHONE


def open_profile(visitor):
    game = GamePage.open(visitor)
    game.page.get_by_role("button", name="Menu").click()
    game.page.get_by_role("button", name="Name and devices").click()
    return game


def test_a_name_is_trimmed_and_a_bad_one_is_explained(visit, axe):
    visitor = visit(**PHONE).sign_up("Imhotep")
    visitor.allow_errors("422")
    page = open_profile(visitor).page
    name = page.get_by_label("Your name")
    refused = {
        "   ": "can't be empty",
        "W" * 33: "32 characters",
        "\u200b": "one visible",
        "a\x07": "control",
    }
    for text, explanation in refused.items():
        name.fill(text)
        name.press("Enter")
        expect(page.locator(".outcome")).to_contain_text(explanation)
        expect(name).to_have_attribute("aria-invalid", "true")
        expect(name).to_have_value(text)
    visitor.assert_accessible()
    assert visitor.api("GET", "me")["name"] == "Imhotep"

    name.fill("  نفرتيتي 王 ")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("Name saved.")).to_be_visible()
    expect(name).to_have_value("نفرتيتي 王")
    assert visitor.api("GET", "me")["name"] == "نفرتيتي 王"


def test_a_link_signs_a_device_in_on_a_tap_and_only_once(visit, axe):
    first, second, third = visit().sign_up("Imhotep"), visit(**PHONE), visit()
    open_profile(first).page.get_by_role("button", name="Add a device").click()
    link = first.page.get_by_label("Link", exact=True).input_value()
    code = first.page.locator(".code").inner_text()
    assert link == f"{first.url}/link#{code}"
    first.assert_accessible()

    kept = second.new_game()
    requested = []
    second.page.on("request", lambda request: requested.append(request.url.partition("#")[0]))
    expect(third.goto(link).get_by_label("Code")).to_have_value(code)
    expect(second.goto(link).get_by_label("Code")).to_have_value(code)
    second.assert_accessible()
    assert second.api("GET", "me")["name"] != "Imhotep"
    second.page.get_by_role("button", name="Sign in").click()
    expect(second.page.get_by_text("Welcome back, Imhotep.")).to_be_visible()
    assert second.api("GET", "me") == first.api("GET", "me")
    assert first.api("GET", f"games/{kept['id']}")["player"]["name"] == "Imhotep"
    assert not any(code in url for url in [*requested, second.page.url])

    third.allow_errors("404")
    third.page.get_by_role("button", name="Sign in").click()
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
    visitor.page.clock.install()
    page = open_profile(visitor).page
    page.get_by_role("button", name="Add a device").click()
    old = page.locator(".code").inner_text()
    page.clock.fast_forward("10:00")
    expect(page.locator(".code")).to_have_count(0)
    page.get_by_role("button", name="Get a new code").click()
    assert page.locator(".code").inner_text() != old


def test_deleting_asks_first_and_leaves_nothing(visit):
    visitor = visit()
    game = open_profile(visitor)
    page, path = game.page, f"{visitor.url}/api/games/{game.id}"
    page.get_by_role("button", name="Delete my data").click()
    page.get_by_role("button", name="Keep it").click()
    assert visitor.context.request.get(path).ok

    page.get_by_role("button", name="Delete my data").click()
    page.get_by_role("button", name="Delete for ever").click()
    expect(page.get_by_role("heading", name="Your data is deleted")).to_be_visible()
    assert visitor.context.request.get(path).status == 404
    assert visitor.api("GET", "session")["player"] is None
    page.get_by_role("link", name="Start afresh").click()
    expect(page.get_by_role("grid")).to_have_attribute("aria-readonly", "false")
