import re
import sqlite3
from contextlib import closing

from pharaohs_tomb.cli.daily_backups import DAY, RETRY_SECONDS, DailyBackups, stamp_of
from pharaohs_tomb.common.clock import Clock
from tests.support.client import Client
from tests.support.storage import query
from tests.support.waiting import wait_until


def wait_for(server, words, times):
    wait_until(lambda: server.log().count(words) >= times, 60, words)
    assert server.log().count(words) == times


def test_a_backup_is_made_each_day_and_a_failure_costs_none(start_server, database, tmp_path):
    folder = tmp_path / "backups"
    server = start_server("--backup-dir", folder, "--backup-keep", 2, database=database)

    def made():
        return re.findall(r"Backed up to .*/(.+)\n", server.log())

    def present():
        return sorted(path.name for path in folder.iterdir())

    wait_for(server, "Backed up", 1)
    others = ["notes.txt", "tomb-00000000-2001-01-01-000000.db"]
    for name in others:
        (folder / name).touch()
    (folder / f".{made()[0]}.cut-short").mkdir()
    Client(server.url).sign_up("Ann").played_game(2)
    server.clock.advance(DAY)
    wait_for(server, "Backed up", 2)

    folder.rename(away := tmp_path / "away")
    folder.write_text("a file in its place")
    server.clock.advance(DAY)
    wait_for(server, f"The backup failed, and will be tried again in an hour: {folder}: File exists", 1)
    folder.unlink()
    away.rename(folder)
    assert present() == sorted(others + made())
    server.clock.advance(RETRY_SECONDS)
    wait_for(server, "Backed up", 3)
    assert present() == sorted(others + made()[1:])
    assert query(folder / made()[-1], "SELECT name, seq FROM players, games") == [("Ann", 2)]


def test_an_sqlite_site_backs_up_beside_its_file_unless_told_not_to(start_server, tmp_path):
    server = start_server(backups=True)
    wait_for(server, f"Daily backups go to {tmp_path / 'backups'}\n", 1)
    wait_for(server, "Backed up", 1)
    (made,) = (tmp_path / "backups").iterdir()
    server.stop()
    server.clock.advance(30 * DAY)
    server = start_server("--backup-keep", 0, database=server.database)
    wait_for(server, "No backups are made", 1)
    Client(server.url).sign_up().played_game(1)
    server.stop()
    assert list(made.parent.iterdir()) == [made]


def test_a_postgres_site_says_that_it_has_none(start_server, postgres):
    wait_for(start_server(database=postgres.new_database(), backups=True), "No backups are made", 1)


def test_a_damaged_database_pushes_out_no_good_backup(start_server, tmp_path):
    folder = tmp_path / "backups"
    server = start_server("--backup-dir", folder, "--backup-keep", 1)
    wait_for(server, "Backed up", 1)
    good = list(folder.iterdir())
    with closing(sqlite3.connect(server.database)) as meddler, meddler:
        meddler.execute("INSERT INTO moves (game, seq, action) VALUES (404, 1, 1)")
    server.clock.advance(DAY)
    wait_for(server, "The copy failed its check", 1)
    assert list(folder.iterdir()) == good


def test_servers_that_share_a_folder_keep_one_backup_a_day(tmp_path):
    def made(seconds_ago):
        (file := tmp_path / f"tomb-site-{stamp_of(now - seconds_ago)}.db").touch()
        return file

    now = Clock().now()
    _oldest, yesterdays, _twin, todays, from_a_wrong_clock = map(made, (2 * DAY, DAY, 1, 0, -9 * DAY))
    backups = DailyBackups("", "site", tmp_path, 2, Clock())
    backups._remove_old()
    assert sorted(tmp_path.iterdir()) == [yesterdays, todays, from_a_wrong_clock]
    assert backups.last_good() == int(now)
