import pytest

from pharaohs_tomb.common.ids import new_id
from pharaohs_tomb.common.limits import MOST_CIRCLES, MOST_MEMBERS
from pharaohs_tomb.core.players import store as players
from pharaohs_tomb.features.circles import store as circles
from tests.support.client import ok
from tests.support.rows import add_player
from tests.support.scenes import circle_of, link, lobby, new_code, refusal, today
from tests.support.storage import transact


def path_of(circle):
    return f"/api/circles/{circle['id']}"


def names_in(circle):
    return [member["name"] for member in circle["members"]]


def test_anyone_with_the_link_sees_it_and_one_call_joins(ann, bob, nobody):
    circle = circle_of(ann, name="  <b>Семья</b> ")
    assert (circle["name"], circle["members"]) == ("<b>Семья</b>", [{"id": ann.id, "name": "Ann"}])
    assert ok(nobody.get(f"/api/circles/{circle['id'].upper()}"))["you"] is None
    assert refusal(nobody.post(f"{path_of(circle)}/join")) == (401, None)
    joined = ok(bob.post(f"{path_of(circle)}/join"))
    assert joined == ok(bob.post(f"{path_of(circle)}/join")) and names_in(joined) == ["Ann", "Bob"]
    assert [each["members"] for each in ok(bob.get("/api/me/circles"))["circles"]] == [2]


@pytest.mark.parametrize(
    ("name", "code"), [(" ", "name_empty"), ("x" * 33, "name_too_long"), ("a\nb", "name_control")]
)
def test_a_bad_name_is_refused(ann, name, code):
    assert refusal(ann.post("/api/circles", json={"name": name})) == (422, code)


def test_who_leaves_may_return_and_who_is_removed_may_not(ann, bob, visitor):
    cy = visitor().sign_up("Cy")
    path = path_of(circle_of(ann, bob, cy))
    for forbidden in (
        bob.patch(path, json={"name": "Ours"}),
        bob.post(f"{path}/link"),
        bob.delete(f"{path}/members/{cy.id}"),
    ):
        assert refusal(forbidden) == (403, None)
    assert (
        bob.delete(f"{path}/members/{bob.id}").status_code
        == ann.delete(f"{path}/members/{cy.id}").status_code
        == 204
    )
    assert names_in(ok(bob.post(f"{path}/join"))) == ["Ann", "Bob"]
    assert refusal(cy.post(f"{path}/join")) == (403, "barred")
    link(cy, fresh := visitor().sign_up())
    assert refusal(fresh.post(f"{path}/join")) == (403, "barred")
    assert ok(ann.patch(path, json={"name": "Ours"}))["name"] == "Ours"


def test_a_bar_is_optional_and_can_be_lifted(ann, bob):
    path = path_of(circle_of(ann, bob))
    assert ann.delete(f"{path}/members/{bob.id}", params={"bar": "false"}).status_code == 204
    assert names_in(ok(ann.get(path))) == ["Ann"]
    ok(bob.post(f"{path}/join"))
    assert ann.delete(f"{path}/bars/{bob.id}").status_code == 204
    assert names_in(ok(ann.get(path))) == ["Ann", "Bob"]
    ann.delete(f"{path}/members/{bob.id}")
    assert refusal(bob.delete(f"{path}/bars/{bob.id}")) == (403, None) and ok(bob.get(path))["barred"]
    assert ann.delete(f"{path}/bars/{bob.id}").status_code == 204
    assert names_in(ok(bob.post(f"{path}/join"))) == ["Ann", "Bob"]


def test_only_the_maker_sees_when_each_member_last_played(any_server, ann, bob):
    path = f"{path_of(circle_of(ann, bob))}/members"
    ann.new_game()
    old = bob.played_game(1)
    bob.played_game(1)
    before = any_server.clock.now()
    with bob.socket(old["id"]) as socket:
        socket.play(1)
    anns, bobs = ok(ann.get(path))["players"]
    assert anns == {"id": ann.id, "name": "Ann", "played_at": None} and bobs["played_at"] >= before
    assert refusal(bob.get(path)) == (403, None)
    ann.delete(f"{path}/{bob.id}")
    assert ok(ann.get(path)) == {"players": [anns], "barred": [bobs]}


def test_readers_share_recent_results_only_on_request_and_each_sees_their_own_row(
    any_server, ann, bob, visitor
):
    path = path_of(circle_of(ann, bob))

    def played(reader, **params):
        page = ok(reader.get(path, params={"date": today(), **params}))
        assert [row["name"] for row in page["week"]["rows"] if row["you"]] == [reader.name]
        return [(row["name"], row["you"]) for row in page["day"]["results"]]

    with any_server.clock.stopped() as clock:
        assert played(ann) == []
        bob.played_game(2, "daily", date=today(), series="short")
        assert played(bob, max_age=5) == []
        assert played(ann) == [("Bob", False)] and played(bob, max_age=5) == [("Bob", True)]
        ann.played_game(1, "daily", date=today(), series="short")
        clock.advance(5)
        assert played(ann, max_age=5) == [("Bob", False), ("Ann", True)]
        ok((cy := visitor().sign_up("Cy")).post(f"{path}/join"))
        assert len(played(cy, max_age=5)) == 2


