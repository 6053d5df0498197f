"""Each way of installing the game gives all of it."""

import shutil
import sys
import sysconfig
import venv

import pytest

from tests.hosting.support.checkout import ROOT, run
from tests.hosting.support.site import assert_serves_the_whole_game
from tests.support.client import Client
from tests.support.server import Server


def as_wheel(source):
    run(sys.executable, "-m", "hatchling", "build", "--target", "wheel", cwd=source)
    return next(source.glob("dist/*.whl"))


def as_git_url(source):
    git = ["git", "-C", source, "-c", "user.name=test", "-c", "user.email=test", "-c", "commit.gpgsign=false"]
    for step in (["init"], ["add", "."], ["commit", "-m", "Test"]):
        run(*git, *step)
    return f"git+{source.as_uri()}"


def assert_playable(server):
    with Client(server.url) as player:
        assert_serves_the_whole_game(player)
        with player.socket(player.sign_up().new_game()["id"]) as socket:
            assert socket.play(1)[0]["seq"] == 1


@pytest.mark.parametrize("package", [as_wheel, as_git_url])
def test_an_install_needs_no_checkout(package, tmp_path, monkeypatch):
    source, home = tmp_path / "source", tmp_path / "venv"
    for folder in ("server", "static"):
        shutil.copytree(ROOT / folder, source / folder)
    for file in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / file, source)

    # The new environment borrows the dependencies of this one, which does not bring the checkout along.
    venv.create(home, symlinks=True)
    python = home / "bin/python"
    (next(home.glob("lib/*/site-packages")) / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    run(
        python,
        "-m",
        "pip",
        "install",
        "--no-deps",
        "--no-build-isolation",
        "--ignore-installed",
        package(source),
    )
    shutil.rmtree(source)
    monkeypatch.chdir(tmp_path)

    assert run(python, "-c", "import pharaohs_tomb as p; print(p.__file__)").startswith(str(home))
    with Server(tmp_path / "tomb.db", command=[home / "bin/pharaohs-tomb"]) as server:
        assert_playable(server)


def test_the_run_script_becomes_the_server_from_any_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    script = [sys.executable, ROOT / "scripts/run"]
    assert run(*script, "--version")
    with Server("relative.db", command=script) as server:
        assert_playable(server)
        assert "Installing" not in server.log()
    assert (tmp_path / "relative.db").exists()
