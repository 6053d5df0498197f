"""Real servers pushing to a service on loopback.

That nothing was pushed is shown by what comes next: a device's pushes go in order.
"""

from contextlib import ExitStack

import pytest

from tests.support.client import Client, ok
from tests.support.duels import DAY, join, play_turn, rematch, started_duel
from tests.support.push import SECRET, STALL, PushService
from tests.support.scenes import circle_of, link, lobby, noon, refusal
from tests.support.storage import query
from tests.support.waiting import wait_until

HOUR = 3600


class Site:
    """A server with Ann and Bob, who share a circle."""

    def __init__(self, stack, start_server, database=None, *flags):
        self._stack, self.service = stack, stack.enter_context(PushService())
        self.start = lambda: start_server("--push-origins", self.service.origin, *flags, database=database)
        self.server = self.start()
        self.clock = self.server.clock
        self.clock.set(noon("2027-03-01"))
        self.ann, self.bob = self.client().sign_up("Ann"), self.client().sign_up("Bob")
        circle_of(self.ann, self.bob)
        self.service.serve(self.server, ok(self.ann.get("/api/site"))["push_key"])
        self.subscribe = self.service.subscribe

    def client(self, token=None, server=None):
        return self._stack.enter_context(Client((server or self.server).url, token))

    def call_out(self, player):
        """A newcomer to a circle of the player's calls them out."""
        caller = self.client().sign_up("Cleo")
        circle_of(caller, player)
        return caller.new_game("duel", rival=player.id)

    def assert_nothing_more(self, player, inbox):
        duel = self.call_out(player)
        assert inbox.next_push()["tag"] == f"g/{duel['id']}"


@pytest.fixture
def site_on(start_server):
    with ExitStack() as stack:
        yield lambda *args: Site(stack, start_server, *args)


@pytest.fixture
def site(site_on):
    return site_on()


def choices_of(player):
    return ok(player.get("/api/me/push"))["choices"]


def test_each_event_of_a_duel_is_pushed_once_across_restarts_and_servers(site_on, database):
    site = site_on(database)
    ann, bob, servers = site.ann, site.bob, [site.server]
    if database.startswith("postgres"):
        servers.append(site.start())
        bob = site.client(bob.token, servers[1])
    key = ok(bob.get("/api/site"))["push_key"]
    inbox, russian = site.subscribe(ann), site.subscribe(bob, language="ru", kinds=["turn", "result"])

    duel = bob.new_game("duel", rival=ann.id)
    page = f"g/{duel['id']}"
    assert inbox.next_push() == {
        "title": "Bob calls you to a duel",
        "body": "Pharaoh's Tomb",
        "url": f"{site.server.url}/{page}",
        "tag": page,
        "badge": 1,
    }
    ok(join(ann, duel))
    assert inbox.next_push()["title"] == "Bob awaits your move"
    play_turn(ann, duel)
    assert russian.next_push()["title"] == "Ann ждёт вашего хода"
    play_turn(bob, duel)
    assert inbox.next_push()["title"] == "Bob awaits your move"

    for server in servers:
        server.restart()
    assert ok(ann.get("/api/site"))["push_key"] == key
    site.clock.advance(6 * DAY + 60)
    assert inbox.next_push()["title"] == "Your move: Bob can claim the win within a day"
    site.clock.advance(2 * HOUR)
    bob.end(duel["id"])
    push = inbox.next_push()
    assert (push["title"], push["body"]) == ("You win!", "Duel with Bob")
    offer = ok(rematch(bob, duel), 201)
    push = inbox.next_push()
    assert (push["title"], push["tag"], push["badge"]) == ("Bob wants a rematch", f"g/{offer['id']}", 2)

    # Bob is not told of his own resignation, and he has turned call-outs off.
    site.call_out(bob)
    play_turn(ann, other := started_duel(ann, bob))
    assert russian.next_push()["tag"] == f"g/{other['id']}"
    topics = [request["Topic"] for request in inbox.requests]
    assert len(set(topics[:5])) == 1 and topics[5] != topics[0]
    assert not any(SECRET in server.log() for server in servers)


def test_nothing_is_pushed_that_waited_already_or_is_in_view(site_on, database):
    site = site_on(database)
    ann, bob = site.ann, site.bob
    duel = started_duel(ann, bob)
    inbox = site.subscribe(ann)
    site.assert_nothing_more(ann, inbox)
    play_turn(ann, duel)
    elsewhere = site.client(bob.token, site.start()) if database.startswith("postgres") else bob
    with ann.socket(duel["id"]):
        with elsewhere.raw_socket(f"/api/games/{duel['id']}/ws") as socket:
            socket.receive_until(lambda message: message.get("seats") == [True, True])
        play_turn(elsewhere, duel)
        site.assert_nothing_more(ann, inbox)
    play_turn(ann, duel)
    with ann.raw_socket(f"/api/games/{duel['id']}/ws?hidden=1") as hidden_tab:
        hidden_tab.receive()
        play_turn(bob, duel)
        assert inbox.next_push()["tag"] == f"g/{duel['id']}"


