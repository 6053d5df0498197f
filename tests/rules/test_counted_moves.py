"""Games of counted moves and duels agree with the slow version, event for event."""

from collections import Counter
from random import Random

import pytest

from pharaohs_tomb.core.games.codec import pack_state, unpack_game
from pharaohs_tomb.features.duels.mode import first_game
from pharaohs_tomb.rules.position import Pocket
from pharaohs_tomb.rules.rulesets.counted import Counted
from pharaohs_tomb.rules.start import chamber_game, new_game
from pharaohs_tomb.rules.turn import play
from pharaohs_tomb.rules.view import position_from, state_of
from tests.rules.samples import any_action
from tests.rules.slow_board import rows_of
from tests.rules.slow_game import SlowGame


def sizes_in(events):
    return [len(combo["cells"]) for event in events for combo in event.get("combos", [])]


def deal_if_dead(slow, events):
    if slow.over():
        slow.board = slow.deal()
        events.append({"type": "deal", "board": rows_of(slow.board)})


def played_on_both(random, game, slow, seen):
    """The slow game is classic, so what a ruleset adds to its events is left to the caller."""
    action = any_action(random, game)
    game, events = play(game, action)
    for event in events:
        event.get("combos", []).sort(key=lambda combo: (combo["glyph"], combo["cells"]))
    seen.update([event["type"] for event in events] + ["no line"] * (not sizes_in(events)))
    assert unpack_game(game.seed, game.ruleset.name, pack_state(game)) == game
    return game, events, slow.play(action.as_event())


def test_only_an_action_that_makes_a_line_costs_a_move():
    random, seen = Random("counted"), Counter()
    for level in (4, 9) * 6:
        seed, start = random.randbytes(16), {"level": level, "pocket": Pocket(1, True, True)}
        game, slow, left = new_game(seed, Counted(30), **start), SlowGame(seed, False, **start), 30
        while left:
            game, events, expected = played_on_both(random, game, slow, seen)
            if left := left - bool(sizes_in(expected)):
                deal_if_dead(slow, expected)
            state = state_of(game)
            assert (events, state["moves_left"], state["over"]) == (expected, left, not left)
        assert (game.ending, game.winner, state["score"]) == ("out_of_moves", None, slow.score)
    assert min(seen[kind] for kind in ("no line", "warp", "deal")) >= 2


def test_a_duel_has_five_rounds_of_three_moves_and_one_free_move_in_a_turn():
    random, seen = Random("duels"), Counter()
    for _ in range(15):
        game = first_game(seed := random.randbytes(16))
        slow = SlowGame(seed, False, level=4, pocket=game.position.pocket)
        seats = [{"score": 0, "pocket": dict(slow.pocket), "diagonals": 0} for _ in range(2)]
        assert None not in slow.pocket.values() and slow.pocket["key"] and slow.pocket["warp"]
        turn, left, extra = 0, 3, True
        while left:
            game, events, expected = played_on_both(random, game, slow, seen)
            seats[turn % 2] = {"score": slow.score, "pocket": slow.pocket, "diagonals": slow.diagonals}
            if extra and max(sizes_in(expected), default=0) >= 4:
                extra = False
                expected.append({"type": "extra_move"})
            else:
                left -= bool(sizes_in(expected))
            if not left and turn < 9:
                turn, left, extra = turn + 1, 3, True
                slow.score, slow.pocket, slow.diagonals = seats[turn % 2].values()
                expected.append({"type": "turn", "seat": turn % 2, "round": turn // 2 + 1})
            if left:
                deal_if_dead(slow, expected)
            assert events == expected
            assert (
                state_of(game).items()
                >= {
                    "board": rows_of(slow.board),
                    "cleared": slow.cleared,
                    "seats": seats,
                    **seats[turn % 2],
                    "turn": {"seat": turn % 2, "round": turn // 2 + 1},
                    "moves_left": left,
                    "extra_move": extra,
                    "swaps": slow.swaps() if left else [],
                    "over": not left,
                }.items()
            )
        first, second = (seat["score"] for seat in seats)
        assert game.winner == (None if first == second else int(second > first))
    assert min(seen[kind] for kind in ("no line", "warp", "deal", "extra_move", "award")) >= 2


def test_equal_scores_draw():
    game = first_game(b"seed")._replace(swaps=[], rescue=None)
    assert (game.scores, game.winner) == ((0, 0), None)


@pytest.mark.parametrize(
    ("number", "level", "goal"),
    [(1, 1, 120), (2, 2, 110), (3, 2, 110), (4, 3, 100), (5, 3, 100), (6, 4, 100), (7, 4, 100)],
)
def test_a_chamber_keeps_its_level_and_plays_on_past_its_goal(number, level, goal):
    random, passed = Random(number), 0
    slow_chamber = type("SlowChamber", (SlowGame,), {"goal": goal, "has_next_level": False})
    for _ in range(3):
        game, left = chamber_game(seed := random.randbytes(16), number), 30
        slow = slow_chamber(seed, False, level=level, pocket=(None, level >= 3, level >= 4))
        if level >= 2:
            slow.pocket["free"] = slow.next_glyph(stream=2, lane=0)
        while left:
            assert state_of(game)["pocket"] == slow.pocket
            game, events, expected = played_on_both(random, game, slow, Counter())
            if left := left - bool(sizes_in(expected)):
                deal_if_dead(slow, expected)
            figures = {"level": level, "goal": goal, "cleared": slow.cleared, "moves_left": left}
            assert events == expected
            assert state_of(game).items() >= {**figures, "chamber": number, "over": not left}.items()
            assert position_from(state_of(game)) == game.position
            assert game.position.unsealed == (slow.cleared >= goal)
            passed += slow.cleared > goal and left > 0
    assert passed
