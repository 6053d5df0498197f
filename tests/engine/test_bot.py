"""`pharaohs-tomb bot` as a process, against a real server."""

import re
import signal
import subprocess
from contextlib import ExitStack
from functools import partial

import pytest

from pharaohs_tomb.bot import BotError, run_bot
from tests.engine.fingerprint import strengths_that_fit
from tests.hosting.support import proxies
from tests.rules.samples import DEAD
from tests.support.client import Client, ok
from tests.support.postgres import free_port
from tests.support.server import COMMAND, environment, run_command
from tests.support.waiting import wait_until

# Ten kinds of tile soon end a game, and these start with a rescue that needs the pocket.
SHORT_GAME = {"seed": "bot", "position": {"board": DEAD, "level": 5, "pocket": {"free": 6, "key": True}}}


class Bot(subprocess.Popen):
    def __init__(self, url, *flags, env=None):
        command = [*COMMAND, "bot", url, *flags]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        # A shell's background job ignores Ctrl+C, and would pass that on.
        hear_interrupts = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
        super().__init__(command, text=True, env=environment(env), preexec_fn=hear_interrupts, **pipes)

    def says(self, pattern):
        """Reads on to the first line that matches."""
        passed = []
        for line in self.stdout:
            if found := re.search(pattern, line):
                return found
            passed.append(line)
        pytest.fail(f"The bot never said {pattern!r}:\n{''.join(passed)}")

    def game_id(self):
        return self.says(r"Playing at \S+/g/(\w+)")[1]


@pytest.fixture
def start_bot():
    with ExitStack() as stack:

        def start(*args, **options):
            bot = stack.enter_context(Bot(*args, **options))
            stack.callback(bot.kill)
            return bot

        yield start


@pytest.fixture
def host(server):
    with Client(server.url) as client:
        yield client.sign_up()


def new_race(host):
    return ok(host.post("/api/races", json={"seconds": 10}), 201)["id"]


def test_it_plays_a_classic_game_through_a_crash_and_stays_unranked(start_server, start_bot):
    server = start_server()
    bot = start_bot(f" 127.0.0.1:{server.port}/ ", "--name", "Анубис", "--pace", "0.1", "--strength", "Easy")
    game_id = bot.game_id()
    with Client(server.url) as client:
        wait_until(lambda: client.game(game_id)["seq"] >= 3)
        server.kill()
        server.start()
        resumed_at = client.game(game_id)["seq"]
        wait_until(lambda: client.game(game_id)["seq"] > resumed_at)

        game = client.game(game_id)
        assert (game["mode"], game["player"]["name"], game["player"]["bot"]) == ("classic", "Анубис", True)
        assert ok(client.get("/api/scores?mode=classic"))["scores"] == []
        assert strengths_that_fit(ok(client.get(f"/api/games/{game_id}/replay")), relaxed=False) == {"easy"}


def test_it_challenges_a_game_over_https_under_a_sub_path(start_server, start_bot, tmp_path):
    port, certificate = free_port(), proxies.make_certificate(tmp_path)
    url = f"https://127.0.0.1:{port}/tomb"
    server = start_server("--public-url", url)
    with proxies.nginx(tmp_path, port, server, certificate), Client(server.url) as host:
        challenged = host.sign_up().new_game("practice", **SHORT_GAME)["id"]
        link = f"{url}/g/{challenged}/".upper()
        bot = start_bot(link, "--pace", "0", env={"SSL_CERT_FILE": str(certificate)})
        game_id = bot.says(rf"Playing at {url}/g/(\w+)")[1]
        result = bot.says(r"Game over on level (\d+), with (\d+) points")
        game = host.game(game_id)

    assert bot.wait() == 0
    assert (game["to_beat"]["game"], game["ended"]) == (challenged, "no_moves")
    assert result.groups() == (str(game["state"]["level"]), str(game["state"]["score"]))
    assert game["state"]["score"] > 0


