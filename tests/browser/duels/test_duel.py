import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.duel_page import DuelPage
from tests.browser.support.game_page import GamePage
from tests.browser.support.positions import TAUGHT
from tests.browser.support.visitor import PHONE
from tests.support.client import Client
from tests.support.duels import DAY, join, play_turn, rematch
from tests.support.scenes import circle_of


def test_two_friends_play_live_from_the_link_to_the_rematch(visit, axe):
    ann, newcomer = visit(preferences=TAUGHT).sign_up("Ann"), visit(**PHONE)
    solo = GamePage.open(ann)
    solo.choose("Duel")
    solo.follow(solo.button("Invite a friend"))
    maker = DuelPage(ann)
    expect(maker.card).to_contain_text("Waiting for a rival")

    friend = DuelPage.open(newcomer, maker.page.url)
    expect(friend.card).to_contain_text("Ann invites you to a duel")
    assert newcomer.api("GET", "session")["player"] is None
    newcomer.assert_accessible()
    friend.button("Accept and move first").tap()
    expect(friend.turn).to_have_text("Your turn 3 moves left")
    expect(friend.page).to_have_title("Your turn · 3 moves left · Round 1 of 5 · Pharaoh's Tomb")
    name = newcomer.api("GET", "session")["player"]["name"]
    expect(maker.turn).to_have_text(f"{name} to move 3 moves left")
    expect(maker.grid).to_have_attribute("aria-readonly", "true")

    expect(friend.message.first).to_contain_text("Swap the two glowing tiles")
    friend.play_turn()
    expect(maker.announcer).to_contain_text(f"{name}'s move: ")
    expect(maker.announcer).to_contain_text("Your turn. 3 moves left. Round 1 of 5.")
    maker.act({"type": "warp"})
    for side in (maker, friend):
        side.assert_seats()
    ann.assert_accessible()

    maker.choose("Resign")
    maker.page.get_by_role("dialog").get_by_role("button", name="Resign").click()
    expect(maker.card).to_contain_text(f"{name} winsYou resigned.")
    expect(friend.card).to_contain_text("You win!Ann resigned.")
    expect(friend.card.locator(".duel-tally b")).to_have_text("1 : 0")
    newcomer.assert_accessible()

    again = friend.follow(friend.button("Rematch"))
    expect(maker.card).to_contain_text(f"{name} wants a rematch.")
    assert maker.follow(maker.button("Accept the rematch"))["id"] == again["id"]
    expect(maker.turn).to_contain_text("Your turn")
    expect(friend.turn).to_contain_text("Ann to move")


@pytest.mark.thorough
def test_by_post_a_missed_turn_is_played_out_once_and_the_end_leads_to_both_sides_replay(visit, sign_up):
    bob, visitor = sign_up("Bob"), visit(preferences=TAUGHT).sign_up("Ann")
    duel = visitor.new_game("duel")
    join(bob, duel)
    play_turn(bob, duel)
    game = DuelPage.open(visitor, f"g/{duel['id']}")
    expect(game.announcer).to_contain_text("Bob's move: swap")
    game.assert_seats()
    visitor.page.reload()
    expect(game.announcer).to_have_text(re.compile(r"^You: 0, Bob: \d+\. Your turn\."))

    DuelPage(visitor).play_turn()
    expect(game.page.locator(".duel-note")).to_contain_text("Your rival is away")
    game.button("Send them the link").click()
    expect(game.page.get_by_role("dialog")).to_contain_text("Your turn in our duel.")

    visitor.goto("history")
    expect(visitor.page.locator(".past-game").first).to_contain_text("Duel with Bob")
    play_turn(bob, duel)
    # With no frames the recap can't end by itself.
    visitor.page.add_init_script("if (location.hash) window.requestAnimationFrame = () => 1")
    visitor.goto(f"g/{duel['id']}#still")
    expect(game.turn).to_contain_text("Bob to move")
    game.button("Skip").dispatch_event("click")
    expect(game.turn).to_contain_text("Your turn")
    expect(game.grid).to_have_attribute("aria-readonly", "false")

    bob.end(duel["id"])
    expect(game.card).to_contain_text("You win!")
    game.card.get_by_role("link", name="Replay and review").dispatch_event("click")
    expect(visitor.page).to_have_title(re.compile("Replay: Ann against Bob"))
    expect(visitor.page.locator(".chart .scores")).to_have_count(2)
    visitor.page.keyboard.press("End")
    game.assert_seats(visitor.api("GET", f"games/{duel['id']}"))


@pytest.mark.thorough
def test_a_bot_answers_at_once_and_others_watch(visit):
    visitor = visit(preferences=TAUGHT)
    solo = GamePage.open(visitor)
    solo.choose("Duel")
    solo.follow(solo.button("Easy"))
    game = DuelPage(visitor)
    expect(game.page.locator(".plate .name")).to_have_text(["You", "Easy bot"])
    expect(game.message.first).to_contain_text("four or more costs no move")
    watcher = DuelPage.open(visit(), game.page.url)
    expect(watcher.card).to_contain_text("You are watching")
    game.play_turn()
    expect(game.page.locator(".frieze")).to_contain_text("Round 2 of 5")
    expect(game.button("Send them the link")).to_have_count(0)
    for side in (game, watcher):
        side.assert_seats()


