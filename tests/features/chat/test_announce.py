"""`announce`, and real servers posting to a chat on loopback."""

from contextlib import ExitStack, closing
from functools import partial

import pytest

from pharaohs_tomb.db.opening import open_database
from pharaohs_tomb.features.chat import schedule
from tests.support.chat import HANG_UP, SECRET, Chat
from tests.support.client import Client, ok
from tests.support.rows import older_tomb
from tests.support.scenes import circle_of, lobby, noon
from tests.support.server import only_error, run_command, run_forked
from tests.support.waiting import wait_until

HOUR = 3600
SITE = "https://tomb.example/play"


@pytest.fixture
def chat():
    with Chat() as receiver:
        yield receiver


def announce(server, *args, stdin=""):
    """Runs the command on the server's clock."""
    return run_forked("announce", *args, "--database", server.database, typed=stdin, clock=server.clock)


def transact_on(server, work):
    with closing(open_database(str(server.database), clock=server.clock)) as opened:
        return opened.transact(work, write=True)


def test_a_week_of_posts_each_goes_once_through_outages_restarts_and_two_servers(
    start_server, database, chat
):
    first = start_server("--public-url", SITE, database=database)
    clock, servers = first.clock, [first]
    if database.startswith("postgres"):
        servers.append(start_server("--public-url", SITE, database=database))
    clock.set(noon("2027-03-06"))

    def logs():
        return "".join(server.log() for server in servers)

    with ExitStack() as clients:
        ann, bob = (clients.enter_context(Client(first.url)).sign_up(name) for name in ("*x*", "@everyone"))
        circle = circle_of(ann, bob)["id"]
        assert ok(ann.get(f"/api/circles/{circle}"))["announces"] is False
        done = announce(first, f"{SITE}/c/{circle}", chat.address, "--timezone", "europe/berlin")
        assert done.returncode == 0, done.stderr
        assert chat.next_post().endswith(f"\n{SITE}/c/{circle}")
        page = ann.get(f"/api/circles/{circle}")
        assert ok(page)["announces"] is True
        score = ann.played_game(2, "daily", date="2027-03-06", series="short")["state"]["score"]
        race = lobby(bob)["id"]
        clock.advance(10)
        link = f"{SITE}/c/{circle}?race={race}&member=1"
        assert chat.next_post() == f"🏁 @\u200beveryone has opened a race. Join in:\n{link}"

    # The chat is down at nine in Berlin. By the time that it is back, the site has become private.
    chat.status = 503
    clock.set(noon("2027-03-07") - 4 * HOUR)
    wait_until(lambda: "error=503. It will be tried again in 1 min." in logs(), 60)
    listing = announce(first).stdout
    assert "Its last post failed" in listing
    invitation = run_command("private", "on", "--database", database).stdout.split("invite=")[1].strip()
    chat.status = 200
    clock.advance(HOUR)
    assert chat.next_post() == (
        f"🏺 Family: results of March 6\n🥇 *x* — {score}\n\n⛏️ 5 doors to the burial chamber\n"
        "☀️ The chamber of March 7: Hall of Gold\n"
        f"{SITE}/c/{circle}?daily=2027-03-07&member=1&invite={invitation}"
    )

    # No server runs on Monday until the week is settled. Then the chat takes a post, but its answer is lost.
    for server in servers:
        server.stop()
    clock.set(noon("2027-03-08") - HOUR)
    for server in servers:
        server.start()
    assert "☀️ The chamber of March 8" in chat.next_post()
    chat.status = HANG_UP
    clock.advance(HOUR)
    winner = chat.next_post()
    assert winner.startswith("🏺 Family: the week of March 1\n👑 *x* wins with 1 point!\n")
    wait_until(lambda: logs().count("It will be tried again in 1 min.") == 2, 60)
    chat.status = 200
    clock.advance(60)
    assert chat.next_post() == winner
    clock.set(noon("2027-03-09"))
    assert "☀️ The chamber of March 9" in chat.next_post()

    assert announce(first, circle, "--remove").stdout == "Chat 1 (JSON) is disconnected.\n"
    assert len(chat.posts) == 7
    assert circle in listing and "09:00 Europe/Berlin" in listing
    for text in (logs(), listing, page.text, done.stdout):
        assert SECRET not in text and chat.host not in text


