"""`announce`, and real servers posting to a chat on loopback."""

from contextlib import ExitStack, closing

import pytest

from pharaohs_tomb.db.opening import open_database
from pharaohs_tomb.features.chat import schedule
from tests.support.chat import HANG_UP, SECRET, Chat
from tests.support.client import Client, ok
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
        assert chat.next_post() == f"🏁 @\u200beveryone has opened a race. Join in:\n{SITE}/r/{race}"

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
        f"🏺 Family: results of March 6\n🥇 *x* — {score}\n\n☀️ The tomb of March 7 is open:\n"
        f"{SITE}/daily?date=2027-03-07&invite={invitation}"
    )

    # No server runs on Monday until the week is settled. Then the chat takes a post, but never answers.
    for server in servers:
        server.stop()
    clock.set(noon("2027-03-08") - HOUR)
    for server in servers:
        server.start()
    assert chat.next_post().startswith("☀️ The tomb of March 8")
    chat.status = HANG_UP
    clock.advance(HOUR)
    assert chat.next_post().startswith("🏺 Family: the week of March 1\n👑 *x* wins with 1 point!\n")
    wait_until(lambda: "It may have arrived, so it will not be sent again." in logs(), 60)
    chat.status = 200
    clock.set(noon("2027-03-09"))
    assert chat.next_post().startswith("☀️ The tomb of March 9")

    assert announce(first, circle, "--remove").stdout == "Chat 1 (JSON) is disconnected.\n"
    assert len(chat.posts) == 6
    assert circle in listing and "09:00 Europe/Berlin" in listing
    for text in (logs(), listing, page.text, done.stdout):
        assert SECRET not in text and chat.host not in text


def test_races_are_spaced_out_and_an_idle_circle_goes_quiet_until_it_plays(start_server, chat):
    server = start_server()
    clock = server.clock
    clock.set(noon("2027-03-01"))

    def transact(work):
        with closing(open_database(str(server.database), clock=clock)) as opened:
            return opened.transact(work, write=True)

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
            f"🏁 \u2068דנה\u2069 зовёт на гонку. Присоединяйтесь:\n{server.url}/r/{first}?lang=ru"
        )
        clock.advance(7 * 60)
        second = lobby(ann)["id"]
        lobby(stranger.sign_up("Eve"))
        assert is_due_nothing() and len(chat.posts) == 2
        clock.advance(3 * 60)
        assert second in chat.next_post()

        # A new connection has a week in which to get the circle playing. Missed days are not made up for.
        go_to("2027-03-08")
        assert "date=2027-03-08" in chat.next_post()
        go_to("2027-03-09")
        # On the eve of the upgrade to the short daily, the long one is what the pages play.
        transact(lambda tx: tx.run("INSERT INTO upgrade_day VALUES ('2027-03-10')"))
        ann.played_game(1, "daily", date="2027-03-09", series="long")
        assert is_due_nothing()
        go_to("2027-03-10")
        assert chat.next_post().startswith("🏺 Family: результаты за 9 марта\n🥇 \u2068דנה\u2069 — ")
        go_to("2027-03-16")
        assert "date=2027-03-16" in chat.next_post()
        assert "👑 В длинной гробнице дня: Побеждает \u2068דנה\u2069" in chat.next_post()
        go_to("2027-03-17")
        go_to("2027-03-23")
    server.stop()
    assert len(chat.posts) == 7


def test_a_mistake_is_named_without_the_address_and_connects_nothing(server, chat):
    with Client(server.url) as ann:
        circle = circle_of(ann.sign_up("Ann"))["id"]
        chat.status = 403
        for args, cause in [
            ([circle, "-"], "the greeting to JSON failed: Failed to send JSON POST notification"),
            ([chat.address, circle], "There is no such circle"),
            ([circle, chat.address, chat.address], "Give CIRCLE URL to connect"),
            ([circle, chat.address, "--at", "25:00"], "such as 09:00"),
            ([circle, chat.address, "--timezone", "Berlin"], "such as Europe/Berlin"),
            ([circle, chat.address, "--language", "xx"], "The languages are"),
            ([circle, chat.address, "--remove"], "That circle posts to no chat"),
        ]:
            error = only_error(announce(server, *args, stdin=f"{chat.address}\n"))
            assert cause in error and SECRET not in error
        assert ok(ann.get(f"/api/circles/{circle}"))["announces"] is False
