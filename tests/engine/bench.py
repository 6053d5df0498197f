"""The engine beside random play on the same seeds, and the cost of a review."""

import argparse
from random import Random
from statistics import median, quantiles
from time import process_time

from pharaohs_tomb.engine.review import review_of
from pharaohs_tomb.rules.chance import typed_seed
from pharaohs_tomb.rules.game import new_game
from tests.engine.players import engine_player, played_out, random_player

LONG_GAME = 10_000


def timed(work):
    start = process_time()
    return work(), process_time() - start


def report_play(name, player, seeds):
    games, seconds = timed(lambda: [played_out(new_game(seed), player) for seed in seeds])
    ends = [positions[-1] for positions, _ in games]
    moves = [len(actions) for _, actions in games]
    low, score, high = quantiles([end.score for end in ends], n=4)
    print(
        f"| {name} | {score:,.0f} | {low:,.0f}–{high:,.0f} | {median(end.level for end in ends):g} "
        f"| {median(moves):,.0f} | {seconds / sum(moves) * 1000:.2f} ms |",
        flush=True,
    )
    return games, score


def report_reviews(games):
    reviews = [timed(lambda game=game: review_of(*game, relaxed=False)) for game in games]
    risked = sum(
        any(point["kind"] == "risked_end" for point in review["turning_points"]) for review, _ in reviews
    )
    typical = median(seconds for _, seconds in reviews)
    print(f"Reviews of {len(games)} random games: a median of {typical:.1f} s; {risked} show a risked end.")
    long_game = played_out(new_game(typed_seed("long"), relaxed=True), random_player(Random(0)), LONG_GAME)
    _, seconds = timed(lambda: review_of(*long_game, relaxed=True))
    print(f"Review of a relaxed game of {LONG_GAME:,} random moves: {seconds:.1f} s.")


def main():
    parser = argparse.ArgumentParser(prog="scripts/bench-engine", description=__doc__)
    parser.add_argument("--seeds", type=int, default=200, help="how many games each plays (default: 200)")
    count = parser.parse_args().seeds
    if count < 2:
        parser.error("--seeds must be at least 2")
    seeds = [typed_seed(f"bench {number}") for number in range(count)]

    print("| player | median score | middle half | median level | median moves | CPU for a move |")
    print("|---|---|---|---|---|---|")
    random_games, random_score = report_play("random", random_player(Random(0)), seeds)
    _, engine_score = report_play("engine", engine_player, seeds)
    print(f"\nThe engine's median score is {engine_score / random_score:.1f} times random play's.")
    report_reviews(random_games[:40])


if __name__ == "__main__":
    main()
