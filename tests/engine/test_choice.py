import pytest

from pharaohs_tomb.engine.choice import best_action
from pharaohs_tomb.engine.outlook import outlook_of, scoring_actions
from pharaohs_tomb.rules.actions import Place, Swap, Warp
from tests.rules.samples import game_at, quiet_but

# At the top a line of three that disturbs nothing; at the bottom a line of five.
THREE_OR_FIVE = ["11212323", *quiet_but("23032323", "00400545")[1:]]


def position(board, **rest):
    return game_at({"board": board, **rest}).position


def test_an_outlook_follows_a_cascade_among_the_tiles_in_view():
    # The 0s vanish, and a 1 falls in beside two more.
    outlook = outlook_of(position(quiet_but("23212323", "50041145"), pocket={"free": 0}), Place("free", 59))
    assert (outlook.points, outlook.largest, outlook.tiles) == (4, 3, 6)


def test_an_outlook_counts_the_swaps_that_are_left():
    start = position(THREE_OR_FIVE)
    assert outlook_of(start, Swap(2, 3)).ways_on == 4
    assert outlook_of(start, Swap(58, 59)).ways_on == 0


def test_scoring_actions_are_the_swaps_and_placements_that_make_a_line():
    start = position(quiet_but("00454545"), pocket={"free": 0, "warp": True})
    assert list(scoring_actions(start)) == [Place("free", 58)]


@pytest.mark.parametrize(("relaxed", "action"), [(False, Swap(2, 3)), (True, Swap(50, 58))])
def test_ways_on_come_before_a_few_points_unless_the_game_is_relaxed(relaxed, action):
    assert best_action(position(THREE_OR_FIVE), relaxed=relaxed) == action


def test_ways_on_do_not_matter_at_the_door():
    assert best_action(position(THREE_OR_FIVE, cleared=498)) == Swap(50, 58)


def test_a_bonus_is_kept_while_a_swap_does_as_well():
    assert isinstance(best_action(position(THREE_OR_FIVE, pocket={"key": True})), Swap)


def test_the_warp_is_applied_at_once():
    assert best_action(position(THREE_OR_FIVE, pocket={"warp": True})) == Warp()