@pytest.mark.thorough
def test_it_races_follows_the_rematch_and_leaves_its_lobby_when_stopped(server, host, start_bot):
    race_id = new_race(host)
    bot = start_bot(f"{server.url}/r/{race_id}")
    with host.raw_socket(f"/api/races/{race_id}/ws") as page:
        page.receive_until(lambda message: any(p["bot"] and p["present"] for p in message["race"]["players"]))
        started = ok(host.post(f"/api/races/{race_id}/start"))
        page.receive_until(lambda message: message.get("race", message)["players"][1]["score"])
        server.clock.reach(started["ends_at"])
        race = page.receive_until(lambda message: message.get("race", {}).get("phase") == "finished")["race"]
        game = host.game(bot.game_id())
        assert 1 <= game["seq"] <= 7  # at a human pace
        assert bot.says(r"Place 1 of 2, with (\d+) points")[1] == str(race["players"][1]["score"])
        rematch = host.post(f"/api/races/{race_id}/rematch").json()["id"]
        bot.says(f"Waiting for the race to start: {server.url}/r/{rematch}")

    wait_until(
        lambda: any(p["bot"] and p["present"] for p in ok(host.get(f"/api/races/{rematch}"))["players"])
    )
    bot.send_signal(signal.SIGINT)
    assert bot.wait() == 130
    assert [player["id"] for player in ok(host.get(f"/api/races/{rematch}"))["players"]] == [host.id]


def test_it_stops_when_the_host_removes_it(server, host, start_bot):
    race_id = new_race(host)
    bot = start_bot(f"{server.url}/r/{race_id}")
    bot.says("Waiting for the race")
    seat = ok(host.get(f"/api/races/{race_id}"))["players"][1]
    ok(host.delete(f"/api/races/{race_id}/players/{seat['id']}"))
    bot.says("Error: The host removed the bot")
    assert bot.wait() == 1


def test_each_refusal_is_one_line_with_its_cause(server, host):
    started = new_race(host)
    ok(host.post(f"/api/races/{started}/start"))
    for url, options, cause in [
        (f"{server.url}/r/{started}", {}, "Can't join the race: .*started"),
        (f"{server.url}/r/nosuchrace00", {}, "Can't join the race: .*race"),
        (f"{server.url}/g/{host.new_game()['id']}", {}, "Can't challenge the game: .+"),
        (f"{server.url}/elsewhere", {}, "No Pharaoh's Tomb answers at .*/elsewhere"),
        (server.url, {"name": " "}, "Can't sign up: .*name"),
        (server.url, {"name": "\udcff"}, "Can't sign up: .+"),
        (server.url, {"pace": float("nan")}, "The pace must be"),
    ]:
        with pytest.raises(BotError, match=cause) as error:
            run_bot(url, **options)
        assert "\n" not in str(error.value)


def test_a_server_that_is_down(start_server):
    server = start_server()
    server.stop()
    result = run_command("bot", server.url)
    assert result.returncode == 1
    assert result.stderr.startswith(f"Error: Can't reach {server.url}: ")
    assert result.stderr.count("\n") == 1


def test_it_accepts_a_duels_link_and_plays_only_its_own_turns(server, host, start_bot):
    duel = host.new_game("duel")
    bot = start_bot(f"{server.url}/g/{duel['id']}", "--pace", "0", "--strength", "hard")
    assert bot.game_id() == duel["id"]
    with host.socket(duel["id"]) as socket:
        while not socket.status["over"]:
            if socket.status["turn"]["seat"] == 1:
                socket.play(1)
            else:
                socket.receive()
    over = host.game(duel["id"])
    outcome, *scores = bot.says(r"(.*), with (\d+) points to (\d+)").groups()
    assert [int(score) for score in scores] == [seat["score"] for seat in over["state"]["seats"]]
    assert (outcome, over["players"][0]["bot"]) == (
        {0: "Won", 1: "Lost", None: "No winner"}[over["winner"]],
        True,
    )
