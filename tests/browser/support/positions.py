"""Practice positions, all drawn on a board that has no swap of its own."""

from pharaohs_tomb.core.mode import NewTomb
from pharaohs_tomb.core.players import store as players
from pharaohs_tomb.rules.rulesets.chamber import Chamber
from pharaohs_tomb.rules.start import new_game
from tests.support.rows import add_game
from tests.support.storage import transact

DEAD = ["01234501", "23450123", "45012345"] * 2 + ["01234501", "23450123"]
TAUGHT = {f"taught.{topic}": True for topic in ("swap", "free", "key", "warp", "tip.fewSwaps")}


def practice(rows=None, level=3, **position):
    """The fields of a practice game. `rows` replaces rows of the dead board, by their number."""
    board = [(rows or {}).get(number, row) for number, row in enumerate(DEAD)]
    return {"mode": "practice", "seed": "browser", "position": {"board": board, "level": level, **position}}


# Swapping 36 and 37 clears 34 to 36. Swapping 58 and 59, far below, clears 56 to 58.
TWO_SWAPS = {4: "23660623", 7: "77470123"}
# The same first swap, after which a 7 falls beside two more.
TWO_WAVES = {**TWO_SWAPS, 3: "01734501", 4: "77660623"}
# Swapping 29 and 37 makes a line of four.
FOUR_IN_A_ROW = {**TWO_SWAPS, 3: "01234601", 4: "23466163"}
# Swapping 27 and 36, which touch by a corner, makes a line.
DIAGONAL = {**TWO_SWAPS, 3: "01264501", 4: "23660123"}
# With a free 6 and no swap: put on 36 it makes a line, and put on 0 it leaves no way on.
ONLY_A_BONUS = {4: "23660123"}


def late_in_a_chamber(server, visitor, cleared, moves):
    """The path of a new player's game in Thursday's chamber, whose goal is 100, on the board of TWO_SWAPS."""
    player_id = visitor.sign_up().api("GET", "me")["id"]
    board = practice(TWO_SWAPS)["position"]["board"]
    tomb = NewTomb(new_game(b"browser", Chamber(moves, 4), board=board, level=3, cleared=cleared))

    def add(tx):
        return add_game(tx, *players.find(tx, "WHERE id = ?", player_id), "practice", tomb=tomb)

    return f"g/{transact(server.database, add).id}"