def test_whoever_accepts_too_late_watches(visit, sign_up):
    ann, bob, visitor = sign_up("Ann"), sign_up("Bob"), visit()
    visitor.allow_errors("409")
    duel = ann.new_game("duel")
    game = DuelPage.open(visitor, f"g/{duel['id']}")

    def overtake(route):
        join(bob, duel)
        route.continue_()

    visitor.page.route("**/api/visits", overtake)
    game.button("Accept and move first").click()
    expect(visitor.page.locator(".toast")).to_contain_text("Too late")
    expect(game.card).to_contain_text("You are watching")
    expect(game.turn).to_contain_text("Bob to move")


@pytest.mark.thorough
def test_a_whole_duel_keeps_the_focus_and_recaps_a_turn_missed_while_offline(visit, sign_up):
    bob, visitor = sign_up("Bob"), visit(preferences=TAUGHT).sign_up("Ann")
    visitor.allow_errors("WebSocket|ERR_INTERNET_DISCONNECTED")
    duel = bob.new_game("duel")
    game = DuelPage.open(visitor, f"g/{duel['id']}")
    game.button("Accept and move first").press("Enter")
    expect(game.grid.locator(":focus")).to_have_count(1)
    game.page.keyboard.press("3")
    game.settle(1)
    with Client(visitor.url, visitor.context.cookies()[0]["value"]) as ann:
        play_turn(ann, duel)
        game.assert_seats()
        visitor.context.set_offline(True)
        game.page.locator(".connection:not(:empty)").wait_for()
        play_turn(bob, duel)
        visitor.context.set_offline(False)
        expect(game.announcer).to_contain_text("Bob's move: ")
        expect(game.grid).to_have_attribute("aria-readonly", "false")
        for player in (ann, bob) * 4:
            play_turn(player, duel)

    verdict = {0: "You win!", 1: "Bob wins", None: "A draw"}[bob.game(duel["id"])["winner"]]
    expect(game.page.get_by_role("region", name=verdict)).to_be_focused()
    expect(game.page).to_have_title(f"{verdict} · Pharaoh's Tomb")
    game.assert_seats()
    bob.delete("/api/me")
    expect(game.page.locator(".plate .name")).to_have_text(["You", "Former player"])
    expect(game.button("Rematch")).to_have_count(0)


def test_a_half_typed_name_on_the_last_card_survives_the_rivals_rematch(visit, sign_up):
    bob, visitor = sign_up("Bob"), visit(preferences=TAUGHT)
    duel = bob.new_game("duel")
    game = DuelPage.open(visitor, f"g/{duel['id']}")
    game.button("Accept and move first").click()
    expect(game.turn).to_contain_text("Your turn")
    game.play_turn()
    bob.end(duel["id"])
    made_up, field = visitor.api("GET", "me")["name"], game.card.get_by_role("textbox")
    field.fill("Nefer")
    rematch(bob, duel).raise_for_status()
    expect(game.card).to_contain_text("Bob wants a rematch.")
    expect(field).to_be_focused()
    assert visitor.api("GET", "me")["name"] == made_up
    game.page.keyboard.type("titi\n")
    expect(game.card).to_contain_text("You appear as Nefertiti")


def test_a_member_is_asked_their_name_once_and_calls_another_out_from_the_menu(visit, sign_up, axe):
    bob, visitor = sign_up("Bob"), visit(**PHONE)
    solo = GamePage.open(visitor)
    visitor.api("POST", f"circles/{circle_of(bob)['id']}/join")
    solo.choose("Duel")
    solo.button("Bob").click()
    expect(solo.page.get_by_label("Your name")).to_be_focused()
    visitor.assert_accessible()
    solo.page.keyboard.type("Ann")
    duel = solo.follow(solo.button("Continue"))
    assert (duel["player"]["name"], duel["duel"]["invited"]["name"]) == ("Ann", "Bob")

    game = DuelPage(visitor)
    visitor.allow_errors("409")
    visitor.page.route("**/end", lambda route: join(bob, duel) and route.continue_())
    game.button("Withdraw").click()
    expect(visitor.page.locator(".toast")).to_have_text("The duel has begun.")
    expect(game.turn).to_contain_text("Bob to move")


@pytest.mark.thorough
def test_the_late_player_is_warned_and_the_rival_claims(visit, start_server):
    server = start_server()
    ann, bob = (visit(server.url, preferences=TAUGHT).sign_up(name) for name in ("Ann", "Bob"))
    duel = ann.api("POST", f"games/{bob.new_game('duel')['id']}/join")
    server.clock.advance(6 * DAY)
    solo = GamePage.open(ann)
    solo.button(re.compile("^Menu")).click()
    expect(ann.page.locator(".waiting-line")).to_contain_text("Your rival can claim the win from")
    late, waiting = (DuelPage.open(visitor, f"g/{duel['id']}") for visitor in (ann, bob))
    expect(ann.page.locator(".duel-note")).to_contain_text("Your rival can claim the win from")
    expect(waiting.button("Claim the win")).to_have_count(0)

    server.clock.advance(DAY)
    GamePage.start(bob).button(re.compile("^Menu")).click()
    bob.page.get_by_role("link", name="Your rival's turn has waited seven days.").click()
    waiting.button("Claim the win").click()
    expect(waiting.card).to_contain_text("You win!")
    expect(late.card).to_contain_text("Bob wins")

    again = waiting.follow(waiting.button("Rematch"))
    ann.goto(f"g/{again['id']}")
    expect(late.card).to_contain_text("Bob wants a rematchBob moves first.")
    late.button("Decline").click()
    expect(late.card).to_contain_text("The duel is offYou declined the duel.")
    bob.goto(f"g/{duel['id']}")
    expect(waiting.card).to_contain_text("Ann declined a rematch.")
    expect(waiting.button("Rematch")).to_have_count(0)
