import pytest

from tests.support.client import ok

EMPTY = {"free": None, "key": False, "warp": False}


def test_a_full_pocket_has_a_glyph_of_its_level_which_a_typed_seed_fixes(ann):
    def pocket(seed):
        return ann.new_game("practice", full_pocket=True, seed=seed)["state"]["pocket"]

    pockets = [pocket(seed) for seed in "abcdefgh"]
    assert all(held["key"] and held["warp"] and held["free"] in range(6) for held in pockets)
    assert len({held["free"] for held in pockets}) > 1
    assert pocket("a") == pockets[0]

    both = {"mode": "practice", "full_pocket": True, "position": {"pocket": {"key": True}}}
    refused = ann.post("/api/games", json=both)
    assert refused.status_code == 422 and "full_pocket" in refused.text


@pytest.mark.parametrize(
    ("fields", "pocket", "held"),
    [
        ({}, EMPTY, []),
        ({"full_pocket": True}, EMPTY, ["free", "key", "warp"]),
        ({}, {"free": 0, "warp": True}, ["free", "warp"]),
    ],
)
def test_another_starts_on_the_level_and_with_the_bonuses_that_this_one_did(ann, fields, pocket, held):
    position = {"level": 5, "cleared": 299, "score": 70, "pocket": pocket}
    first = ann.played_game(1, mode="practice", position=position, seed="once", **fields)
    ended = ok(ann.post(f"/api/games/{first['id']}/end"))
    assert ended["state"]["level"] == 6
    offer = ended["offers"]["new_game"]
    assert "seed" not in offer

    another = ann.new_game(**offer)
    state = another["state"]
    assert (another["mode"], state["level"], state["score"], state["cleared"]) == ("practice", 5, 0, 0)
    assert [bonus for bonus, value in state["pocket"].items() if value is not EMPTY[bonus]] == held
    assert another["offers"]["new_game"] == offer
