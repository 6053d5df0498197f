"""Settings as people and platforms really write them."""

import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from ipaddress import ip_network
from pathlib import Path

import pytest

from pharaohs_tomb.cli.flags import warnings_for
from pharaohs_tomb.cli.serve import command
from pharaohs_tomb.common.settings import parse_networks, parse_public_url
from pharaohs_tomb.db.database import CannotOpen
from pharaohs_tomb.db.opening import open_database, sqlite_path
from pharaohs_tomb.db.postgres_url import parameters_of
from tests.store.record_format import FORMATS
from tests.support.server import COMMAND, Server, run_command
from tests.support.storage import query
from tests.support.waiting import wait_until

OURS = "PHARAOHS_TOMB_"


@pytest.fixture
def read(monkeypatch):
    def read(variables, *args):
        monkeypatch.setattr(os, "environ", variables)
        return command.make_context("pharaohs-tomb", list(args)).params

    return read


@pytest.mark.parametrize("dress", ["{}", '"{}"', "'{}'", " {} \r", "“{}”", "{} # ours", '"{}"  #ours'])
def test_every_variable_may_be_quoted_or_commented(read, dress):
    typed = {
        "HOST": ("0.0.0.0", "0.0.0.0"),
        "PORT": ("81", 81),
        "DATABASE": ("/data/my #1.db", "/data/my #1.db"),
        "PUBLIC_URL": ("https://example.org/tomb/", "https://example.org/tomb"),
        "INVITE_ONLY": ("Yes", True),
        "BACKUP_DIR": ("/data/backups/", Path("/data/backups")),
        "BACKUP_KEEP": ("7", 7),
        "THROWAWAY": ("1", True),
        "PUSH_ORIGINS": (
            "push.example.org, http://127.0.0.1:81/",
            ["https://push.example.org", "http://127.0.0.1:81"],
        ),
        "TRUSTED_PROXIES": ("10.0.0.0/8, ::1", [ip_network("10.0.0.0/8"), ip_network("::1")]),
        "NO_RATE_LIMITS": ("false", False),
        "PING_INTERVAL": ("2.5", 2.5),
        "METRICS_PORT": ("9100", 9100),
        "ADDRESS_FILE": ("/run/tomb", Path("/run/tomb")),
    }
    found = read({OURS + name: dress.format(text) for name, (text, _) in typed.items()})
    assert found == {name.lower(): value for name, (_, value) in typed.items()}
    assert read({OURS + name: dress.format("") for name in typed}) == read({})


@pytest.mark.parametrize(
    ("variables", "args", "port"),
    [
        ({"PORT": "8080"}, [], 8080),
        ({"PORT": "8080", OURS + "PORT": "81"}, [], 81),
        ({"PORT": "8080", OURS + "PORT": "81"}, ["--port", "82"], 82),
        ({"PORT": "8080", OURS + "PORT": "tcp://10.96.0.7:80"}, [], 8080),
        ({OURS + "PORT": "tcp://10.96.0.7:80", OURS + "METRICS_PORT": "tcp://10.96.0.8:9100"}, [], 8000),
        ({"PORT": "/dev/ttyUSB0"}, [], 8000),
    ],
)
def test_the_port(read, variables, args, port):
    found = read(variables, *args)
    assert (found["port"], found["metrics_port"]) == (port, None)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Example.org/Tomb/", "https://example.org/Tomb"),
        ("https:/example.org", "https://example.org"),
        ("straße.de", "https://xn--strae-oqa.de"),
        ("HTTP://192.168.1.5:8000/", "http://192.168.1.5:8000"),
        ("http://[::1]:80/my tomb", "http://[::1]/my%20tomb"),
    ],
)
def test_a_public_address_is_read_as_a_browser_reads_it(typed, meant):
    assert parse_public_url(typed) == meant


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        *(
            (bare, "must begin with http")
            for bare in ("192.168.1.5:8000", "10.0.0.5", "pi.local", "pi", "a.org:81")
        ),
        ("https//example.org", "must begin with http"),
        ("https://http://example.org", "one host"),
        ("https://a.org,b.org", "one host"),
        ("http://0.0.0.0:8000", "where a server listens"),
        ("https://example.org:port", "invalid port"),
        ("https://:sesame@example.org", "user name"),
    ],
)
def test_a_doubtful_public_address_is_refused_with_its_cause(typed, cause):
    with pytest.raises(ValueError, match=cause):
        parse_public_url(typed)


def test_a_bad_proxy_is_shown_as_typed():
    with pytest.raises(ValueError, match=r"^'10\.0\.0\.\*' must be .* like 10\.0\.0\.0/24"):
        parse_networks("localhost, 10.0.0.*")


