import random

from pharaohs_tomb.core import tables
from pharaohs_tomb.core.games import leaderboards
from tests.support.rows import add_game, add_player


def test_ranks_agree_with_counting_through_scoring_merging_and_deleting(write):
    chance = random.Random(7)

    def churn(tx):
        people = [add_player(tx) for _ in range(30)]
        for _ in range(150):
            game = add_game(tx, chance.choice(people), chance.choice(["classic", "classic", "relaxed"]))
            for _ in range(2):
                tx.run("UPDATE seats SET score = score + ? WHERE game = ?", chance.randrange(6), game.key)
        for _ in range(4):
            tables.merge_players(tx, people[0], people.pop())
            tables.delete_player(tx, people.pop())
        return people

    people = write(churn)
    sql = """SELECT player, MAX(score) FROM seats JOIN games ON key = game
        WHERE mode = 'classic' AND score > 0 GROUP BY player"""
    bests = dict(write(lambda tx: tx.rows(sql)))
    assert len(set(bests.values())) < len(bests)
    for player in people:
        expected = (
            1 + sum(score > bests[player.key] for score in bests.values()) if player.key in bests else None
        )
        assert write(leaderboards.rank, "classic", player) == expected
    assert [row.score for row in write(leaderboards.top_of, "classic", 10)] == sorted(
        bests.values(), reverse=True
    )[:10]
