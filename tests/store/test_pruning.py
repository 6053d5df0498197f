import asyncio

from pharaohs_tomb.protocol.races import NewRace
from pharaohs_tomb.races import lobby
from pharaohs_tomb.store import moves
from pharaohs_tomb.store.pruning import DAY, prune
from tests.support.rows import add_game, add_player, first_move


def test_only_what_is_old_unused_and_not_referred_to_goes(opened, write):
    played, challenged, _unplayed = (write(add_game, at=0.0) for _ in range(3))
    challenge = write(add_game, mode="challenge", rival=challenged, at=0.0)
    write(moves.add_all, [first_move(played), first_move(challenge)], at=0.0)
    recent = write(add_game, at=2.0 * DAY)
    write(add_player, at=0.0)

    def add_race(tx, started):
        race = lobby.create(tx, racer := add_player(tx), NewRace(seconds=60))
        return started and lobby.start(tx, race["id"], racer, b"seed")["players"][0]["game"]

    write(add_race, False, at=0.0)
    idle_racer = write(add_race, True, at=0.0)

    def pruned_after(days):
        return {table: count for table, count in asyncio.run(prune(opened, days * DAY)).items() if count}

    assert pruned_after(6.9) == {}
    assert pruned_after(29.9) == {"races": 1}
    assert pruned_after(31) == {"games": 1, "players": 3, "tombs": 1}
    kept = {game for (game,) in write(lambda tx: tx.rows("SELECT id FROM games"))}
    assert kept == {played.id, challenged.id, challenge.id, recent.id, idle_racer}
    assert pruned_after(9999) == {"games": 1, "players": 1, "tombs": 1}
