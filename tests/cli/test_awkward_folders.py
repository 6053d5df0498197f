"""Backups and restores in folders that are full, read-only, or refuse locks."""

import os
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from pharaohs_tomb.cli.starting import is_on_a_mount
from tests.store.record_format import FORMATS
from tests.support.client import Client
from tests.support.programs import require
from tests.support.server import COMMAND, Server, environment, only_error, run_command
from tests.support.storage import query
from tests.support.waiting import wait_until

# Refuses every lock on a file whose path has "/share/" in it, as a network file system may.
NO_LOCKS = r"""
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>
enum { F_SETLK = 6, F_SETLKW = 7 };

int fcntl64(int file, int command, void *argument) {
    char link[64], path[4096] = {0};
    sprintf(link, "/proc/self/fd/%d", file);
    if ((command == F_SETLK || command == F_SETLKW) && readlink(link, path, 4095) && strstr(path, "/share/"))
        return errno = ENOLCK, -1;
    return ((int (*)(int, int, ...))dlsym(RTLD_NEXT, "fcntl"))(file, command, argument);
}
int fcntl(int file, int command, void *argument) { return fcntl64(file, command, argument); }
"""


def mounting(script, folder):
    """The command, after a shell script has mounted something on $0 that only this command sees."""
    unshare = [require("unshare"), "--mount", *(["--map-root-user"] if os.geteuid() else [])]
    wrapper = [*unshare, "sh", "-c", f'{script} && exec "$@"', folder]
    if subprocess.run([*wrapper, "true"]).returncode:
        pytest.skip("this user may not make a mount namespace")
    return [*wrapper, *COMMAND]


def run(command, *args, env=None):
    return subprocess.run([*command, *args], capture_output=True, text=True, env=environment(env))


def test_a_folder_that_refuses_locks(database, tmp_path):
    library, share = tmp_path / "no-locks.so", tmp_path / "share"
    compiler = [require("cc"), "-shared", "-fPIC", "-o", library, "-xc", "-"]
    subprocess.run(compiler, input=NO_LOCKS, text=True, check=True)
    env = {"LD_PRELOAD": str(library), "PHARAOHS_TOMB_BACKUP_DIR": str(share)}
    assert "locked" in only_error(run_command("--port", 0, "--database", share / "live.db", env=env))

    with Server(database, env=env, backups=True) as server:
        wait_until(lambda: "Backed up" in server.log(), 60)
        Client(server.url).sign_up()
    (backup,) = share.glob("tomb-*.db")
    run_command("restore", backup, "--database", database, env=env).check_returncode()
    assert query(database, "SELECT id FROM players") == []


def test_a_backup_that_would_fill_the_disk_is_not_begun(any_server, tmp_path):
    command = mounting('mount -t tmpfs -o size=8m tmpfs "$0"', tmp_path)
    refused = only_error(run(command, "backup", tmp_path / "b.db", "--database", any_server.database))
    assert "No room for the copy: it needs" in refused and "MB is free" in refused


def test_a_read_only_folder(tmp_path):
    (folder := tmp_path / "backups").mkdir()
    original, database = shutil.copy(FORMATS / "2.db", tmp_path), tmp_path / "tomb.db"
    # As `restore` sets a database aside: marked as having a write-ahead log, and with or without one.
    with closing(sqlite3.connect(original, isolation_level=None)) as opened:
        opened.executescript("PRAGMA journal_mode = WAL; UPDATE players SET name = 'Cleo'")
        for source, name in [("", "closed.db"), ("", "killed.db"), ("-wal", "killed.db-wal")]:
            shutil.copy(original + source, folder / name)
    command = mounting('mount --bind -o ro "$0" "$0"', folder)
    for name, player in [("closed.db", "Ann"), ("killed.db", "Cleo")]:
        run(command, "restore", folder / name, "--database", database).check_returncode()
        assert (player,) in query(database, "SELECT name FROM players")

    under_systemd = run(
        command, "backup", folder / "new.db", "--database", database, env={"INVOCATION_ID": "1"}
    )
    assert f"add ReadWritePaths={folder}" in only_error(under_systemd)


def test_a_bind_mount_is_a_volume(tmp_path):
    (folder := tmp_path / "my data").mkdir()
    command, env = mounting('mount --bind "$0" "$0"', folder), {"PHARAOHS_TOMB_CONTAINER": "1"}
    with Server(folder / "tomb.db", command=command, env=env) as server:
        Client(server.url).get("/healthz").raise_for_status()
    assert "No volume is mounted" not in server.log()
    assert not is_on_a_mount(Path("/no-such-folder/tomb.db"))