def test_a_members_race_is_pushed_to_the_rest_of_the_circle_once(site):
    ann, bob, stranger = site.ann, site.bob, site.client().sign_up("Eve")
    inboxes = {player: site.subscribe(player) for player in (ann, bob, stranger)}
    race = lobby(bob)["id"]
    push = inboxes[ann].next_push()
    assert (push["title"], push["url"]) == ("Bob has opened a race", f"{site.server.url}/r/{race}")
    assert int(inboxes[ann].requests[0]["TTL"]) <= 300
    with bob.raw_socket(f"/api/races/{race}/ws") as socket:
        socket.receive()
        for player, inbox in inboxes.items():
            site.assert_nothing_more(player, inbox)


def test_the_reminder_comes_at_the_chosen_hour_unless_one_has_played_and_stops_after_a_week(site):
    ann, clock = site.ann, site.clock
    inbox, unasked = site.subscribe(ann, reminder_hour=8, timezone="Asia/Tokyo"), site.subscribe(site.bob)

    def morning(day):
        clock.set(noon(f"2027-03-{day:02}") - 13 * HOUR + 60)

    clock.set(noon("2027-03-02") - 13 * HOUR - 60)
    site.assert_nothing_more(ann, inbox)
    morning(2)
    push = inbox.next_push()
    assert (push["title"], push["url"]) == ("Today's chamber: Hall of the Nile", f"{site.server.url}/daily")
    clock.advance(20 * HOUR)
    ann.played_game(1, "daily", date="2027-03-03")
    morning(3)
    site.assert_nothing_more(ann, inbox)
    for day in range(4, 11):
        morning(day)
        assert inbox.next_push()["tag"] == "daily"
    morning(11)
    site.assert_nothing_more(ann, inbox)
    ann.played_game(1, "daily", date="2027-03-11")
    morning(12)
    assert inbox.next_push()["tag"] == "daily"
    clock.advance(20 * HOUR)
    with ann.socket(ann.new_game("daily", date="2027-03-13")["id"]):
        morning(13)
        site.assert_nothing_more(ann, inbox)
    assert not unasked.requests


def test_a_subscription_follows_its_device_and_goes_with_it(site_on, database):
    site = site_on(database)
    ann, phone = site.ann, site.client().sign_up()
    assert choices_of(phone) is None
    inbox, own = site.subscribe(phone), site.subscribe(ann)
    every_kind = ["turn", "call_out", "rematch", "result", "warning", "race"]
    assert choices_of(phone) == {"kinds": every_kind, "reminder_hour": None}
    link(phone, ann, join=True)
    site.assert_nothing_more(ann, inbox)
    own.next_push()

    # The link gave the phone a second token. Its first is the one that subscribed.
    (device,) = (each for each in ok(phone.get("/api/me/devices"))["devices"] if each["current"])
    assert ann.delete(f"/api/me/devices/{device['id']}").status_code == 204
    site.assert_nothing_more(ann, own)
    assert len(inbox.requests) == 1

    # A browser that is signed in as someone else no longer hears of its last player.
    assert site.bob.put("/api/me/push", json=own.subscription).status_code == 204
    assert choices_of(ann) is None
    for _ in range(2):
        assert site.bob.delete("/api/me/push").status_code == 204
    assert choices_of(site.bob) is None

    for status in (404, 410):
        site.subscribe(ann).status = status
        site.call_out(ann)
        wait_until(lambda: choices_of(ann) is None)
    site.subscribe(ann)
    assert ann.delete("/api/me").status_code == 204
    wait_until(lambda: query(database, "SELECT key FROM push_subscriptions") == [])


def test_a_failing_service_delays_nobody_and_is_tried_again_only_if_it_took_nothing(site):
    ann, bob, third = site.ann, site.bob, site.client().sign_up("Dan")
    stalled, inbox, redirecting = site.subscribe(ann), site.subscribe(bob), site.subscribe(third)
    stalled.status, inbox.status, redirecting.status = STALL, 503, 307
    site.call_out(ann)
    wait_until(lambda: stalled.requests)
    site.call_out(third)
    duel = site.call_out(bob)
    wait_until(lambda: "status 503" in site.server.log() and "status 307" in site.server.log())
    inbox.status = redirecting.status = 201
    wait_until(lambda: site.clock.advance(30) or inbox.pushes)
    assert inbox.next_push()["tag"] == f"g/{duel['id']}"
    site.assert_nothing_more(third, redirecting)
    assert len(stalled.requests) == 1 and SECRET not in site.server.log()


def test_another_service_is_refused_unless_the_host_adds_it(server):
    with PushService() as service, Client(server.url) as player:
        usual = service.new_inbox().subscription
        assert player.put("/api/me/push", json=usual).status_code == 401
        player.sign_up()
        assert refusal(answer := player.put("/api/me/push", json=usual)) == (422, "push_origin")
        assert SECRET not in answer.text


def test_a_bad_subscription_is_refused_with_its_cause(site):
    usual = site.service.new_inbox().subscription
    for fault, cause in [
        ({"keys": usual["keys"] | {"p256dh": "BA"}}, "p256dh"),
        ({"keys": usual["keys"] | {"auth": "é"}}, "auth"),
        ({"keys": None}, "keys"),
        ({"reminder_hour": 24}, "reminder_hour"),
        ({"timezone": "Europe"}, "Europe/Berlin"),
        ({"kinds": ["gossip"]}, "kinds"),
    ]:
        answer = site.ann.put("/api/me/push", json=usual | fault)
        assert answer.status_code == 422 and cause in answer.json()["detail"]
    assert choices_of(site.ann) is None
