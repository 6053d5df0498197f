"""Random plays, links, deletions and restarts, against a model of who has played what."""

import random
from collections import Counter
from dataclasses import dataclass

import pytest

from pharaohs_tomb.common import days
from tests.support.client import ok
from tests.support.duels import play_turn, started_duel
from tests.support.scenes import finished_race, game_in, link
from tests.support.storage import query
from tests.support.waiting import wait_until

STEPS = 78


class Person:
    def __init__(self, device):
        self.devices, self.played = [device], set()


@dataclass
class Duel:
    seats: list
    outcome: tuple | None = None


class Story:
    def __init__(self, site, seed):
        self.site, self.chance = site, random.Random(seed)
        self.people = [Person(site.person(None)) for _ in range(4)]
        self.results, self.duels = {}, {}
        self.clashes = 0

    def someone(self):
        person = self.chance.choice(self.people)
        return person, self.chance.choice(person.devices)

    def day(self):
        return self.chance.choice(days.open_days(self.site.clock.now()))

    def play(self):
        person, device = self.someone()
        body = self.chance.choice(
            [{"mode": "daily", "date": self.day()}] * 4 + [{"mode": "classic"}, {"mode": "relaxed"}]
        )
        game = device.post("/api/games", json=body).json()
        with device.socket(game["id"]) as socket:
            if socket.play(self.chance.choice([0, 1, 2])):
                person.played.add(game["id"])
        if self.chance.random() < 0.3 and device.end(game["id"])["mode"] == "daily":
            person.played.add(game["id"])

    def race(self):
        racers = self.chance.sample(self.people, 2)
        devices = [person.devices[0] for person in racers]
        race = finished_race(self.site, *devices, moves=(1, 2))
        for person, device in zip(racers, devices, strict=True):
            person.played.add(game_in(race, device))
        self.results[race["id"]] = race["players"]

    def duel(self):
        pair = self.chance.sample(self.people, 2)
        devices = [self.chance.choice(person.devices) for person in pair]
        duel = started_duel(*devices)
        for device in devices[: self.chance.randrange(3)]:
            play_turn(device, duel)
        for person in pair:
            person.played.add(duel["id"])
        self.duels[duel["id"]] = Duel(pair)

    def link(self):
        kept, absorbed = self.chance.sample(self.people, 2)
        self.clashes += len(link(self.chance.choice(absorbed.devices), kept.devices[0])["set_aside"])
        kept.devices += absorbed.devices
        kept.played |= absorbed.played
        for duel in self.duels.values():
            duel.seats[:] = [kept if person is absorbed else person for person in duel.seats]
            if duel.seats == [kept, kept]:
                duel.outcome = duel.outcome or ("cancelled", None)
        self.replace(absorbed)

    def delete(self):
        person, device = self.someone()
        assert device.delete("/api/me").status_code == 204
        for seats in self.results.values():
            seats[:] = [seat for seat in seats if seat["game"] not in person.played]
        for duel in (duel for duel in self.duels.values() if person in duel.seats):
            duel.outcome = duel.outcome or ("by_player", 1 - duel.seats.index(person))
            duel.seats[:] = [None if seated is person else seated for seated in duel.seats]
        self.replace(person)

    def replace(self, person):
        self.people[self.people.index(person)] = Person(self.site.person(None))

    def wait(self):
        self.site.clock.advance(self.chance.uniform(0, 12 * 3600))

    def restart(self):
        self.site.kill()
        self.site.start()

    def check(self):
        for person in self.people:
            for device in person.devices:
                history = ok(device.get("/api/me/history"))
                assert ({row["id"] for row in history["games"]}, history["next"]) == (person.played, None)
            tries = Counter(
                row["date"] for row in ok(device.get("/api/me/history"))["games"] if row["mode"] == "daily"
            )
            assert set(tries.values()) <= {1}
            for day in tries:
                rows = ok(device.get("/api/scores", params={"mode": "daily", "date": day}))["scores"]
                counts = device.game(ok(device.get("/api/today", params={"date": day}))["game"])
                assert [row["game"] for row in rows if row["you"]] == [counts["id"]] * (
                    counts["state"]["score"] > 0
                )
        for duel_id, duel in self.duels.items():
            found = device.get(f"/api/games/{duel_id}")
            assert found.status_code == (200 if any(duel.seats) else 404)
            if any(duel.seats):
                game = found.json()
                assert (game["ended"], game["winner"]) == (duel.outcome or (None, None))
                assert [player and player["id"] for player in game["players"]] == [
                    person and person.devices[0].id for person in duel.seats
                ]
        for race, seats in self.results.items():
            now = ok(device.get(f"/api/races/{race}"))["players"]
            assert [(s["name"], s["game"], s["score"]) for s in now] == [
                (s["name"], s["game"], s["score"]) for s in seats
            ]


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.thorough
def test_every_played_game_stays_reachable_and_nobody_has_two_tries_at_a_day(site, seed):
    story = Story(site, seed)
    rare = [
        story.race,
        story.race,
        story.delete,
        story.delete,
        story.restart,
        *[story.duel] * 8,
        *[story.wait] * 3,
        *[story.link] * 8,
    ]
    steps = rare + [story.play] * (STEPS - len(rare))
    story.chance.shuffle(steps)
    for step in steps:
        step()
        if step != story.play:
            story.check()
    story.check()
    assert story.clashes and any(duel.outcome for duel in story.duels.values())
    counted = query(
        site.database, "SELECT leaderboard, score, COUNT(*) FROM bests GROUP BY leaderboard, score"
    )
    # On PostgreSQL the tallies catch up at the next heartbeat.
    wait_until(
        lambda: (
            site.clock.advance(3) or sorted(query(site.database, "SELECT * FROM tallies")) == sorted(counted)
        )
    )
