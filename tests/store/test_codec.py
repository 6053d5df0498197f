import pytest

from pharaohs_tomb.core.games.codec import pack_action, pack_state, unpack_action, unpack_game
from pharaohs_tomb.rules.actions import Place, Swap, Warp
from pharaohs_tomb.rules.position import Pocket
from pharaohs_tomb.rules.rulesets.relaxed import RELAXED
from pharaohs_tomb.rules.start import new_game
from pharaohs_tomb.rules.turn import play


def test_every_action_comes_back_from_two_bytes():
    swaps = [Swap(a, b) for a in range(64) for b in range(64)]
    for action in [*swaps, *(Place(bonus, at) for bonus in ("free", "key") for at in range(64)), Warp()]:
        assert 0 <= pack_action(action) < 2**15
        assert unpack_action(pack_action(action)) == action


@pytest.mark.parametrize("pocket", [Pocket(), Pocket(0, True, False), Pocket(9, False, True)])
def test_a_game_comes_back_whole(pocket):
    game = new_game(b"seed", RELAXED, level=99, score=10**12, pocket=pocket, diagonals=2)
    for _ in range(100):
        assert unpack_game(b"seed", "relaxed", pack_state(game)) == game
        game, _ = play(game, Swap(*game.swaps[0]) if game.swaps else game.rescue[0])
