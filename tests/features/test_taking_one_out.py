"""A feature can be taken out by deleting its folder and its line in the list."""

import shutil
import subprocess
import sys

import pytest

from tests.support.client import Client, ok
from tests.support.programs import ROOT
from tests.support.scenes import circle_of, link, today


@pytest.fixture
def without_races(tmp_path):
    """A folder that holds the package."""
    package = tmp_path / "server/pharaohs_tomb"
    shutil.copytree(ROOT / "server/pharaohs_tomb", package, ignore=shutil.ignore_patterns("races"))
    (tmp_path / "static").symlink_to(ROOT / "static")
    listed = package / "features/__init__.py"
    listed.write_text(listed.read_text().replace('    "races",\n', ""))
    return package.parent


def test_the_rest_starts_and_plays(without_races, start_server):
    server = start_server(env={"PYTHONPATH": f"{without_races}:{ROOT}"})
    with Client(server.url) as ann, Client(server.url) as phone:
        assert ann.sign_up("Ann").played_game(3)["seq"] == 3
        assert ann.post("/api/races", json={"seconds": 60}).status_code == 404
        assert "races" not in ok(ann.get(f"/api/circles/{circle_of(ann)['id']}"))
        assert link(phone.sign_up(), ann)["id"] == ann.id
        assert ok(ann.get("/api/waiting", params={"date": today()}))["waiting"]
        assert "/api/games" in ok(ann.get("/api/openapi.json"))["paths"]
        assert ann.delete("/api/me").status_code == 204


@pytest.mark.thorough
def test_the_rest_passes_mypy(without_races):
    mypy = [sys.executable, "-m", "mypy", "--config-file", ROOT / "pyproject.toml", "pharaohs_tomb"]
    done = subprocess.run(mypy, cwd=without_races, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
