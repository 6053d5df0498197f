import random

from pharaohs_tomb.features.daily.weeks import lines_of


def week(*scores):
    return [*scores, *[None] * (7 - len(scores))]


def test_a_day_gives_a_point_for_scoring_and_one_for_each_who_scored_less():
    lines = lines_of([week(90), week(40), week(40), week(3), week(0), week()], by_points=True)
    assert [line.points[0] for line in lines] == [4, 2, 2, 1, 0, None]
    assert [line.place for line in lines] == [1, 2, 2, 4, 5, 5]
    assert [line.won[0] for line in lines] == [True] + [False] * 5


def test_playing_every_day_beats_two_great_days():
    players = [week(5000, 5000), week(*[60] * 7), week(*[50] * 7)]
    assert [line[:2] for line in lines_of(players, by_points=True)] == [(2, 6), (1, 12), (3, 6)]
    assert [line[:2] for line in lines_of(players, by_points=False)] == [(1, 10_000), (2, 360), (3, 300)]


def test_the_day_with_the_fewest_points_is_dropped_and_its_score_breaks_no_tie():
    first, second = lines_of([[900, 10, 10, 10, 10, 10, 10], [901, 10, 10, 10, 10, 10, None]], by_points=True)
    assert (first.total, first.dropped, second.total, second.dropped) == (6, 1, 7, None)
    one, other = lines_of([[1, 9, 9, 9, 9, 9, 9], [None, 9, 9, 9, 9, 9, 9]], by_points=True)
    assert (one.place, one.dropped, other.place) == (1, 0, 1)


def test_random_weeks_agree_with_the_rule_as_it_is_written():
    chance = random.Random(19)
    for _ in range(200):
        players = [chance.choices([None, 0, 3, 4, 5, 6], k=7) for _ in range(chance.randrange(6))]
        merits = []
        for scores in players:
            days = [
                (1 + sum(0 < (other[day] or 0) < score for other in players), score)
                for day, score in enumerate(scores)
                if score
            ]
            best = sorted(days)[-6:]
            merits.append((sum(points for points, _ in best), sum(score for _, score in best)))
        expected = [(1 + sum(other > merit for other in merits), merit[0]) for merit in merits]
        assert [line[:2] for line in lines_of(players, by_points=True)] == expected
