"""The hard bot in a duel."""

from pharaohs_tomb.engine.duel import Turn, duel_action
from pharaohs_tomb.engine.planning import plans
from pharaohs_tomb.features.duels.mode import first_game
from pharaohs_tomb.rules.chance import typed_seed
from pharaohs_tomb.rules.position import Pocket
from tests.engine.duellists import duel_bot, stronger_wins

SEEDS = [typed_seed(f"duel {number}") for number in range(30)]


def test_hard_beats_medium():
    assert stronger_wins(SEEDS[:4], duel_bot("hard"), duel_bot("medium")) == 1


def test_with_its_last_move_hard_leaves_less_to_a_rival_who_will_answer():
    rivals = Pocket(0, True, False)

    def left_to_rival(seed, answers):
        position = first_game(seed).position._replace(pocket=Pocket())
        action = duel_action(position, Turn(1, False, 0, answers, rivals, 0), "hard")
        (after,) = plans(position, relaxed=True, effort=1, first=action)
        return max(
            plan.points for plan in plans(after.position._replace(pocket=rivals), relaxed=True, effort=1)
        )

    minding, careless = (sum(left_to_rival(seed, answers) for seed in SEEDS) for answers in (True, False))
    assert minding < 0.8 * careless
