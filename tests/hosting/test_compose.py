import os
import re
import shutil
import subprocess

import pytest
import yaml

from pharaohs_tomb.cli import command
from tests.hosting.support.checkout import ROOT, run
from tests.hosting.support.proxies import caddy_home
from tests.support.programs import require

PASSWORD = "p@ss/word#1"
DEPLOYING = (ROOT / "docs/deploying.md").read_text(encoding="utf-8")


def config_command(file, *options):
    return [require("docker-compose"), "-f", ROOT / file, *options, "config"]


def services(file, *options, **variables):
    return yaml.safe_load(run(*config_command(file, *options), env={**os.environ, **variables}))["services"]


def test_caddy_is_optional():
    found = services("compose.yaml", "--profile", "https")
    assert {name: service.get("profiles") for name, service in found.items()} == {
        "tomb": None,
        "caddy": ["https"],
    }


def test_the_https_recipe_opens_no_plain_port_and_links_to_its_domain(tmp_path):
    def published(found):
        return [(port.get("host_ip"), str(port["published"])) for port in found["tomb"]["ports"]]

    copy = shutil.copy(ROOT / "compose.yaml", tmp_path)
    assert published(services(copy)) == [(None, "8000")]
    (recipe,) = re.findall(r"^echo .*(?:DOMAIN|PROFILES).*\n^echo .*", DEPLOYING, re.MULTILINE)
    run("sh", "-c", recipe, cwd=tmp_path)
    # With no variable and no option, as an upgrade runs it.
    found = services(copy)
    assert published(found) == [("127.0.0.1", "8000")] and "caddy" in found
    assert found["tomb"]["environment"]["PHARAOHS_TOMB_PUBLIC_URL"] == "https://tomb.example.org"
    assert published(services(copy, PUBLISH="8001")) == [(None, "8001")]


@pytest.mark.parametrize("file", ["compose.yaml", "compose.postgres.yaml"])
def test_the_game_trusts_caddy_alone(file):
    found = services(file, "--profile", "https", DOMAIN="tomb.example.org", POSTGRES_PASSWORD=PASSWORD)
    address = found["caddy"]["networks"]["default"]["ipv4_address"]
    assert found["tomb"]["environment"]["PHARAOHS_TOMB_TRUSTED_PROXIES"] == address
    assert found["caddy"]["environment"]["DOMAIN"] == "tomb.example.org"
    assert found["tomb"]["environment"]["PHARAOHS_TOMB_PUBLIC_URL"] == "https://tomb.example.org"
    assert found["tomb"]["read_only"]


@pytest.mark.parametrize("file", ["compose.yaml", "compose.postgres.yaml"])
def test_backups_go_to_a_volume_that_the_images_user_owns(file):
    game = services(file, POSTGRES_PASSWORD=PASSWORD)["tomb"]
    assert game["environment"]["PHARAOHS_TOMB_BACKUP_DIR"] == "/data/backups"
    assert [(each["type"], each["target"]) for each in game["volumes"]] == [("volume", "/data")]


@pytest.mark.parametrize("file", ["compose.yaml", "compose.postgres.yaml"])
def test_every_variable_reaches_the_game(file, tmp_path):
    copy = shutil.copy(ROOT / file, tmp_path)
    short = {"INVITE_ONLY": "1", "PUBLIC_URL": "a.example"}
    passed = services(copy, POSTGRES_PASSWORD=PASSWORD, **short)["tomb"]["environment"]
    assert passed.items() >= short.items(), "for the server to refuse"
    assert not any(passed[f"PHARAOHS_TOMB_{name}"] for name in short)

    names = [*(flag.envvar for flag in command.params if flag.envvar), "PHARAOHS_TOMB_INVITEONLY"]
    typed = {name: str(number) for number, name in enumerate(names, 9000)}
    # As Notepad may save it.
    lines = "".join(f"{name}={value}\r\n" for name, value in typed.items())
    (tmp_path / ".env").write_text(lines, encoding="utf-8-sig")
    found = services(copy, "--profile", "https", POSTGRES_PASSWORD=PASSWORD)
    assert found["tomb"]["environment"].items() >= typed.items()
    assert found["caddy"]["environment"]["GAME_PORT"] == typed["PHARAOHS_TOMB_PORT"]


def test_several_servers_share_one_database():
    found = services("compose.postgres.yaml", SERVERS="3", POSTGRES_PASSWORD=PASSWORD)
    assert int(found["tomb"]["deploy"]["replicas"]) == 3
    assert found["tomb"]["environment"]["PGPASSWORD"] == PASSWORD
    assert found["postgres"]["environment"]["POSTGRES_PASSWORD"] == PASSWORD
    assert [name for name, service in found.items() if "ports" in service] == ["caddy"]


def test_the_database_has_no_default_password():
    env = {**os.environ, "POSTGRES_PASSWORD": ""}
    result = subprocess.run(config_command("compose.postgres.yaml"), env=env, capture_output=True, text=True)
    assert result.returncode != 0
    assert "choose a password" in result.stderr


@pytest.mark.parametrize("domain", ["tomb.example.org", ":80"])
def test_the_caddyfile_is_valid(domain, tmp_path):
    env = {**caddy_home(tmp_path), "DOMAIN": domain}
    run(require("caddy"), "validate", "--config", ROOT / "deploy/Caddyfile", env=env)
