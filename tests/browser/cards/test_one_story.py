"""Each screen tells the server's facts in the words that `tests/client/ending.test.js` checks in full."""

import re

from playwright.sync_api import expect

from tests.browser.support.game_page import GamePage
from tests.support.client import ok
from tests.support.duels import play_turn


def pasted_by(page):
    page.get_by_role("button", name="Share", exact=True).click()
    return page.locator("dialog .quotation")


def test_a_resigned_duel_reads_the_same_on_every_screen(visit, sign_up):
    ann, bob, stranger = visit().sign_up("Ann"), sign_up("Bob"), visit()
    duel = ok(bob.post(f"/api/games/{ann.new_game('duel')['id']}/join"))
    # Bob is ahead, and it is Ann's turn.
    play_turn(bob, duel)
    ann.api("POST", f"games/{duel['id']}/end")
    assert bob.game(duel["id"])["winner"] == duel["seat"]

    for visitor, story in ((ann, "Bob wins. You resigned."), (stranger, "Bob wins. Ann resigned.")):
        page = visitor.goto(f"g/{duel['id']}")
        expect(page.locator(".duel-card")).to_contain_text(story.replace(". ", ""))
        expect(pasted_by(page)).to_have_text("Bob wins. Ann resigned.")
        visitor.goto(f"g/{duel['id']}/replay")
        page.get_by_role("button", name="To the end").click()
        expect(page.locator(".how-it-ended")).to_have_text(story)
        expect(page.locator(".plate.is-lit .name")).to_have_text("Bob")
        expect(pasted_by(page)).to_contain_text("Bob wins. Ann resigned.")
    expect(ann.goto("history").locator(".past-game")).to_contain_text("Bob wins. You resigned.")


def test_a_declined_call_out_names_who_declined_to_both(visit):
    ann, bob = visit().sign_up("Ann"), visit().sign_up("Bob")
    circle = ann.api("POST", "circles", {"name": "Family"})
    bob.api("POST", f"circles/{circle['id']}/join")
    duel = ann.new_game("duel", rival=bob.api("GET", "me")["id"])
    page = bob.goto(f"g/{duel['id']}")
    page.get_by_role("button", name="Decline").click()
    expect(page.locator(".duel-card")).to_contain_text("You declined the duel.")

    page = ann.goto("scores")
    page.get_by_role("link", name="Bob declined the duel.").click()
    expect(page.locator(".duel-card")).to_contain_text("Bob declined the duel.")


def test_a_duel_resigned_before_a_move_is_no_invitation_and_is_dated_by_its_end(visit, sign_up, start_server):
    server = start_server()
    ann, bob = visit(server.url).sign_up("Ann"), sign_up("Bob", server.url)
    duel = ok(bob.post(f"/api/games/{ann.new_game('duel')['id']}/join"))
    server.clock.advance(3 * 24 * 3600)
    bob.end(duel["id"])
    page = ann.goto("history")
    expect(page.locator(".past-game small")).to_have_text(re.compile("^Jan 12.* · You win! Bob resigned.$"))
    GamePage.open(ann, f"g/{duel['id']}")
    expect(page.locator(".duel-card")).to_contain_text("You win!")
    expect(page.locator(".frieze")).to_contain_text("Round 1 of 5")
