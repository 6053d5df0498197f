import json
from collections import Counter
from functools import partial
from random import Random
from typing import get_args

import pytest

from pharaohs_tomb.engine import choice, turning_points
from pharaohs_tomb.engine.advice import Reason
from pharaohs_tomb.engine.review import review_of
from pharaohs_tomb.rules.actions import Place, Swap, Warp
from pharaohs_tomb.rules.chance import typed_seed
from pharaohs_tomb.rules.game import Draws
from pharaohs_tomb.rules.position import Pocket
from pharaohs_tomb.rules.rulesets.chamber import Chamber
from pharaohs_tomb.rules.rulesets.classic import CLASSIC
from pharaohs_tomb.rules.rulesets.puzzle import puzzle_game
from pharaohs_tomb.rules.rulesets.relaxed import RELAXED
from pharaohs_tomb.rules.start import chamber_game, new_game
from pharaohs_tomb.rules.task import Task
from pharaohs_tomb.rules.turn import play
from pharaohs_tomb.rules.view import position_from
from tests.engine.players import engine_player, played_out, random_player
from tests.rules.samples import DEAD, SEED, action_of, any_action, game_at, quiet_but
from tests.rules.slow_board import swaps as slow_swaps

# Swap(2, 3) makes three at the top. At the bottom Swap(50, 58) makes five, and Swap(58, 59) spoils that.
BOARD = ["11212323", *quiet_but("23032323", "00400545")[1:]]


def review(start, *actions, seed=SEED, relaxed=False):
    game = game_at({"board": BOARD, "level": 2} | start, seed, relaxed)
    positions = [game.position]
    for action in actions:
        game, _ = play(game, action)
        positions.append(game.position)
    return review_of(positions, actions, relaxed=relaxed)


def marks(review):
    return [(point["kind"], point["seq"]) for point in review["turning_points"]]


def test_a_game_without_a_move():
    assert review({"score": 7}) == {
        "engine": 3,
        "scores": [7],
        "swaps": [4],
        "levels": [[0, 2]],
        "turning_points": [],
    }


def test_a_missed_combination():
    (point,) = review({}, Swap(58, 59), relaxed=True)["turning_points"]
    five, combo = Swap(50, 58).as_event(), {"glyph": 0, "cells": [56, 57, 58, 59, 60], "points": 11}
    assert point == {
        "kind": "missed_combination",
        "seq": 0,
        "position": {
            "board": BOARD,
            "level": 2,
            "score": 0,
            "cleared": 0,
            "pocket": {"free": None, "key": False, "warp": False},
            "diagonals": 0,
        },
        "played": {
            "intent": {"type": "swap", "a": 58, "b": 59},
            "points": 3,
            "largest": 3,
            "ways_on": 0,
            "opens_door": False,
            "risk": 0,
            "combinations": 1,
        },
        "better": {
            "intent": {"type": "swap", "a": 50, "b": 58},
            "points": 11,
            "largest": 5,
            "ways_on": 2,
            "opens_door": False,
            "risk": 0,
            "combinations": 1,
        },
        "reason": "bigger_combination",
        "plan": [{"intent": five, "events": [five, {"type": "clear", "combos": [combo], "refill": []}]}],
        "as_good": [],
    }


def test_a_missed_set_up_is_shown_as_the_moves_that_build_it():
    start = {"board": ["00906581", *DEAD[1:]], "level": 5, "pocket": {"free": 0, "key": True, "warp": True}}
    (point,) = review(start, Swap(3, 2), relaxed=True)["turning_points"]
    assert (point["kind"], point["reason"]) == ("missed_combination", "set_up")
    actions = [action_of(step["intent"]) for step in point["plan"]]
    assert actions == [Place("free", 10), Place("key", 18), Warp(), Swap(2, 11)]
    assert point["plan"][-1]["events"][1]["combos"][0]["points"] == 221


def test_a_combination_put_off_is_not_missed():
    assert marks(review({}, Swap(2, 3), Swap(50, 58), relaxed=True)) == []
    assert marks(review({"pocket": {"warp": True}}, Warp(), relaxed=True)) == []


