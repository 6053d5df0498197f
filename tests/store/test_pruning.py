import asyncio

from pharaohs_tomb.store import games, moves, races
from pharaohs_tomb.store.pruning import DAY, prune
from tests.support.rows import add_game, add_player, first_move


def test_only_what_is_old_unused_and_not_referred_to_goes(opened, write):
    played, challenged, _unplayed = (write(add_game) for _ in range(3))
    challenge = write(add_game, mode="challenge", rival=challenged)
    write(moves.add_all, [first_move(played), first_move(challenge)], 0.0)
    recent = write(add_game, now=2.0 * DAY)
    write(add_player)

    def add_race(tx, race_id, started):
        racer = add_player(tx)
        race = races.add(tx, race_id, racer, 60, 1, 0.0, None)
        races.add_seat(tx, race, racer, 0.0)
        if started:
            tomb = games.add_tomb(tx, played.tomb.game_at(played.state), race=race.key)
            games.add(tx, "idle racer", racer, tomb, "race", 0.0)
            races.start(tx, race._replace(starts_at=1.0))

    write(add_race, "lobby", False)
    write(add_race, "raced", True)

    def pruned_after(days):
        return {table: count for table, count in asyncio.run(prune(opened, days * DAY)).items() if count}

    assert pruned_after(6.9) == {}
    assert pruned_after(29.9) == {"races": 1}
    assert pruned_after(31) == {"games": 1, "players": 3, "tombs": 1}
    kept = {game for (game,) in write(lambda tx: tx.rows("SELECT id FROM games"))}
    assert kept == {played.id, challenged.id, challenge.id, recent.id, "idle racer"}
    assert pruned_after(9999) == {"games": 1, "players": 1, "tombs": 1}
