"""Telling a bot's strength from its moves."""

from pharaohs_tomb.bot.playing import state_after
from pharaohs_tomb.engine.planning import FULL_EFFORT
from pharaohs_tomb.engine.strengths import chosen_action
from pharaohs_tomb.rules.view import position_from
from tests.engine.players import STRENGTHS


def strengths_that_fit(replay, *, relaxed):
    """Those that would have made every move of a replay, at some effort."""
    state, fitting = replay["start"], set(STRENGTHS)
    for diff in replay["diffs"]:
        position, made = position_from(state), diff["events"][0].items()
        fitting = {
            strength
            for strength in fitting
            for effort in range(1, FULL_EFFORT + 1)
            if chosen_action(position, strength, relaxed=relaxed, effort=effort).as_event().items() <= made
        }
        state = state_after(state, diff)
    return fitting