@pytest.mark.parametrize("placement", [Place("free", 24), Place("free", 2)], ids=["no line", "a swap's line"])
def test_a_wasted_bonus(placement):
    start = {"board": ["11232323", *quiet_but("00404545")[1:]], "level": 1, "pocket": {"free": 1}}
    assert marks(review(start, placement, relaxed=True)) == [("wasted_bonus", 0)]


def test_a_placement_that_prepares_a_big_combination_is_not_wasted():
    # With a second 0 above cell 58, swapping a 0 into it makes an L of five. Placing it there makes four.
    start = {"board": quiet_but("23032323", "00404145"), "level": 1, "pocket": {"free": 0}}
    assert marks(review(start, Place("free", 42), Swap(58, 59), relaxed=True)) == []
    assert marks(review(start, Place("free", 0), Swap(58, 59), relaxed=True)) == [("missed_combination", 0)]


def test_the_move_that_risked_the_end():
    (point,) = review({}, Swap(58, 59))["turning_points"]
    assert point["kind"] == "risked_end"
    assert point["reason"] == "more_swaps"
    assert point["played"]["risk"] > 0.5
    assert point["better"]["risk"] < 0.05


def test_a_placement_that_threw_the_game_away():
    start = {"board": [*DEAD[:7], "22149365"], "level": 5, "pocket": {"free": 2}}
    (point,) = review(start, Place("free", 56))["turning_points"]
    assert point["played"]["risk"] == 1
    assert point["better"]["intent"] == {"type": "place", "bonus": "free", "at": 58}


def test_a_rescue_of_several_actions_is_shown_whole():
    (point,) = review(
        {"board": DEAD, "level": 5, "pocket": {"free": 6, "key": True}}, Place("key", 0), Place("free", 0)
    )["turning_points"][:1]
    assert (point["seq"], point["reason"], len(point["plan"])) == (0, "rescue", 2)


def test_only_the_last_moves_of_a_long_game_are_judged(monkeypatch):
    positions, actions = played_out(new_game(SEED, RELAXED, level=4), random_player(Random(0)), 60)
    assert marks(review_of(positions, actions, relaxed=True))[0][1] < 50
    monkeypatch.setattr(turning_points, "MOVES_JUDGED", 10)
    bounded = review_of(positions, actions, relaxed=True)
    assert all(seq >= 50 for _, seq in marks(bounded))
    assert len(bounded["scores"]) == 61


def test_a_forced_move_is_not_blamed():
    assert marks(review({"board": [*DEAD[:7], "22129365"], "level": 5}, Swap(58, 59))) == []


def test_the_tiles_that_came_change_no_verdict():
    reviews = [review({}, Swap(58, 59), seed=typed_seed(text)) for text in "abcdef"]
    assert len({each["swaps"][-1] for each in reviews}) > 1
    assert all(each["turning_points"] == reviews[0]["turning_points"] != [] for each in reviews)


def test_the_engine_finds_no_fault_with_itself_and_charts_each_move():
    positions, actions = played_out(new_game(SEED, cleared=450), engine_player("hard"), most_moves=60)
    charted = review_of(positions, actions, relaxed=False)
    door = [position.level for position in positions].index(2)

    assert charted["turning_points"] == []
    assert charted["scores"] == [position.score for position in positions]
    assert len(charted["swaps"]) == 61
    assert charted["levels"] == [[0, 1], [door, 2]]


@pytest.mark.parametrize("relaxed", [False, True])
def test_careless_games_get_a_few_points_that_can_be_tried(relaxed):
    random = Random("careless")
    kinds = Counter()
    for number in range(3):
        game = new_game(typed_seed(str(number)), RELAXED if relaxed else CLASSIC, level=3)
        positions, actions = played_out(game, partial(any_action, random), most_moves=80)
        points = json.loads(json.dumps(review_of(positions, actions, relaxed=relaxed)))["turning_points"]
        seqs = [point["seq"] for point in points]
        assert seqs == sorted(set(seqs))
        assert len(points) <= 6
        for point in points:
            kinds[point["kind"]] += 1
            practice = game_at(point["position"])
            assert practice.position == positions[point["seq"]]
            assert action_of(point["played"]["intent"]) == actions[point["seq"]]
            assert point["plan"][0]["intent"] == point["better"]["intent"] != point["played"]["intent"]
            for intent in (point["better"]["intent"], *point["as_good"]):
                play(practice, action_of(intent))
            check_reason(point)
    assert set(kinds) == {"missed_combination", "wasted_bonus", *([] if relaxed else ["risked_end"])}


