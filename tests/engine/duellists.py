"""Simulated duels: how much the first seat is worth, and how much skill is."""

from itertools import pairwise
from random import Random

from pharaohs_tomb.engine.duel import duel_action, turn_in
from pharaohs_tomb.features.duels.mode import first_game
from pharaohs_tomb.rules.turn import play
from pharaohs_tomb.rules.view import status_of
from tests.engine.players import random_player
from tests.engine.short_dailies import biggest_swap


def duel_bot(strength):
    return lambda game: duel_action(game.position, turn_in(status_of(game)), strength)


def winner_of(seed, *players):
    """The winning seat, or None for a draw."""
    game = first_game(seed)
    while not game.over:
        game, _ = play(game, players[game.ruleset.seat_to_move](game))
    return game.winner


def stronger_wins(seeds, stronger, weaker):
    """The share of the duels that the stronger wins. It takes each seat in turn."""
    wins = sum(
        winner_of(seed, *((weaker, stronger) if number % 2 else (stronger, weaker))) == number % 2
        for number, seed in enumerate(seeds)
    )
    return wins / len(seeds)


def report_duels(seeds):
    players = {"random": random_player(Random(0)), "biggest swap": biggest_swap}
    players |= {strength: duel_bot(strength) for strength in ("medium", "hard", "easy")}
    below = {upper: lower for lower, upper in pairwise(["random", "biggest swap", "medium", "hard"])}
    print("| player | first seat wins against an equal | beats the one below |\n|---|---|---|")
    for name, player in players.items():
        first = sum(winner_of(seed, player, player) == 0 for seed in seeds) / len(seeds)
        step = (
            f"{stronger_wins(seeds, player, players[below[name]]):.0%} ({below[name]})"
            if name in below
            else ""
        )
        print(f"| {name} | {first:.0%} | {step} |", flush=True)
    print()
