import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from pharaohs_tomb.common.settings import VERSION
from tests.support.client import Client, ok
from tests.support.postgres import PASSWORD, free_port
from tests.support.server import Server, only_error, run_command


def test_version():
    assert run_command("--version").stdout == f"pharaohs-tomb {VERSION}\n"


def test_it_keeps_every_acknowledged_move_through_a_kill_and_a_stop(start_server, database):
    server = start_server(database=database)
    ann = Client(server.url).sign_up()
    game = ann.played_game(3, "relaxed")
    for end, code in ((server.kill, -9), (server.stop, 0)):
        with ann.socket(game["id"]) as socket:
            last = socket.play(5)[-1]
            assert end() == code
        server.start()
        with ann.socket(game["id"]) as socket:
            assert socket.seq == last["seq"] and socket.status.items() > last["status"].items()
    assert len(server.log().splitlines()) == 10, "three starts and a stop, and no line for a move"
    assert PASSWORD not in server.log()


def test_flags_come_from_variables_too(start_server):
    variables = {
        "PHARAOHS_TOMB_PUBLIC_URL": "http://lan.example:81/",
        "PHARAOHS_TOMB_TRUSTED_PROXIES": "::1, 10.1.2.3/8",
        "PHARAOHS_TOMB_INVITEONLY": "1",
    }
    server = start_server(env=variables)
    assert ok(Client(server.url).get("/api/site"))["public_url"] == "http://lan.example:81"
    assert "Did you mean PHARAOHS_TOMB_INVITE_ONLY?" in server.log()


@pytest.mark.skipif(sys.platform != "linux", reason="the data folder is set by XDG_DATA_HOME")
def test_the_database_is_made_in_the_data_folder_for_its_owner_alone(tmp_path):
    with Server(" ", env={"XDG_DATA_HOME": str(tmp_path)}):
        assert (tmp_path / "pharaohs-tomb" / "tomb.db").stat().st_mode & 0o777 == 0o600


def test_a_port_in_use_gives_one_line(server, tmp_path):
    assert "already in use" in only_error(
        run_command("--port", server.port, "--database", tmp_path / "tomb.db")
    )


@pytest.mark.parametrize(
    "flag",
    [("--port", "70000"), ("--public-url", "ftp://example.org"), ("--trusted-proxies", "caddy"), ("--prot",)],
)
def test_a_bad_flag_gives_one_line(flag):
    assert flag[0] in only_error(run_command(*flag))


def test_an_unwritable_database_gives_one_line(tmp_path):
    (tmp_path / "file").touch()
    for path in (tmp_path, tmp_path / "file" / "tomb.db", "~no-such-user/tomb.db"):
        assert str(path) in only_error(run_command("--port", 0, "--database", path))


def test_postgres_faults_give_one_line_without_the_password(postgres, tmp_path):
    right = postgres.url("postgres")
    causes = {
        right.replace(PASSWORD, "wrong-sesame"): "password authentication failed",
        postgres.url("nowhere"): "does not exist",
        right.replace(str(postgres.port), str(free_port())): "refused",
        right.replace("postgresql", "mysql"): "postgresql://",
        right.replace("://", ":/"): "postgresql://",
        **{right.replace(PASSWORD, f"sesame{sign}sesame"): "malformed" for sign in "@/% "},
    }
    for url, cause in causes.items():
        line = only_error(run_command("--port", 0, "--database", url))
        assert cause in line and "sesame" not in line

    (tmp_path / "psycopg.py").write_text("raise ImportError")
    hidden = {"PYTHONPATH": str(tmp_path)}
    assert "driver is missing" in only_error(run_command("--port", 0, "--database", right, env=hidden))


IMAGE = {"PHARAOHS_TOMB_CONTAINER": "1"}


@pytest.mark.skipif(sys.platform != "linux", reason="mounts are read from /proc")
def test_the_image_wants_a_volume(start_server):
    refused = run_command("--port", 0, "--database", "/no-volume/tomb.db", env=IMAGE)
    assert "-v tomb:/no-volume" in only_error(refused) and not Path("/no-volume").exists()
    with TemporaryDirectory(dir="/dev/shm") as mounted, Server(f"{mounted}/tomb.db", env=IMAGE):
        pass
    start_server(env={"KUBERNETES_SERVICE_HOST": "merely-detected"})


def test_the_image_refuses_a_short_name_that_it_would_ignore(start_server, tmp_path):
    short = IMAGE | {"INVITE_ONLY": "1", "PUBLIC_URL": '"https://example.org"'}
    line = only_error(run_command("--throwaway", "--database", tmp_path / "t.db", env=short))
    assert line.endswith("PHARAOHS_TOMB_PUBLIC_URL=https://example.org and PHARAOHS_TOMB_INVITE_ONLY=1")
    whole = {"PHARAOHS_TOMB_INVITE_ONLY": "0", "PHARAOHS_TOMB_PUBLIC_URL": "example.org"}
    start_server("--throwaway", env=short | whole)
