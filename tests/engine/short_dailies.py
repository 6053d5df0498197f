"""The daily's chambers: how often each kind of player opens the door, and what they score."""

from random import Random
from statistics import median

from pharaohs_tomb.engine.outlook import outlook_of
from pharaohs_tomb.rules.actions import Swap
from pharaohs_tomb.rules.start import chamber_game
from tests.engine.players import STRENGTHS, engine_player, played_out, random_player

# One day of each level.
DAYS = {"Monday": 1, "Tuesday, Wednesday": 2, "Thursday, Friday": 4, "Saturday, Sunday": 6}
_SWAPS_NOTICED = 3


def _biggest(game, swaps):
    actions = [Swap(*pair) for pair in swaps] or game.rescue[:1]
    return max(actions, key=lambda action: outlook_of(game.position, action).points)


def biggest_swap(game):
    """The swap that scores most among the tiles in view. It uses a bonus only when no swap is left."""
    return _biggest(game, game.swaps)


def casual_player(random):
    """Notices three swaps, and takes the best of those."""
    return lambda game: _biggest(game, random.sample(game.swaps, min(_SWAPS_NOTICED, len(game.swaps))))


def report_short_dailies(seeds):
    random = Random(0)
    players = {"random": random_player(random), "casual": casual_player(random)}
    players |= {strength: engine_player(strength) for strength in STRENGTHS}
    print("Doors opened, the median score, and in brackets the days that beat easy and medium.\n")
    print(f"| day | {' | '.join(players)} |\n{'|---' * (len(players) + 1)}|")
    for day, number in DAYS.items():
        ends = {
            name: [played_out(chamber_game(seed, number), player)[0][-1] for seed in seeds]
            for name, player in players.items()
        }
        print(f"| {day} | {' | '.join(_figures(name, ends) for name in players)} |", flush=True)
    print()


def _figures(name, ends):
    def share(outcomes):
        return f"{sum(outcomes) / len(ends[name]):.0%}"

    def beats(bot):
        return share(own.score > other.score for own, other in zip(ends[name], ends[bot], strict=True))

    stars = "" if name in STRENGTHS else f" ({beats('easy')}, {beats('medium')})"
    return (
        f"{share(end.unsealed for end in ends[name])}, {median(end.score for end in ends[name]):,.0f}{stars}"
    )
