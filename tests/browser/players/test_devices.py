import pytest
from playwright.sync_api import expect

from tests.browser.support.game_page import GamePage
from tests.browser.support.visitor import PHONE
from tests.support.client import Client
from tests.support.scenes import noon, today
from tests.support.server import run_command
from tests.support.waiting import wait_until


def answer(page, label):
    page.get_by_role("dialog").last.get_by_role("button", name=label, exact=True).click()


def read_recovery_link(page):
    link = page.get_by_label("Link", exact=True).input_value()
    answer(page, "Close")
    return link


def works(visitor, link):
    return visitor.context.request.post(f"{visitor.url}/api/devices/preview", data={"code": link}).ok


@pytest.mark.thorough
def test_a_lost_phone_is_replaced_by_its_recovery_link_and_then_removed(visit, axe):
    lost = visit(**PHONE, user_agent="Mozilla/5.0 (iPhone) Safari/604.1").sign_up("Imhotep")
    game = GamePage.open(lost)
    game.play()
    game.open_profile()
    answer(lost.page, "Save a recovery link")
    old = read_recovery_link(lost.page)
    answer(lost.page, "New link")
    expect(lost.page.get_by_text("The one that you saved stops working.")).to_be_visible()
    answer(lost.page, "New link")
    saved = read_recovery_link(lost.page)
    assert saved.startswith(f"{lost.url}/link#") and not works(lost, old)
    lost.assert_accessible()
    answer(lost.page, "Close")

    new = visit()
    page = new.goto(saved)
    page.get_by_role("button", name="Sign in").click()
    page.get_by_role("link", name="Play").click()
    resumed = GamePage(new)
    assert resumed.id == game.id
    resumed.open_profile()
    answer(page, "Remove Safari · iPhone")
    answer(page, "Remove")
    expect(lost.page.get_by_role("heading", name="This device is signed out")).to_be_visible()
    expect(page.get_by_role("heading", name="Void your recovery link too?")).to_be_visible()
    assert works(new, saved)
    answer(page, "Void it")
    expect(page.get_by_text("You have none.")).to_be_visible()
    assert not works(new, saved)

    answer(page, "Sign out")
    expect(page.get_by_role("heading", name="This is your last way in")).to_be_visible()
    answer(page, "Sign out for good")
    expect(page.get_by_text("Your games stay on the server")).to_be_visible()
    assert new.api("GET", "session")["player"] is None


def test_deleting_asks_first_and_leaves_nothing(visit):
    visitor = visit()
    game = GamePage.open(visitor)
    game.open_profile()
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


@pytest.mark.parametrize("private", [False, True])
@pytest.mark.thorough
def test_other_devices_and_tabs_are_told_of_a_deletion_and_can_start_afresh(visit, start_server, private):
    server = start_server()
    here, elsewhere = visit(server.url).sign_up(), visit(server.url)
    elsewhere.api("POST", "devices", here.api("POST", "me/recovery"))
    if private:
        run_command("private", "on", "--database", server.database).check_returncode()
        wait_until(lambda: Client(server.url).get("/api/site").status_code == 401)
    game = GamePage.open(here)
    GamePage.open(elsewhere)
    tab = here.context.new_page()
    tab.goto(game.page.url)
    expect(tab.get_by_role("grid")).to_have_attribute("aria-readonly", "false")
    here.page.bring_to_front()
    game.open_profile()
    answer(here.page, "Delete my data")
    answer(here.page, "Delete for ever")
    for page in (here.page, tab, elsewhere.page):
        expect(page.get_by_text("games and scores are gone")).to_be_visible()
    for page in (here.page, elsewhere.page):
        page.get_by_role("link", name="Start afresh").click()
        expect(page.get_by_role("grid")).to_have_attribute("aria-readonly", "false")


@pytest.mark.thorough
def test_the_recovery_link_is_offered_once_after_a_third_day(visit, start_server):
    def finish():
        game = GamePage.start(visitor)
        game.play()
        visitor.api("POST", f"games/{game.id}/end")
        expect(game.page.locator(".ending")).to_be_visible()
        server.clock.advance(24 * 3600)

    server = start_server()
    server.clock.set(noon(today()) - 24 * 3600)
    visitor = visit(server.url, **PHONE).sign_up("Nefer")
    visitor.allow_errors("422")  # the browser's date stays behind
    for regular in (False, False, True):
        finish()
        assert visitor.api("GET", "me/devices")["regular"] == regular
    visitor.page.get_by_text("Only this browser knows you.").scroll_into_view_if_needed()
    visitor.page.get_by_role("button", name="Save a recovery link").click()
    assert works(visitor, read_recovery_link(visitor.page))
    visitor.api("DELETE", "me/recovery")
    finish()
    visitor.page.wait_for_load_state("networkidle")
    expect(visitor.page.locator(".introduction")).to_have_count(0)