def test_races_are_spaced_out_and_an_idle_circle_goes_quiet_until_it_plays(start_server, chat):
    server = start_server("--public-url", SITE)
    clock, transact = server.clock, partial(transact_on, server)
    clock.set(noon("2027-03-01"))

    def is_due_nothing():
        return transact(lambda tx: schedule.peek(tx, 1)) is None

    def go_to(day):
        clock.set(noon(day))
        wait_until(is_due_nothing, 60)

    with Client(server.url) as ann, Client(server.url) as stranger:
        circle = circle_of(ann.sign_up("דנה"))["id"]
        announce(server, circle, chat.address, "--at", "7:30", "--language", "ru_RU")
        assert "в 07:30 (UTC)" in chat.next_post()
        first = lobby(ann)["id"]
        clock.advance(10)
        assert chat.next_post() == (
            f"🏁 \u2068דנה\u2069 зовёт на гонку. Присоединяйтесь:\n"
            f"{SITE}/c/{circle}?race={first}&member=1&lang=ru"
        )
        clock.advance(7 * 60)
        second = lobby(ann)["id"]
        lobby(stranger.sign_up("Eve"))
        assert is_due_nothing() and len(chat.posts) == 2
        clock.advance(3 * 60)
        assert second in chat.next_post()

        # A new connection has a week in which to get the circle playing. Missed days are not made up for.
        go_to("2027-03-08")
        assert "daily=2027-03-08" in chat.next_post()
        go_to("2027-03-09")
        # On the eve of the upgrade to the short daily, the long one is what the pages play.
        transact(lambda tx: tx.run("INSERT INTO upgrade_day VALUES ('2027-03-10')"))
        older_tomb(server.database, "2027-03-09")
        ann.played_game(1, "daily", date="2027-03-09", series="long")
        assert is_due_nothing()
        go_to("2027-03-10")
        assert chat.next_post().startswith("🏺 Family: результаты за 9 марта\n🥇 \u2068דנה\u2069 — ")
        go_to("2027-03-16")
        assert "daily=2027-03-16" in chat.next_post()
        assert "👑 В длинной гробнице дня: Побеждает \u2068דנה\u2069" in chat.next_post()
        go_to("2027-03-17")
        go_to("2027-03-23")
    server.stop()
    assert len(chat.posts) == 7


def test_a_failed_post_is_tried_three_times_more_and_no_chats_fault_reaches_another(start_server, chat):
    server = start_server("--public-url", SITE)
    clock = server.clock
    clock.set(noon("2027-03-01"))
    with Client(server.url) as ann, Chat() as broken, Chat() as down:
        circle = circle_of(ann.sign_up("Ann"))["id"]
        for each in (broken, down, chat):
            announce(server, circle, each.address, "--timezone", "Europe/Kiev", "--language", "de")
        done = announce(server, circle, chat.address, "--at", "10:00")
        assert "each day at 10:00 Europe/Kiev" in done.stdout
        assert chat.next_post() and "um 10:00 (Europe/Kiev)" in chat.next_post()
        transact_on(server, lambda tx: tx.run("UPDATE chats SET timezone = 'Mars/Olympus' WHERE key = 1"))
        down.status = 500
        with clock.stopped():
            clock.set(noon("2027-03-02"))
            for minutes in (1, 10, 60):
                wait_until(lambda: f"tried again in {minutes} min." in server.log(), 60)  # noqa: B023
                clock.advance(minutes * 60 - 1)
                assert transact_on(server, lambda tx: schedule.peek(tx, 2)) is None
                clock.advance(6)
            wait_until(lambda: "It is given up." in server.log(), 60)
        assert "daily=2027-03-02" in chat.next_post()
        listing = announce(server, "--list").stdout
        assert "Its last post failed 4 times, and was given up: Failed to send" in listing
        assert "Mars/Olympus" in listing.splitlines()[2] and server.log().count("to chat 1 ") == 1
        down.status = 200
        clock.set(noon("2027-03-03"))
        assert down.next_post() and "daily=2027-03-03" in down.next_post()
        wait_until(lambda: "given up" not in announce(server).stdout)


def test_no_chat_is_connected_while_its_links_would_lead_to_loopback(server, chat):
    with Client(server.url) as ann:
        error = only_error(announce(server, circle_of(ann.sign_up("Ann"))["id"], chat.address))
        assert server.url in error and "--public-url" in error and not chat.posts


def test_a_mistake_is_named_without_the_address_and_connects_nothing(start_server, chat):
    server = start_server("--public-url", SITE)
    with Client(server.url) as ann:
        circle = circle_of(ann.sign_up("Ann"))["id"]
        chat.status = 403
        for args, cause in [
            ([circle, "-"], "the greeting to JSON failed: Failed to send JSON POST notification"),
            ([chat.address, circle], "There is no such circle"),
            ([circle, chat.address, chat.address], "Give CIRCLE URL to connect"),
            ([circle, chat.address, "--at", "25:00"], "such as 09:00"),
            ([circle, chat.address, "--at", "9am"], "'9am' is not a time on the 24-hour clock"),
            ([circle, "--at", "10:00"], "Give CIRCLE URL with --at"),
            ([circle, chat.address, "--timezone", "Berlin"], "such as Europe/Berlin"),
            ([circle, chat.address, "--language", "xx"], "one of the languages: de, en"),
            ([circle, chat.address, "--remove"], "That circle posts to no chat"),
        ]:
            error = only_error(announce(server, *args, stdin=f"{chat.address}\n"))
            assert cause in error and SECRET not in error
        assert ok(ann.get(f"/api/circles/{circle}"))["announces"] is False
