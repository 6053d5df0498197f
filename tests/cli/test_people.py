import os
import pty
import re

from tests.support.client import Client, ok
from tests.support.scenes import lobby, refusal
from tests.support.server import only_error, run_command, run_forked


def test_players_are_listed_and_found(start_server, database):
    server = start_server(database=database)
    idle, ann, bot = (
        Client(server.url).sign_up(name, bot=name == "Bot") for name in ("Анна", "Ann Lee", "Bot")
    )
    idle.new_game()
    ok(idle.post(f"/api/races/{lobby(idle)['id']}/bots"))
    bot.played_game(1)
    game, _ = ann.played_game(1), ann.played_game(1)

    def lines(*search):
        printed = run_command("players", *search, "--database", database).stdout
        return [
            " ".join(line.split()) for line in re.sub(r"\d{4}-\S+ \d\d:\d\d", "WHEN", printed).splitlines()
        ]

    head, first = "ID GAMES LAST PLAYED NAME", f"{ann.id} 2 WHEN Ann Lee"
    rest = [f"{bot.id} 1 WHEN bot Bot", f"{idle.id} 0 never Анна"]
    assert lines() == [head, first, *rest, "3 players, with 3 games played."]
    assert lines("АНН") == [head, rest[1], "1 of 3 players, with 0 games played."]
    assert lines(f"{server.url}/g/{game['id']}")[1:-1] == [first]


def test_a_host_removes_a_name_and_a_player_while_the_server_runs(any_server):
    def run(*args):
        return run_command(*args, "--database", any_server.database)

    rude, twin = (Client(any_server.url).sign_up("Rude Word") for _ in range(2))
    game = rude.played_game(1)
    shared = run("remove-name", " Rude Word ")
    assert shared.returncode and shared.stderr.startswith("Error: 2 players have that name.")
    assert shared.stderr.splitlines()[1:] == run("players", "rude", "word").stdout.splitlines()[:-1]
    assert twin.id in shared.stderr
    assert "No player" in only_error(run("remove-player", "Nobody Atall"))

    assert run("remove-name", f"{any_server.url}/g/{game['id']}/replay").returncode == 0
    assert ok(rude.get("/api/me"))["name"] != "Rude Word"
    assert run("remove-player", "Rude Word").returncode == 0
    assert (twin.get("/api/me").status_code, rude.get("/api/me").status_code) == (401, 200)

    with rude.socket(game["id"]) as socket:
        assert run("remove-player", rude.id).returncode == 0
        assert socket.close_code() == 4404
    assert Client(any_server.url).get(f"/g/{game['id']}").status_code == 404


def test_a_locked_name_stays_away_in_any_dress(any_server):
    def rename(name):
        return player.patch("/api/me", json={"name": name})

    player = Client(any_server.url).sign_up("Foul Jackal")
    run_command("remove-name", "--lock", player.id, "--database", any_server.database).check_returncode()
    for name in ("Foul Jackal", "foul-jackal!", "ＦＯＵＬ  jáckal", "Foul\u200bJackal"):
        assert refusal(rename(name)) == (422, "name_locked")
    assert (
        refusal(Client(any_server.url).post("/api/players", json={"name": "FoulJackal"}))[1] == "name_locked"
    )
    ok(rename("Fair Jackal"))
    run_command("unlock-name", "foul jackal", "--database", any_server.database).check_returncode()
    ok(rename("Foul Jackal"))


def test_at_a_terminal_a_player_goes_only_on_a_yes(server):
    player = Client(server.url).sign_up("Doomed")
    player.played_game(1)
    for typed, status in ((b"\n", 200), (b"y\n", 401)):
        keyboard, terminal = pty.openpty()
        os.write(keyboard, typed)
        done = run_command("remove-player", player.id, "--database", server.database, stdin=terminal)
        os.close(keyboard)
        os.close(terminal)
        assert "Doomed" in done.stdout and "with 1 game and" in done.stdout
        assert (done.returncode == 0, player.get("/api/me").status_code) == (status == 401, status)


def test_a_hosts_link_signs_in_once_and_for_a_day(site):
    def new_link():
        printed = run_forked("sign-in-link", lost.id, "--database", site.database, clock=site.clock).stdout
        return re.fullmatch(r"Send this to Lost alone.* (\S+)\n", printed)[1]

    def sign_in(link):
        return Client(site.url).post("/api/devices", json={"code": link})

    lost = Client(site.url).sign_up("Lost")
    assert (link := new_link()).startswith(f"{site.url}/link#")
    site.clock.advance(23 * 3600)
    assert ok(sign_in(link))["id"] == lost.id
    assert refusal(sign_in(link)) == (404, "bad_code")
    link = new_link()
    site.clock.advance(24 * 3600 + 60)
    assert refusal(sign_in(link)) == (404, "bad_code")