def test_an_unknown_variable_is_named_with_the_nearest_right_one(monkeypatch):
    nearest = {
        "PHARAOHS_TOMB_BACKUPS_KEPT": "BACKUP_KEEP",
        "PHARAOHS_TOMB_INVITEONLY": "INVITE_ONLY",
        "PHAROAH_TOMB_HOST": "HOST",
        "pharaohs_tomb_database": "DATABASE",
    }
    kubernetes = ["SERVICE_HOST", "DB_SERVICE_PORT_HTTP", "PORT_80_TCP_ADDR", "DB_PORT"]
    right = [OURS + name for name in ("CONTAINER", "BACKUP_KEEP", *kubernetes)]
    monkeypatch.setattr(os, "environ", dict.fromkeys([*nearest, *right, "PATH"], "tcp://secret"))
    assert list(warnings_for(command)) == [
        f"The variable {name} is unknown, and is ignored. Did you mean {OURS}{ending}?"
        for name, ending in nearest.items()
    ]


@pytest.mark.parametrize(
    "typed",
    [
        "host=db password=sesame",
        "connect_timeout=3 Password = sesame",
        "Server=db;Pwd=sesame;",
        "dbname=tomb",
        "tomb:sesame@db/tomb",
    ],
)
def test_a_connection_string_becomes_no_file(typed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(CannotOpen, match="Write postgresql://") as refused:
        open_database(typed)
    assert "sesame" not in str(refused.value) and not list(tmp_path.iterdir())


@pytest.mark.parametrize("typed", ["/srv/host=a/tomb.db", "./user=ann.db", r"C:\ann@home\tomb.db", "a@b.db"])
def test_a_path_may_look_a_little_like_one(typed):
    assert sqlite_path(typed) == Path(typed)


def test_games_in_a_stray_database_are_served_until_they_are_moved(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    meant = tmp_path / "data" / "t.db"
    typed = f'"{meant}"'
    (stray := tmp_path / typed).parent.mkdir(parents=True)
    shutil.copy(FORMATS / "1.db", stray)
    assert "2 players" in run_command("players", env={OURS + "DATABASE": typed}).stdout

    with Server(typed) as server:
        warning = wait_until(lambda: server.log().partition(f"{stray} holds games")[2])
        assert f"Games are kept in {stray}" in server.log() and not meant.exists()
    subprocess.run([*COMMAND, *shlex.split(warning.split("`")[1])[1:]], check=True)
    assert query(meant, "SELECT COUNT(*) FROM games") == [(7,)]
    with Server(typed) as server:
        wait_until(lambda: "Those games are not being served" in server.log())
        assert f"Games are kept in {meant}" in server.log()


@pytest.mark.parametrize(
    ("variables", "neighbour", "cure"),
    [
        ({}, "lost+found", "chown -R 65534:65534 {}"),
        ({}, "passwd", "Use a folder of its own"),
        ({"RAILWAY_ENVIRONMENT_ID": "1"}, "lost+found", "RAILWAY_RUN_UID=0"),
    ],
)
def test_an_unwritable_folder_names_its_owner_and_the_cure(variables, neighbour, cure):
    """Run as nobody in root's folder, or else as this user in a folder of theirs that is locked."""
    script = """if True:
        import os, sys, pwd
        from pharaohs_tomb.db.opening import open_database
        if os.geteuid() == 0:
            os.setgid(65534)
            os.setuid(65534)
        open_database(sys.argv[1])"""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, neighbour).touch()
        Path(folder).chmod(0o555)
        python = [sys.executable, "-c", script, f"{folder}/tomb.db"]
        said = subprocess.run(python, capture_output=True, text=True, env=os.environ | variables).stderr
    if os.geteuid() == 0:
        assert f"{folder} belongs to root (user 0), and the game runs as nobody" in said
        assert cure.format(folder) in said
    else:
        assert f"chmod u+w {folder}" in said


URL = "postgresql://tomb:sesame@db/tomb"


@pytest.mark.parametrize(
    "options", ["pgbouncer=true&", "schema=public&", "connection_limit=1&supa=base-pooler.x&&", ""]
)
def test_other_libraries_options_are_dropped(options):
    assert parameters_of(f"{URL}?{options}sslmode=require") == parameters_of(URL) | {"sslmode": "require"}


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        (f"{URL}?schema=games", "schema 'games'"),
        (f"{URL}?sslmod=require", "option sslmod"),
        ("postgresql://tomb:12?sesame=1@db/tomb?x=1", "option x|malformed"),
    ],
)
def test_what_cannot_work_is_named(url, cause):
    with pytest.raises(CannotOpen, match=cause) as refused:
        parameters_of(url)
    assert "sesame" not in str(refused.value)


@pytest.mark.parametrize("scheme", ["postgres", "postgresql+psycopg", "jdbc:postgresql"])
def test_providers_urls_open(postgres, scheme):
    open_database(
        f"{postgres.new_database().replace('postgresql', scheme)}?pgbouncer=true&schema=public"
    ).close()
