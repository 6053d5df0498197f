"""The Dockerfile's own steps, carried out without an engine, and the result run as a container would be."""

import contextlib
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path

import psutil
import pytest

from tests.hosting.support.dockerfile import Image
from tests.hosting.support.site import assert_serves_the_whole_game
from tests.support.client import Client
from tests.support.postgres import free_port
from tests.support.waiting import wait_until

# `docker stop` kills after this long.
STOP_SECONDS = 10


@pytest.fixture
def image():
    # Not in pytest's own folder, which is closed to other users.
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        image = Image(Path(folder))
        shutil.rmtree(image.context)
        image.make_read_only()
        yield image


def is_healthy(image, env):
    return image.spawn(image.healthcheck, env, stderr=subprocess.DEVNULL).wait() == 0


@contextlib.contextmanager
def container(image, env, *flags):
    with image.spawn(
        [*image.entrypoint, *flags], env, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as process:
        try:
            assert "Pharaoh's Tomb is at" in process.stdout.readline()
            wait_until(lambda: is_healthy(image, env))
            yield process
        finally:
            process.kill()


@pytest.mark.timeout(400)
def test_the_image_serves_the_game_and_its_volume_outlives_the_container(image):
    assert (image.env["PHARAOHS_TOMB_HOST"], image.port) == ("0.0.0.0", "8000")
    port = free_port()
    env = {"PHARAOHS_TOMB_HOST": "127.0.0.1", "PORT": str(port), "PHARAOHS_TOMB_PUBLIC_URL": ""}
    player = Client(f"http://127.0.0.1:{port}")
    assert image.user != 0
    assert not is_healthy(image, env)
    assert image.spawn(["python", "-c", "import psycopg"], env).wait() == 0

    with container(image, env) as first:
        assert psutil.Process(first.pid).uids().effective != 0
        assert_serves_the_whole_game(player)
        assert player.get("/api/site").json()["container"] is True
        game = player.sign_up().new_game()["id"]
        with player.socket(game) as socket:
            socket.play(1)
            state = player.game(game)["state"]
            first.send_signal(signal.SIGTERM)
            assert first.wait(STOP_SECONDS) == 0
        assert "Traceback" not in first.stdout.read()
    assert [file.name for file in image.volume.iterdir()] == ["tomb.db"]

    # The health check follows a flag too.
    port = free_port()
    player = Client(f"http://127.0.0.1:{port}", player.token)
    with container(image, env, "--port", str(port)), player.socket(game) as socket:
        assert socket.snapshot["state"] == state
        assert socket.play(1)[0]["seq"] == 2
