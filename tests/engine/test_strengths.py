from random import Random

import pytest

from pharaohs_tomb.engine.outlook import outlook_of, scoring_actions
from pharaohs_tomb.rules.chance import typed_seed
from pharaohs_tomb.rules.game import Draws
from pharaohs_tomb.rules.rulesets.chamber import Chamber
from pharaohs_tomb.rules.rulesets.classic import CLASSIC
from pharaohs_tomb.rules.rulesets.relaxed import RELAXED
from pharaohs_tomb.rules.start import chamber_game, new_game
from pharaohs_tomb.rules.turn import play
from tests.engine.players import STRENGTHS, engine_player, played_out, random_player
from tests.engine.racers import newcomer_wins
from tests.rules.samples import CASES, game_at


@pytest.mark.parametrize("strength", STRENGTHS)
def test_each_finds_the_way_out_of_a_board_with_no_swap(strength):
    for case in (case for case in CASES["endings"] if not case["over"]):
        game = game_at(case["position"])
        for _ in range(4):  # at most the warp, two placements and a swap
            game, _ = play(game, engine_player(strength)(game))
            if game.position.score:
                break
        assert game.position.score, case["name"]


@pytest.mark.parametrize(("relaxed", "outcome"), [(False, (197, 2059, 67)), (True, (300, 2759, 298))])
def test_medium_makes_the_choices_that_it_always_has(relaxed, outcome):
    game = new_game(typed_seed("medium"), RELAXED if relaxed else CLASSIC, level=3)
    positions, actions = played_out(game, engine_player("medium"), most_moves=300)
    assert (len(actions), positions[-1].score, positions[-1].cleared) == outcome


def test_medium_doubles_random_play_and_hard_triples_medium_even_at_its_least_effort():
    def total(player):
        games = [new_game(typed_seed(f"match {number}"), level=4) for number in range(3)]
        return sum(played_out(game, player, most_moves=150)[0][-1].score for game in games)

    medium = total(engine_player("medium"))
    assert medium >= 2 * total(random_player(Random(0)))
    assert total(engine_player("hard", effort=1)) >= 3 * medium


def test_a_newcomer_beats_easy_in_most_races_and_medium_in_few():
    seeds = [typed_seed(f"race {number}") for number in range(10)]
    assert newcomer_wins("easy", seeds, level=1) >= 7
    assert newcomer_wins("medium", seeds, level=1) <= 1


@pytest.mark.parametrize("strength", ["medium", "hard"])
def test_the_last_move_breaks_the_seal_even_where_another_scores_more(strength):
    dilemmas = 0
    for number in range(60):
        position = chamber_game(typed_seed(f"seal {number}"), 2).position
        outlooks = [outlook_of(position, action) for action in scoring_actions(position)]
        most = max(outlook.tiles for outlook in outlooks)
        dilemmas += max(outlooks, key=lambda outlook: outlook.points).tiles < most
        game = Chamber(1, 2).game_at(b"", position._replace(cleared=position.goal - most), Draws())
        positions, actions = played_out(game, engine_player(strength))
        assert outlook_of(positions[-2], actions[-1]).opens_door
    assert dilemmas