def combos_in(events):
    return [combo for event in events for combo in event.get("combos", [])]


def check_reason(point):
    """Checks a turning point's reason and figures against what the rules make of its moves."""
    position, reason = position_from(point["position"]), point["reason"]
    intents = [step["intent"] for step in point["plan"]]
    rules = Chamber(30, position.chamber) if position.chamber else CLASSIC
    seen = {}
    for side in ("played", "better"):
        figures = point[side]
        seen[side], events = play(puzzle_game(position, Task(2)), action_of(figures["intent"]))
        combos = combos_in(events)
        assert figures["combinations"] == len(combos)
        assert figures["points"] == sum(combo["points"] for combo in combos)
        assert figures["largest"] == max((len(combo["cells"]) for combo in combos), default=0)
        assert figures["opens_door"] == (position.cleared < position.goal <= seen[side].position.cleared)
    _, real_events = play(rules.game_at(SEED, position, Draws()), action_of(intents[0]))
    played, better = (seen[side].position for side in ("played", "better"))
    made = [combos_in(step["events"]) for step in point["plan"] if step["intent"]["type"] != "warp"]
    if reason in ("bigger_combination", "set_up"):
        assert (len(made) > 1) == (reason == "set_up")
        assert max(len(combo["cells"]) for combo in made[-1]) > max(4, point["played"]["largest"])
    elif reason == "keeps_bonus":
        spent = point["played"]["intent"]["bonus"]
        assert intents[0].get("bonus") != spent and better.pocket.tile_for(spent) is not None
    elif reason == "earns_bonus":
        assert {"free", "key"} & {event["bonus"] for event in real_events if event["type"] == "award"}
    elif reason == "more_swaps":
        assert point["better"]["ways_on"] > point["played"]["ways_on"]
        assert better.cleared < position.goal
    elif reason == "opens_door":
        assert played.cleared < position.goal <= better.cleared
    else:
        assert reason == "rescue" and made[-1]
        assert not slow_swaps("".join(point["position"]["board"]), diagonal=position.diagonals > 0)


def test_a_bonus_that_is_spent_and_earned_again_is_not_said_to_stay():
    board = "08252060 51030412 82162203 48785652 57013664 03834213 60520868 15500848".split()  # noqa: SIM905
    start = {"board": board, "level": 4, "cleared": 227, "pocket": {"free": 1, "key": True}}
    (point,) = review(start, Place("key", 3), relaxed=True)["turning_points"]
    better = point["better"]
    assert (point["reason"], better["intent"]["bonus"]) == ("earns_bonus", "key")
    assert (better["combinations"], better["points"]) == (3, 15)
    check_reason(point)


def test_every_reason_is_true_of_its_plan(monkeypatch):
    # Playouts take nearly all of a review's time, and only choose among the points.
    monkeypatch.setattr(choice, "_MADE_UP_SEEDS", choice._MADE_UP_SEEDS[:10])
    random, reasons = Random("reasons"), Counter()
    games = [(chamber_game(typed_seed(str(number)), number), 40) for number in range(1, 8)]
    games += [(new_game(random.randbytes(16), level=4, pocket=Pocket(1, True)), 10) for _ in range(30)]
    games += [(game_at({"board": BOARD, "level": 2, "cleared": 443 + number % 7}), 1) for number in range(28)]
    games += [
        (game_at({"board": DEAD, "level": 5, "pocket": {"free": free, "key": True}}), 2) for free in range(10)
    ]
    for game, most_moves in games:
        positions, actions = played_out(game, partial(any_action, random), most_moves)
        for point in review_of(positions, actions, relaxed=game.relaxed)["turning_points"]:
            assert position_from(point["position"]) == positions[point["seq"]]
            check_reason(point)
            reasons[point["reason"]] += 1
    assert set(reasons) == set(get_args(Reason))