def test_a_name_that_a_fellow_member_has_is_refused_only_on_request(ann, bob):
    careful = {"name": " ánn ", "unless_taken": True}
    assert ok(bob.patch("/api/me", json=careful))["name"] == "ánn"
    ok(bob.patch("/api/me", json={"name": "Bob"}))
    circle_of(ann, bob)
    assert refusal(bob.patch("/api/me", json=careful)) == (409, "name_taken")
    assert ok(ann.patch("/api/me", json=careful))["name"] == "ánn"
    assert ok(bob.patch("/api/me", json={"name": "Ann"}))["name"] == "Ann"


def test_a_replaced_link_leads_members_on_and_is_gone_for_others(ann, bob, visitor, nobody):
    old = circle_of(ann, bob)
    new = ok(ann.post(f"{path_of(ok(ann.post(path_of(old) + '/link')))}/link"))
    assert ok(bob.get(path_of(old)))["id"] == new["id"] != old["id"]
    stranger = visitor().sign_up()
    for response in (
        nobody.get(path_of(old)),
        stranger.get(f"{path_of(old)}/week"),
        stranger.post(f"{path_of(old)}/join"),
    ):
        assert refusal(response) == (404, "link_replaced")
    assert len(ok(stranger.post(f"{path_of(new)}/join"))["members"]) == 3


def test_a_circle_outlives_its_maker_and_follows_a_link(ann, bob, visitor):
    cy, di = visitor().sign_up("Cy"), visitor().sign_up("Di")
    path = path_of(circle_of(ann, bob, cy, di))
    ann.delete("/api/me")
    assert ok(di.get(path))["maker"] == bob.id
    bob.delete(f"{path}/members/{bob.id}")
    link(cy, di)
    after = ok(di.get(path))
    assert (after["maker"], names_in(after)) == (di.id, ["Di"])


def test_the_limits_are_named(any_server, ann, bob):
    full = circle_of(ann)

    def fill(tx):
        for _ in range(MOST_MEMBERS - 1):
            circles.add_member(tx, circles.with_id(tx, full["id"]).key, add_player(tx))

    transact(any_server.database, fill)
    assert refusal(bob.post(f"{path_of(full)}/join")) == (409, "circle_full")
    assert len(ok(bob.get(path_of(full)))["week"]["rows"]) == MOST_MEMBERS
    for _ in range(MOST_CIRCLES - 1):
        circle_of(ann)
    assert refusal(ann.post("/api/circles", json={"name": "More"})) == (409, "too_many_circles")
    assert refusal(ann.post(f"{path_of(circle_of(bob))}/join")) == (409, "too_many_circles")


def test_its_page_has_today_the_best_games_and_open_races(ann, bob, visitor, nobody):
    cy = visitor().sign_up("Cy")
    path = path_of(circle_of(ann, bob, cy))
    ann.end(ann.played_game(1, "daily", date=today(), series="short")["id"])
    bob.played_game(4, "daily", date=today(), series="short")
    classic = ann.played_game(30)
    cy.new_game("daily", date=today(), series="short")
    race, _closed = lobby(cy), lobby(bob)
    with cy.raw_socket(f"/api/races/{race['id']}/ws") as socket:
        socket.receive()
        page = ok(ann.get(path, params={"date": today()}))
        assert ok(nobody.get(path))["races"] == []
    results = [(row["place"], row["name"], row["over"], row["you"]) for row in page["day"]["results"]]
    assert (results, page["day"]["waiting"]) == (
        [(1, "Bob", False, False), (2, "Ann", True, True)],
        [{"id": cy.id, "name": "Cy"}],
    )
    assert [row["game"] for row in page["best"]] == [classic["id"]]
    assert [(each["id"], each["host"]) for each in page["races"]] == [(race["id"], "Cy")]
    assert ok(ann.get("/api/me/circles", params={"date": today()}))["circles"][0]["day"] == page["day"]


def test_a_merge_that_would_pass_100_circles_is_refused_before_anything_changes(any_server, ann, bob):
    def fill(tx):
        both = players.find(tx, "WHERE id IN (?, ?) ORDER BY key", ann.id, bob.id)
        for player in [*both * (MOST_CIRCLES - 1), both[0], both[0]]:
            circles.add_member(tx, circles.add(tx, new_id(), "Ours", player), player)

    def held(player):
        return ok(player.get("/api/me"))["id"], len(ok(player.get("/api/me/circles"))["circles"])

    last, code = circle_of(bob), {"code": new_code(ann)}
    transact(any_server.database, fill)
    assert refusal(bob.post("/api/devices", json=code)) == (409, "too_many_circles")
    assert [held(ann), held(bob)] == [(ann.id, 51), (bob.id, 50)]
    bob.delete(f"{path_of(last)}/members/{bob.id}")
    ok(bob.post("/api/devices", json=code))
    assert held(bob) == (ann.id, 100)
